/* Solid faces of two sectors that touch, or miss each other by a hair, with no portal between the
 * sectors. */
#include "formats/base/error.h"
#include "formats/carve/carve.h"
#include "formats/check/gap.h"
#include "formats/check/neighbours.h"
#include "formats/geometry/tolerance.h"

/* Faces that share less than this, either way, only meet at a corner or a ledge. */
#define LEAST_SHARED_WIDTH 8.0

static bool link_sectors(const Finding *finding, Draft *draft, GError **error) {
    return carve_link_pair(draft, finding->record->id, finding->other->id) > 0 ||
           error_set(error, ENFILADE_ERROR_REFUSED, "Another portal is in the way");
}

static const Fix fix_link = {N_("Link"), false, link_sectors};
static const Fix fix_link_seam = {N_("Link"), true, link_sectors};

static bool opens_on(const Cell *cell, const Cell *other) {
    for (int i = 0; i < cell->opening_count; i++)
        if (cell->openings[i]->target == other && cell->openings[i]->portal->kind == PORTAL_NORMAL)
            return true;
    return false;
}

/* A faulty portal counts, since it is a problem already. */
static bool has_portal_between(const Map *map, const Sector *near, const Sector *far) {
    g_autoptr(GPtrArray) dependents = map_list_dependents(map, TABLE_SECTORS, near->record.id);
    for (guint i = 0; i < dependents->len; i++) {
        const Portal *portal = dependents->pdata[i];
        if (((const Record *)dependents->pdata[i])->table == TABLE_PORTALS &&
            (g_str_equal(portal->from.sector, far->record.id) ||
             g_strcmp0(portal->to.sector, far->record.id) == 0))
            return true;
    }
    return false;
}

static bool is_open_at(const Cell *cell, int face, const Polygon *shared) {
    if (cell->opening_count > CHECK_CROWD)
        return true;
    for (int i = 0; i < cell->opening_count; i++)
        if (cell->openings[i]->face == face &&
            opening_overlaps(&(Opening){.polygon = *shared}, cell->openings[i],
                             cell->solid->faces[face].plane.normal))
            return true;
    return false;
}

/* A wall that is painted unlike the sector's others was meant to be seen. */
static bool has_own_paint(const Shape *shape, int face) {
    if (face >= shape->walls.count || surface_equal(&shape->walls.items[face], &SURFACE_DEFAULT))
        return false;
    for (int wall = 0; wall < shape->walls.count; wall++)
        if (wall != face && surface_equal(&shape->walls.items[wall], &shape->walls.items[face]))
            return false;
    return true;
}

static Finding *report_touch(Inspection *inspection, const Sector *near, int face,
                             const Sector *far, int far_face) {
    bool is_seam = sectors_share_room(near, far);
    /* One storey on another is the usual thing. */
    if ((!is_seam && face >= near->shape.outline.count) || record_silences(far, "unlinked"))
        return NULL;
    Finding *finding = report(inspection, "unlinked", near,
                              "touches \"%s\" with no portal between them; link them, or mark the "
                              "wall as meant",
                              far->record.id);
    bool is_painted = has_own_paint(&near->shape, face) || has_own_paint(&far->shape, far_face);
    finding_offer(finding, is_seam && !is_painted ? &fix_link_seam : &fix_link, far);
    return finding;
}

static Finding *report_gap(Inspection *inspection, const Sector *near, const Sector *far,
                           double gap) {
    if (record_silences(far, "near-miss"))
        return NULL;
    Finding *finding = report(inspection, "near-miss", near,
                              "%s \"%s\" by only %.3g units; make them meet exactly, or move them "
                              "apart",
                              gap < 0 ? "misses" : "overlaps", far->record.id, fabs(gap));
    finding_offer(finding, &fix_close_gap, far);
    return finding;
}

static Finding *inspect_faces(Inspection *inspection, const Cell *near, int face, const Cell *far,
                              int far_face) {
    double gap = 0;
    g_auto(Polygon) shared =
        gap_measure(&near->solid->faces[face], &far->solid->faces[far_face], &gap);
    if (shared.count == 0 || polygon_is_narrower(&shared, LEAST_SHARED_WIDTH) ||
        is_open_at(near, face, &shared) || is_open_at(far, far_face, &shared) ||
        has_portal_between(inspection->map, near->sector, far->sector))
        return NULL;
    Finding *finding = fabs(gap) <= TOLERANCE_ON
                           ? report_touch(inspection, near->sector, face, far->sector, far_face)
                           : report_gap(inspection, near->sector, far->sector, gap);
    if (finding) {
        finding->face = face;
        finding->other_face = far_face;
        finding_set_place(finding, vec3_to_plan(polygon_centre(&shared)));
        finding_set_rooms(finding, near->sector, far->sector);
    }
    return finding;
}

static void inspect_pair(Inspection *inspection, const Cell *near, const Cell *far) {
    for (int i = 0; i < near->solid->face_count; i++) {
        for (int j = 0; j < far->solid->face_count; j++)
            if (inspect_faces(inspection, near, i, far, j))
                return;
    }
}

/* Spares the sectors that meet only at a corner the test of every pair of faces. */
static bool bounds_share_enough(const Box3 *a, const Box3 *b) {
    double x = MIN(a->high.x, b->high.x) - MAX(a->low.x, b->low.x);
    double y = MIN(a->high.y, b->high.y) - MAX(a->low.y, b->low.y);
    return MAX(x, y) >= LEAST_SHARED_WIDTH / 2;
}

static void inspect_sector(Inspection *inspection, G_GNUC_UNUSED const void *sector) {
    const Cell *cell = inspection->cell;
    const GPtrArray *others = neighbours_of(inspection->neighbours, cell);
    for (guint i = 0; i < others->len; i++) {
        const Cell *other = others->pdata[i];
        if (bounds_share_enough(&cell->solid->bounds, &other->solid->bounds) &&
            !opens_on(cell, other))
            inspect_pair(inspection, cell, other);
    }
}

const Check unlinked_check = {
    {"unlinked", "near-miss"},
    SEVERITY_WARNING,
    .inspect = {[TABLE_SECTORS] = inspect_sector},
};
