#include "editor/edit/draw.h"

#include "editor/edit/markers.h"
#include "editor/edit/stamp.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

/* Like a sector that the outline is drawn against or over, where they meet. */
static Sector *make_model(const Map *map, Site site, const Outline *outline) {
    static const double SHARES[] = {0.5, 0.05, 0.95, 0};
    for (gsize share = 0; share < G_N_ELEMENTS(SHARES); share++) {
        for (int i = 0; i < outline->count; i++) {
            Vec2 meeting =
                vec2_between(outline->items[i], outline_point(outline, i + 1), SHARES[share]);
            const Sector *neighbour = site_find_sector(site, map, meeting);
            if (neighbour) {
                return stamp_model_new(map, neighbour, meeting);
            }
        }
    }
    Vec2 middle = outline_centre(outline);
    return stamp_model_new(map, site_find_sector(site, map, middle), middle);
}

static void raise_floor(Shape *shape, G_GNUC_UNUSED bool was_void, const void *rise) {
    for (int i = 0; i < shape->floor.count; i++) {
        shape->floor.items[i].z += *(const double *)rise;
    }
}

static Area *make_area(const Outline *outline, GError **error) {
    g_autoptr(Area) area = area_new_inside(outline);
    if (!area_tidy(area, error)) {
        return NULL;
    }
    if (area_is_empty(area)) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("The outline encloses nothing."));
        return NULL;
    }
    return g_steal_pointer(&area);
}

Selection *edit_draw(Draft *draft, Site site, const Outline *outline, DrawKind kind, double height,
                     GError **error) {
    static const StampEffect EFFECTS[] = {
        [DRAW_ROOM] = STAMP_ANNEXES,     [DRAW_PLATFORM] = STAMP_ALTERS,
        [DRAW_PIT] = STAMP_ALTERS,       [DRAW_PILLAR] = STAMP_REMOVES,
        [DRAW_SEPARATE] = STAMP_IGNORES, [DRAW_CORRIDOR] = STAMP_SPARES,
    };
    g_autoptr(Area) area = make_area(outline, error);
    if (!area) {
        return NULL;
    }
    g_autoptr(Sector) model = make_model(draft_map(draft), site, outline);
    if (kind == DRAW_SEPARATE) {
        model->record.silence = (TextList){g_new(char *, 1), 1};
        model->record.silence.items[0] = g_strdup("overlap");
    }
    g_autofree char *room = draft_new_room_name(draft, kind == DRAW_CORRIDOR ? "corridor" : "room");
    double rise = kind == DRAW_PIT ? -height : height;
    Stamp stamp = {site, EFFECTS[kind], room, kind == DRAW_PILLAR ? NULL : model, .data = &rise};
    stamp.adjust = stamp.effect == STAMP_ALTERS ? raise_floor : NULL;
    g_autoptr(Selection) made = selection_new();
    if (!edit_stamp(draft, area, &stamp, made, error)) {
        return NULL;
    }
    if (kind == DRAW_PILLAR) {
        return g_steal_pointer(&made);
    }
    edit_ensure_start(draft, item_record(selection_item(made, 0), draft_map(draft)));
    return stamp.adjust ? g_steal_pointer(&made) : selection_new_of((Item){ITEM_ROOM, room, 0});
}
