#include "editor/edit/rooms/draw.h"

#include "editor/edit/records/markers.h"
#include "editor/edit/rooms/area_edit.h"
#include "editor/edit/textures/align.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

/* Like a sector that the outline is drawn against or over, where they meet. */
static Sector *make_model(const Map *map, EditScope scope, const Outline *outline) {
    static const double SHARES[] = {0.5, 0.05, 0.95, 0};
    for (gsize share = 0; share < G_N_ELEMENTS(SHARES); share++) {
        for (int i = 0; i < outline->count; i++) {
            Vec2 meeting =
                vec2_between(outline->items[i], outline_point(outline, i + 1), SHARES[share]);
            const Sector *neighbour = edit_scope_find_sector(scope, map, meeting);
            if (neighbour)
                return area_edit_model_new(map, neighbour, meeting);
        }
    }
    Vec2 middle = outline_centre(outline);
    return area_edit_model_new(map, edit_scope_find_sector(scope, map, middle), middle);
}

static void raise_floor(Shape *shape, G_GNUC_UNUSED bool was_void, const void *rise) {
    for (int i = 0; i < shape->floor.count; i++)
        shape->floor.items[i].z += *(const double *)rise;
}

static Area *make_area(const Outline *outline, GError **error) {
    g_autoptr(Area) area = area_new_inside(outline);
    if (!area_tidy(area, error))
        return NULL;
    if (area_is_empty(area)) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("The outline encloses nothing."));
        return NULL;
    }
    return g_steal_pointer(&area);
}

Selection *edit_draw(Draft *draft, EditScope scope, const Outline *outline, DrawKind kind,
                     double height, GError **error) {
    static const AreaEditEffect EFFECTS[] = {
        [DRAW_ROOM] = AREA_EDIT_ANNEXES,     [DRAW_PLATFORM] = AREA_EDIT_ALTERS,
        [DRAW_PIT] = AREA_EDIT_ALTERS,       [DRAW_PILLAR] = AREA_EDIT_REMOVES,
        [DRAW_SEPARATE] = AREA_EDIT_IGNORES, [DRAW_CORRIDOR] = AREA_EDIT_SPARES,
    };
    g_autoptr(Area) area = make_area(outline, error);
    if (!area)
        return NULL;
    g_autoptr(Sector) model = make_model(draft_map(draft), scope, outline);
    if (kind == DRAW_SEPARATE) {
        model->record.silence = (TextList){g_new(char *, 1), 1};
        model->record.silence.items[0] = g_strdup("overlap");
    }
    g_autofree char *room = draft_new_room_name(draft, kind == DRAW_CORRIDOR ? "corridor" : "room");
    double rise = kind == DRAW_PIT ? -height : height;
    AreaEdit area_edit = {scope, EFFECTS[kind], room, kind == DRAW_PILLAR ? NULL : model,
                          .data = &rise};
    area_edit.adjust = area_edit.effect == AREA_EDIT_ALTERS ? raise_floor : NULL;
    g_autoptr(Selection) made = selection_new();
    if (!edit_apply_area(draft, area, &area_edit, made, error))
        return NULL;
    edit_align_outline(draft, outline);
    if (kind == DRAW_PILLAR)
        return g_steal_pointer(&made);
    edit_ensure_start(draft, item_record(selection_item(made, 0), draft_map(draft)));
    return area_edit.adjust ? g_steal_pointer(&made) : selection_new_of((Item){ITEM_ROOM, room, 0});
}
