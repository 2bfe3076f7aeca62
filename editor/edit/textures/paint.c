#include "editor/edit/textures/paint.h"

#include "editor/kit/textures/stock.h"
#include "formats/map/shape.h"
#include "formats/map/texture.h"

/* A larger picture is shrunk to repeat at this width, which is a new room's height. */
enum { WIDEST_REPEAT = 128 };

static const Shape *item_shape(Item item, const void *record, FacePart part) {
    if (item.kind == ITEM_OBJECT)
        return &((const Object *)record)->shape;
    bool has_part = item.kind == ITEM_SECTOR || (item.kind == ITEM_WALL && part == FACE_WALL);
    return has_part ? &((const Sector *)record)->shape : NULL;
}

Surface surface_new_painted(const Map *map, const char *texture_id) {
    const Texture *texture = map_texture(map, texture_id);
    g_autoptr(Change) stock = stock_change_new();
    if (texture && change_find(stock, TABLE_TEXTURES, texture_id))
        return stock_surface_named(texture_id);
    Surface surface = SURFACE_DEFAULT;
    surface.texture = g_strdup(texture_id);
    int width = 0;
    int height = 0;
    if (texture && texture_size(texture, &width, &height) && width > WIDEST_REPEAT)
        surface.scale.x = surface.scale.y = (double)WIDEST_REPEAT / width;
    return surface;
}

void surface_repaint(Surface *surface, const Surface *fresh) {
    if (g_strcmp0(surface->texture, fresh->texture) != 0) {
        record_set_text(&surface->texture, fresh->texture);
        surface->scale = fresh->scale;
        surface->sky = fresh->sky;
    }
}

void edit_paint(Draft *draft, const Selection *items, FacePart part, const char *texture_id) {
    g_auto(Surface) fresh = surface_new_painted(draft_map(draft), texture_id);
    g_autoptr(Selection) parts = selection_expanded(items, draft_map(draft));
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i);
        g_autoptr(Record) copy = record_copy(item_record(item, draft_map(draft)), NULL);
        const Shape *shape = item_shape(item, copy, part);
        for (int face = 0; shape && face < shape_face_count(shape); face++) {
            Surface *surface = shape_face_surface(shape, face);
            if (shape_face_name(shape, face).part == part &&
                (item.kind != ITEM_WALL || face == item.index))
                surface_repaint(surface, &fresh);
        }
        draft_put(draft, copy);
    }
}
