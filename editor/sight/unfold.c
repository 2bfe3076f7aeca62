#include "editor/sight/unfold.h"

#include "editor/edit/geometry/wall_segment.h"
#include "formats/geometry/tolerance.h"

typedef struct Unfolder {
    Unfolding *unfolding;
    Transform to_near;
    Plane behind;     /* on the far side: what lies in front of the far face */
    GHashTable *done; /* Cells and Bodies */
} Unfolder;

typedef struct Visit {
    const Cell *cell;
    int doorways;
} Visit;

static void outline_clear(void *data) {
    g_free(((Outline *)data)->items);
}

static GArray *outlines_new(void) {
    GArray *outlines = g_array_new(false, false, sizeof(Outline));
    g_array_set_clear_func(outlines, outline_clear);
    return outlines;
}

/* Returns whether any of the solid is left. */
static bool add_solid(const Unfolder *unfolder, GArray *outlines, const Solid *solid) {
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Vec2));
    for (int face = 0; face < solid->face_count; face++) {
        g_auto(Polygon) polygon = polygon_copy(&solid->faces[face].polygon);
        polygon_clip(&polygon, plane_grow(unfolder->behind, -TOLERANCE_ROUNDING));
        polygon_transform(&polygon, &unfolder->to_near);
        footprint_add(points, &polygon);
    }
    if (points->len > 0) {
        Outline outline = footprint_outline(points);
        g_array_append_val(outlines, outline);
    }
    return points->len > 0;
}

static void add_segment(const Unfolder *unfolder, const WallSegment *segment, double z) {
    Vec3 start = vec3_from_plan(wall_segment_start(segment), z);
    Vec3 end = vec3_from_plan(wall_segment_end(segment), z);
    Plane behind = plane_grow(unfolder->behind, TOLERANCE_ON);
    /* Under a floor or over a ceiling, all of a wall has the same place on the plan. */
    bool is_level = fabs(behind.normal.z) > 0.5;
    double first = is_level ? 1 : plane_distance(behind, start);
    double last = is_level ? 1 : plane_distance(behind, end);
    if (first < 0 && last < 0)
        return;
    Vec3 cut = first < 0 || last < 0 ? vec3_between(start, end, first / (first - last)) : start;
    PlanLine line = {vec3_to_plan(transform_point(&unfolder->to_near, first < 0 ? cut : start)),
                     vec3_to_plan(transform_point(&unfolder->to_near, last < 0 ? cut : end))};
    g_array_append_val(
        segment->opening ? unfolder->unfolding->doorways : unfolder->unfolding->walls, line);
}

static void add_walls(const Unfolder *unfolder, const Cell *cell) {
    Unfolding *unfolding = unfolder->unfolding;
    if (fabs(vec3_unit(unfolder->to_near.z).z) < 1 - TOLERANCE_ROUNDING) {
        const Outline *shadow =
            &g_array_index(unfolding->floors, Outline, unfolding->floors->len - 1);
        for (int i = 0; i < shadow->count; i++) {
            PlanLine edge = {shadow->items[i], outline_point(shadow, i + 1)};
            g_array_append_val(unfolding->walls, edge);
        }
        return;
    }
    g_autoptr(GArray) segments = g_array_new(false, false, sizeof(WallSegment));
    cell_find_wall_segments(cell, segments);
    for (guint i = 0; i < segments->len; i++) {
        const WallSegment *segment = &g_array_index(segments, WallSegment, i);
        if (!opening_is_seam(segment->opening))
            add_segment(unfolder, segment, cell->solid->centre.z);
    }
}

static void add_objects(const Unfolder *unfolder, const Cell *cell) {
    GArray *objects = unfolder->unfolding->objects;
    for (guint i = 0; cell->bodies && i < cell->bodies->len && objects->len < UNFOLD_MOST_OBJECTS;
         i++) {
        Body *body = cell->bodies->pdata[i];
        if (g_hash_table_add(unfolder->done, body))
            add_solid(unfolder, objects, body->solid);
    }
}

/* A room's other pieces go to the front of the queue, so that it is whole before the next begins.
 */
static void queue_neighbours(GQueue *queue, const Visit *visit) {
    for (int i = 0; i < visit->cell->opening_count; i++) {
        const Opening *opening = visit->cell->openings[i];
        bool is_seam = opening_is_seam(opening);
        Visit next = {opening->target, visit->doorways + !is_seam};
        if (opening->portal->kind == PORTAL_NORMAL && next.doorways <= UNFOLD_MOST_DOORWAYS)
            (is_seam ? g_queue_push_head : g_queue_push_tail)(queue, g_memdup2(&next, sizeof next));
    }
}

Unfolding *unfolding_new(const Opening *opening) {
    Unfolding *unfolding = g_new(Unfolding, 1);
    *unfolding =
        (Unfolding){outlines_new(), outlines_new(), g_array_new(false, false, sizeof(PlanLine)),
                    g_array_new(false, false, sizeof(PlanLine))};
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    Unfolder unfolder = {unfolding, transform_invert(&opening->transform),
                         opening->target->solid->faces[opening->target_face].plane, done};
    GQueue queue = G_QUEUE_INIT;
    g_queue_push_tail(&queue, g_memdup2(&(Visit){opening->target, 0}, sizeof(Visit)));
    while (queue.length > 0 && unfolding->floors->len < UNFOLD_MOST_SECTORS) {
        g_autofree Visit *visit = g_queue_pop_head(&queue);
        if (g_hash_table_add(done, (void *)visit->cell) &&
            add_solid(&unfolder, unfolding->floors, visit->cell->solid)) {
            add_walls(&unfolder, visit->cell);
            add_objects(&unfolder, visit->cell);
            queue_neighbours(&queue, visit);
        }
    }
    g_queue_clear_full(&queue, g_free);
    return unfolding;
}

void unfolding_free(Unfolding *unfolding) {
    g_array_unref(unfolding->floors);
    g_array_unref(unfolding->objects);
    g_array_unref(unfolding->walls);
    g_array_unref(unfolding->doorways);
    g_free(unfolding);
}
