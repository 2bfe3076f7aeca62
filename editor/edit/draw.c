#include "editor/edit/draw.h"

#include "editor/edit/contents.h"
#include "editor/edit/markers.h"
#include "editor/edit/new_map.h"
#include "formats/carve/carve.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/limits.h"
#include "formats/map/shape.h"

enum { NEW_ROOM_HEIGHT = 4 * UNITS_PER_METRE };

/* A sector that the outline is drawn against, and a point where they meet. */
static const Sector *find_neighbour(const Map *map, const Outline *outline, Vec2 *meeting) {
    static const double SHARES[] = {0.5, 0.05, 0.95};
    for (gsize share = 0; share < G_N_ELEMENTS(SHARES); share++) {
        for (int i = 0; i < outline->count; i++) {
            *meeting =
                vec2_between(outline->items[i], outline_point(outline, i + 1), SHARES[share]);
            const Sector *sector = sector_under_point(map, *meeting);
            if (sector && shape_ceiling_height(&sector->shape, *meeting) >
                              shape_floor_height(&sector->shape, *meeting) + TOLERANCE_NARROW) {
                return sector;
            }
        }
    }
    return NULL;
}

/* A sector with all that the room's pieces have in common. Its first wall stands for all. */
static Sector *make_model(const Map *map, const Outline *outline) {
    Sector *model = record_new(TABLE_SECTORS, "model");
    shape_clear(&model->shape);
    model->shape = shape_new_prism(outline->items, 1, 0, NEW_ROOM_HEIGHT);
    Shape *shape = &model->shape;
    Vec2 meeting;
    const Sector *neighbour = find_neighbour(map, outline, &meeting);
    if (!neighbour) {
        shape_paint_as_new(shape, map);
        return model;
    }
    model->light = neighbour->light;
    shape->floor.items[0].z = shape_floor_height(&neighbour->shape, meeting);
    shape->ceiling.items[0].z = shape_ceiling_height(&neighbour->shape, meeting);
    surface_assign(&shape->walls.items[0], &neighbour->shape.walls.items[0]);
    surface_assign(&shape->floor.items[0].surface, &neighbour->shape.floor.items[0].surface);
    surface_assign(&shape->ceiling.items[0].surface, &neighbour->shape.ceiling.items[0].surface);
    return model;
}

static const Sector *add_piece(Draft *draft, const Sector *model, const Outline *piece) {
    g_autofree char *id = draft_new_id(draft, TABLE_SECTORS, "sector");
    g_autoptr(Sector) sector = record_copy(model, id);
    shape_set_outline(&sector->shape, piece->items, piece->count, NULL);
    for (int i = 0; i < piece->count; i++) {
        surface_assign(&sector->shape.walls.items[i], &model->shape.walls.items[0]);
    }
    draft_put(draft, sector);
    carve_link_sector(draft, id);
    return map_sector(draft_map(draft), id);
}

char *edit_draw_room(Draft *draft, const Outline *outline, GError **error) {
    g_autoptr(GArray) pieces = carve_outline(outline, 1, error);
    if (!pieces) {
        return NULL;
    }
    g_autoptr(Sector) model = make_model(draft_map(draft), outline);
    model->room = draft_new_room_name(draft, "room");
    guint largest = 0;
    for (guint i = 1; i < pieces->len; i++) {
        if (outline_area(&g_array_index(pieces, Outline, i)) >
            outline_area(&g_array_index(pieces, Outline, largest))) {
            largest = i;
        }
    }
    for (guint i = 0; i < pieces->len; i++) {
        const Sector *sector = add_piece(draft, model, &g_array_index(pieces, Outline, i));
        if (i == largest) {
            edit_ensure_start(draft, sector);
        }
    }
    return g_strdup(model->room);
}
