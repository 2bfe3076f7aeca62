#include "editor/edit/geometry/faces.h"

#include "formats/map/solid.h"

#include <glib/gi18n.h>

static const double NEW_PLANE_SLOPE = 0.25;

CapList *shape_caps(const Shape *shape, FacePart part) {
    return (CapList *)(part == FACE_FLOOR ? &shape->floor : &shape->ceiling);
}

char *face_label(const Shape *shape, FaceName name) {
    if (name.part == FACE_WALL)
        return g_strdup_printf(_("Wall %d"), name.index);
    const char *noun = name.part == FACE_FLOOR ? _("Floor") : _("Ceiling");
    return shape_caps(shape, name.part)->count > 1 ? g_strdup_printf("%s %d", noun, name.index)
                                                   : g_strdup(noun);
}

Interval shape_heights(const Shape *shape) {
    g_autoptr(Solid) solid = solid_new(shape, NULL, NULL);
    return solid ? (Interval){solid->bounds.low.z, solid->bounds.high.z}
                 : (Interval){shape_level(shape, FACE_FLOOR), shape_level(shape, FACE_CEILING)};
}

int surface_add_band(Surface *surface, double above) {
    Surface model = *surface_at_height(surface, above);
    model.bands = (BandList){0};
    Band band = {surface_copy(&model), above};
    BandList *bands = &surface->bands;
    bands->items = g_renew(Band, bands->items, bands->count + 1);
    int index = bands->count++;
    for (; index > 0 && bands->items[index - 1].above > above; index--)
        bands->items[index] = bands->items[index - 1];
    bands->items[index] = band;
    return index;
}

int shape_add_plane(Shape *shape, FaceName beside) {
    CapList *caps = shape_caps(shape, beside.part);
    const Cap *model = &caps->items[beside.index];
    Vec2 middle = shape->outline.count > 0 ? outline_centre(&shape->outline) : (Vec2){0, 0};
    /* The new plane mirrors a slope. Otherwise it is tilted, to differ from the existing ones. */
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

FaceName shape_plane_at(const Shape *shape, FacePart part, Vec2 point) {
    const CapList *caps = shape_caps(shape, part);
    int best = 0;
    for (int i = 1; i < caps->count; i++) {
        double rise = cap_height(&caps->items[i], point) - cap_height(&caps->items[best], point);
        best = (part == FACE_FLOOR ? rise : -rise) > 0 ? i : best;
    }
    return (FaceName){part, best};
}

double shape_level(const Shape *shape, FacePart part) {
    Vec2 middle = shape->outline.count > 0 ? outline_centre(&shape->outline) : (Vec2){0, 0};
    return part == FACE_FLOOR ? shape_floor_height(shape, middle)
                              : shape_ceiling_height(shape, middle);
}
