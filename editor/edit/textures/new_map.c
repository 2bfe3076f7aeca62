#include "editor/edit/textures/new_map.h"

#include "editor/kit/textures/stock.h"
#include "formats/map/shape.h"

Map *map_new_stocked(void) {
    Map *map = map_new();
    g_autoptr(Change) stock = stock_change_new();
    map_set_palette(map, stock->settings.palette);
    for (guint i = 0; i < stock->entries->len; i++) {
        /* The designer did not add the stock textures, so is not warned when they are unused. */
        g_autoptr(Record) texture = record_copy(change_entry(stock, i)->record, NULL);
        record_add_silence(texture, "unused-texture");
        map_put(map, texture);
    }
    return map;
}

void shape_paint_as_new(Shape *shape, const Map *map) {
    for (int face = 0; face < shape_face_count(shape); face++) {
        g_auto(Surface) stock = stock_surface(shape_face_name(shape, face).part);
        if (map_texture(map, stock.texture))
            surface_assign(shape_face_surface(shape, face), &stock);
    }
}
