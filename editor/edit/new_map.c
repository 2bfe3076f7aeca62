#include "editor/edit/new_map.h"

#include "formats/map/shape.h"
#include "sample-maps/textures/stock.h"

Map *map_new_stocked(void) {
    Map *map = map_new();
    g_autoptr(Change) stock = stock_change_new();
    change_free(map_apply(map, stock));
    return map;
}

void shape_paint_as_new(Shape *shape, const Map *map) {
    for (int face = 0; face < shape_face_count(shape); face++) {
        g_auto(Surface) stock = stock_surface(shape_face_name(shape, face).part);
        if (map_texture(map, stock.texture)) {
            surface_assign(shape_face_surface(shape, face), &stock);
        }
    }
}
