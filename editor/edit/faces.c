#include "editor/edit/faces.h"

#include "editor/edit/contents.h"
#include "editor/edit/delete.h"
#include "editor/edit/move.h"
#include "formats/map/solid.h"

#include <glib/gi18n.h>

static const double NEW_PLANE_SLOPE = 0.25;

CapList *shape_caps(const Shape *shape, FacePart part) {
    return (CapList *)(part == FACE_FLOOR ? &shape->floor : &shape->ceiling);
}

char *face_label(const Shape *shape, FaceName name) {
    if (name.part == FACE_WALL) {
        return g_strdup_printf(_("Wall %d"), name.index);
    }
    const char *noun = name.part == FACE_FLOOR ? _("Floor") : _("Ceiling");
    return shape_caps(shape, name.part)->count > 1 ? g_strdup_printf("%s %d", noun, name.index)
                                                   : g_strdup(noun);
}

Span shape_heights(const Shape *shape) {
    g_autoptr(Solid) solid = solid_new(shape, NULL, NULL);
    return solid ? (Span){solid->bounds.low.z, solid->bounds.high.z}
                 : (Span){shape_level(shape, FACE_FLOOR), shape_level(shape, FACE_CEILING)};
}

int surface_add_band(Surface *surface, double above) {
    Surface model = *surface_at_height(surface, above);
    model.bands = (BandList){0};
    Band band = {surface_copy(&model), above};
    BandList *bands = &surface->bands;
    bands->items = g_renew(Band, bands->items, bands->count + 1);
    int index = bands->count++;
    for (; index > 0 && bands->items[index - 1].above > above; index--) {
        bands->items[index] = bands->items[index - 1];
    }
    bands->items[index] = band;
    return index;
}

int shape_add_plane(Shape *shape, FaceName beside) {
    CapList *caps = shape_caps(shape, beside.part);
    const Cap *model = &caps->items[beside.index];
    Vec2 middle = shape->outline.count > 0 ? outline_centre(&shape->outline) : (Vec2){0, 0};
    /* A slope is answered by its opposite. Any other plane must differ from those there are. */
    bool answers = caps->count == 1 && vec2_length(model->slope) > 0;
    Vec2 slope = answers ? vec2_scale(model->slope, -1)
                         : vec2_add(model->slope, vec2_scale(vec2_from_degrees(90.0 * caps->count),
                                                             NEW_PLANE_SLOPE));
    Cap cap = {surface_copy(&model->surface), cap_height(model, middle) - vec2_dot(slope, middle),
               slope};
    caps->items = g_renew(Cap, caps->items, caps->count + 1);
    caps->items[caps->count] = cap;
    return caps->count++;
}

/* Returns false if the end was on the plane. */
static bool renumber_end(PortalEnd *end, const char *sector_id, FaceName plane) {
    if (g_strcmp0(end->sector, sector_id) != 0 || end->face.part != plane.part) {
        return true;
    }
    bool is_kept = end->face.index != plane.index;
    end->face.index -= end->face.index > plane.index;
    return is_kept;
}

void edit_remove_plane(Draft *draft, const void *record, FaceName plane) {
    g_autoptr(Record) old = record_ref(record);
    g_autoptr(Record) copy = record_copy(record, NULL);
    CapList *caps = shape_caps(record_shape(copy), plane.part);
    Cap *cap = &caps->items[plane.index];
    surface_clear(&cap->surface);
    memmove(cap, cap + 1, sizeof *cap * (gsize)(--caps->count - plane.index));
    draft_put(draft, copy);
    if (old->table != TABLE_SECTORS) {
        return;
    }
    g_autoptr(GPtrArray) dependents = map_list_dependents(draft_map(draft), old->table, old->id);
    for (guint i = 0; i < dependents->len; i++) {
        if (((const Record *)dependents->pdata[i])->table != TABLE_PORTALS) {
            continue;
        }
        g_autoptr(Portal) portal = record_copy(dependents->pdata[i], NULL);
        if (renumber_end(&portal->from, old->id, plane) &&
            renumber_end(&portal->to, old->id, plane)) {
            draft_put(draft, portal);
        } else {
            edit_delete_record(draft, TABLE_PORTALS, portal->record.id);
        }
    }
    edit_carry_contents(draft, (const Sector *)old);
}

FaceName shape_plane_at(const Shape *shape, FacePart part, Vec2 point) {
    const CapList *caps = shape_caps(shape, part);
    int best = 0;
    for (int i = 1; i < caps->count; i++) {
        double rise = cap_height(&caps->items[i], point) - cap_height(&caps->items[best], point);
        best = (part == FACE_FLOOR ? rise : -rise) > 0 ? i : best;
    }
    return (FaceName){part, best};
}
