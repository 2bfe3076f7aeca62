/* Movers whose path takes them out of the map. */
#include "formats/check/fix.h"
#include "formats/check/occupant.h"

/* A door slides right into a wall, and may go this far past it. */
#define POCKET_DEPTH 16.0

enum { PATH_PARTS = 64 };

static bool shorten_path(const Finding *finding, Draft *draft, GError **error) {
    g_autoptr(Object) object = record_copy(finding->record, NULL);
    const Path *path = &object->motion->path;
    for (int i = 0; i < path->count; i++) {
        Vec3 point = vec3_scale(path->items[i], finding->amount);
        path->items[i] = (Vec3){trunc(point.x), trunc(point.y), trunc(point.z)};
    }
    return fix_put_if_harmless(draft, object, error);
}

static const Fix fix_shorten_path = {N_("Shorten Path"), false, shorten_path};

static bool meets_cell(const Solid *body, Vec3 shift, const Solid *cell, double margin) {
    Transform move = transform_turn_and_shift((Vec2){0}, 0, shift);
    if (!box3_meets(box3_grow(transform_box(&move, body->bounds), margin), cell->bounds))
        return false;
    bool meets = solid_contains(body, vec3_subtract(cell->centre, shift));
    for (int face = 0; !meets && face < body->face_count; face++) {
        g_auto(Polygon) part = polygon_copy(&body->faces[face].polygon);
        polygon_transform(&part, &move);
        solid_clip_polygon(cell, margin, &part);
        meets = part.count > 0;
    }
    return meets;
}

/* The first point of the path, scaled by `share`, that is outside every sector; or -1. */
static int find_stray_point(const Body *body, double share, double margin) {
    const Path *path = &body->object->motion->path;
    for (int point = 0; point < path->count; point++) {
        bool is_inside = false;
        for (guint i = 0; !is_inside && i < body->cells->len; i++)
            is_inside = meets_cell(body->solid, vec3_scale(path->items[point], share),
                                   ((const Cell *)body->cells->pdata[i])->solid, margin);
        if (!is_inside)
            return point;
    }
    return -1;
}

static void inspect_object(Inspection *inspection, const void *record) {
    const Object *object = record;
    const Body *body = space_body(inspection->space, object->record.id);
    if (!object->motion || body->cells->len == 0)
        return;
    int point = find_stray_point(body, 1, POCKET_DEPTH);
    if (point < 0 || occupant_is_outside(inspection->space, object))
        return;
    Finding *finding = report(inspection, "mover-leaves", object,
                              "leaves the map at point %d of its path; shorten the path, or open a "
                              "way for it",
                              point);
    finding_set_place(
        finding, vec3_to_plan(vec3_add(body->solid->centre, object->motion->path.items[point])));
    /* Not by halving: the path may leave the map and come back in. */
    int kept = 0;
    while (kept < PATH_PARTS && find_stray_point(body, (kept + 1.0) / PATH_PARTS, 0) < 0)
        kept++;
    finding->amount = (double)kept / PATH_PARTS;
    finding_offer(finding, &fix_shorten_path, NULL);
}

const Check mover_leaves_check = {
    {"mover-leaves"},
    SEVERITY_WARNING,
    .inspect = {[TABLE_OBJECTS] = inspect_object},
};
