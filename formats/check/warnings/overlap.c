/* Sectors that share space. That is legal, so the fix is to say that it is meant. */
#include "formats/check/fix.h"
#include "formats/check/neighbours.h"
#include "formats/geometry/tolerance.h"

/* Sectors that overlap by less only miss meeting, which is for unlinked.c to report. */
#define LEAST_DEPTH (NEIGHBOUR_GAP - TOLERANCE_ON)

/* Finds a point of `near` that is well inside `far`. */
static bool find_shared_point(const Solid *near, const Solid *far, Vec3 *point) {
    if (!box3_meets(near->bounds, box3_grow(far->bounds, -LEAST_DEPTH)))
        return false;
    *point = far->centre;
    if (solid_depth(far, *point) > LEAST_DEPTH && solid_contains(near, *point))
        return true;
    for (int face = 0; face < near->face_count; face++) {
        g_auto(Polygon) part = polygon_copy(&near->faces[face].polygon);
        solid_clip_polygon(far, -LEAST_DEPTH, &part);
        if (part.count > 0) {
            *point = polygon_centre(&part);
            return true;
        }
    }
    return false;
}

/* A sector is reported with one of the sectors that it overlaps, however many there are. */
static void check_sector(CheckContext *context, const void *sector) {
    const GPtrArray *others = neighbours_of(context->neighbours, context->cell);
    for (guint i = 0; i < others->len; i++) {
        const Cell *other = others->pdata[i];
        Vec3 point;
        if (record_silences(other->sector, "overlap") ||
            !find_shared_point(context->cell->solid, other->solid, &point))
            continue;
        g_autofree char *rival = record_mention(context->map, other->sector);
        ProblemDetails *details =
            check_report(context, "overlap", sector,
                         "shares space with %s; move one of them, or mark the overlap "
                         "as meant",
                         rival);
        problem_set_place(details, vec3_to_plan(point));
        problem_set_rooms(details, sector, other->sector);
        problem_offer_fix(details, &fix_mark_as_meant, NULL);
        return;
    }
}

const Check overlap_check = {
    {"overlap"},
    SEVERITY_WARNING,
    .check_record = {[TABLE_SECTORS] = check_sector},
};
