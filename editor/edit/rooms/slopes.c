#include "editor/edit/rooms/slopes.h"

#include "editor/edit/reshape/reshape.h"
#include "formats/base/error.h"
#include "formats/map/limits.h"
#include "formats/map/shape.h"

#include <glib/gi18n.h>

/* How far some sectors reach along an axis, and their lowest floor and ceiling. */
typedef struct SlopeExtent {
    Vec2 axis;
    double from, to;
    double floor_z, ceiling_z;
} SlopeExtent;

/* A cross-section: heights over distances along the slope's axis. */
typedef struct Profile {
    Vec2 points[LIMIT_PLANES + 1];
    int count;
} Profile;

void caps_make_level(CapList *caps, double z) {
    while (caps->count > 1)
        surface_clear(&caps->items[--caps->count].surface);
    caps->items[0].z = z;
    caps->items[0].slope = (Vec2){0, 0};
}

static SlopeExtent measure(const GPtrArray *sectors, Vec2 axis) {
    SlopeExtent extent = {vec2_unit(axis), INFINITY, -INFINITY, INFINITY, INFINITY};
    for (guint i = 0; i < sectors->len; i++) {
        const Shape *shape = record_shape(sectors->pdata[i]);
        for (int j = 0; j < shape->outline.count; j++) {
            Vec2 point = shape->outline.items[j];
            extent.from = fmin(extent.from, vec2_dot(point, extent.axis));
            extent.to = fmax(extent.to, vec2_dot(point, extent.axis));
            extent.floor_z = fmin(extent.floor_z, shape_floor_height(shape, point));
            extent.ceiling_z = fmin(extent.ceiling_z, shape_ceiling_height(shape, point));
        }
    }
    /* So that heights do not gather rounding from one slope to the next. */
    extent.floor_z = round(extent.floor_z * 1024) / 1024;
    extent.ceiling_z = round(extent.ceiling_z * 1024) / 1024;
    return extent;
}

static void shape_caps(CapList *caps, Vec2 axis, const Profile *profile) {
    caps_make_level(caps, 0);
    caps->count = profile->count - 1;
    caps->items = g_renew(Cap, caps->items, caps->count);
    for (int i = 0; i < caps->count; i++) {
        Vec2 start = profile->points[i];
        Vec2 way = vec2_subtract(profile->points[i + 1], start);
        /* A vault's crown is level, but for rounding. */
        double pitch = fabs(way.y) < 1e-9 ? 0 : way.y / way.x;
        Surface surface = i == 0 ? caps->items[0].surface : surface_copy(&caps->items[0].surface);
        caps->items[i] = (Cap){surface, start.y - pitch * start.x, vec2_scale(axis, pitch)};
    }
}

static void apply(Draft *draft, const GPtrArray *sectors, FacePart part, Vec2 axis,
                  const Profile *profile) {
    Reshape *reshape = reshape_new(draft);
    for (guint i = 0; i < sectors->len; i++) {
        const Record *listed = sectors->pdata[i];
        Shape *shape = &reshape_sector(reshape, map_sector(draft_map(draft), listed->id))->shape;
        shape_caps(part == FACE_FLOOR ? &shape->floor : &shape->ceiling, axis, profile);
    }
    reshape_finish(reshape);
}

static void apply_plane(Draft *draft, const GPtrArray *sectors, FacePart part,
                        const SlopeExtent *extent, double near_z, double far_z) {
    apply(draft, sectors, part, extent->axis,
          &(Profile){{{extent->from, near_z}, {extent->to, far_z}}, 2});
}

static void apply_arch(Draft *draft, const GPtrArray *sectors, Vec2 ridge, double rise,
                       int facets) {
    SlopeExtent extent = measure(sectors, vec2_left(ridge));
    Profile profile = {.count = facets + 1};
    for (int i = 0; i <= facets; i++) {
        Vec2 spoke = vec2_from_degrees(180.0 * i / facets);
        profile.points[i] = (Vec2){extent.from + (extent.to - extent.from) * (1 - spoke.x) / 2,
                                   extent.ceiling_z + rise * spoke.y};
    }
    apply(draft, sectors, FACE_CEILING, extent.axis, &profile);
}

/* Those with the same floor as the first. */
static GPtrArray *list_floor(const GPtrArray *sectors) {
    const Cap *first = record_shape(sectors->pdata[0])->floor.items;
    GPtrArray *floor = g_ptr_array_new();
    for (guint i = 0; i < sectors->len; i++) {
        const Cap *cap = record_shape(sectors->pdata[i])->floor.items;
        if (cap->z == first->z && vec2_equal(cap->slope, first->slope))
            g_ptr_array_add(floor, sectors->pdata[i]);
    }
    return floor;
}

bool edit_slope(Draft *draft, const GPtrArray *sectors, SlopeOptions slope, GError **error) {
    Vec2 axis = slope.kind == SLOPE_FLAT ? (Vec2){1, 0} : slope.direction;
    g_autoptr(GPtrArray) floor = list_floor(sectors);
    SlopeExtent floor_extent = measure(floor, axis);
    SlopeExtent extent = measure(sectors, axis);
    double rise = slope.kind == SLOPE_FLAT ? 0 : slope.rise;
    if (floor_extent.to - floor_extent.from < 1)
        return error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("Drag the way that it runs."));
    if (slope.kind == SLOPE_GABLE || slope.kind == SLOPE_VAULT) {
        if (rise <= 0)
            return error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("A roof must rise."));
        int facets = slope.kind == SLOPE_GABLE ? 2 : CLAMP(slope.facets, 2, LIMIT_PLANES);
        apply_arch(draft, sectors, axis, rise, facets);
    }
    if (slope.kind == SLOPE_SHED || slope.kind == SLOPE_FLAT) {
        apply_plane(draft, sectors, FACE_CEILING, &extent, extent.ceiling_z,
                    extent.ceiling_z + rise);
    }
    if (slope.kind == SLOPE_RAMP || slope.kind == SLOPE_FLAT) {
        apply_plane(draft, floor, FACE_FLOOR, &floor_extent, floor_extent.floor_z,
                    floor_extent.floor_z + rise);
    }
    return true;
}

bool edit_fit_ramp(Draft *draft, EditScope scope, const GPtrArray *sectors, Vec2 start,
                   Vec2 direction) {
    g_autoptr(GPtrArray) floor = list_floor(sectors);
    SlopeExtent extent = measure(floor, direction);
    double floors[2];
    double ceilings[2];
    for (int far = 0; far < 2; far++) {
        double along = (far ? extent.to : extent.from) - vec2_dot(start, extent.axis);
        Vec2 end = vec2_add(start, vec2_scale(extent.axis, along));
        const Sector *beyond = edit_scope_find_sector(
            scope, draft_map(draft), vec2_add(end, vec2_scale(extent.axis, far ? 1 : -1)));
        if (!beyond)
            return false;
        floors[far] = shape_floor_height(&beyond->shape, end);
        ceilings[far] = shape_ceiling_height(&beyond->shape, end);
    }
    if (extent.to - extent.from < 1 || fabs(floors[1] - floors[0]) < 1)
        return false;
    if (extent.ceiling_z - fmax(floors[0], floors[1]) < map_player(draft_map(draft))->height)
        apply_plane(draft, floor, FACE_CEILING, &extent, ceilings[0], ceilings[1]);
    apply_plane(draft, floor, FACE_FLOOR, &extent, floors[0], floors[1]);
    return true;
}
