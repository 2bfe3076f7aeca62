#include "editor/sight/sight.h"

#include "editor/edit/geometry/wall_segment.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/limits.h"

/* An eye on a seam or a wall steps this far into its sector, to see every opening from one side. */
static const double STEP_INSIDE = 1.0 / 32;

/* A view narrower than this only grazes an opening, and is ignored. */
static const double NARROWEST = 1.0 / 1024;

/* A region that is waiting to be followed. All is in the space of the cell that it enters. */
typedef struct PendingRegion {
    const Cell *cell;
    const Opening *through; /* or NULL */
    Vec3 eye;
    GArray *planes;
    Polygon window;
    double scale, distance; /* units here to one at the eye; how far off it looks */
    guint chain; /* the number of the last mirror or non-Euclidean portal crossed, or 0 */
    int warps;
    PortalKind last_portal_kind;
} PendingRegion;

/* An opening, as seen by way of one chain of mirrors and non-Euclidean portals. */
typedef struct OpeningUse {
    const Opening *opening;
    guint chain;
} OpeningUse;

typedef struct Tracer {
    SightResult *sight;
    GSequence *queue;
    GHashTable *numbers; /* from a Use */
    gint64 clips;
} Tracer;

static guint hash_use(const void *key) {
    const OpeningUse *use = key;
    return g_direct_hash(use->opening) * 31 + use->chain;
}

static gboolean uses_are_equal(const void *first, const void *second) {
    const OpeningUse *a = first;
    const OpeningUse *b = second;
    return a->opening == b->opening && a->chain == b->chain;
}

static void pending_free(void *data, G_GNUC_UNUSED void *unused) {
    PendingRegion *pending = data;
    g_array_unref(pending->planes);
    polygon_clear(&pending->window);
    g_free(pending);
}

static int compare_queue(const void *a, const void *b, G_GNUC_UNUSED void *data) {
    double first = ((const PendingRegion *)a)->distance;
    double second = ((const PendingRegion *)b)->distance;
    return (first > second) - (first < second);
}

static void add_plane(PendingRegion *pending, Vec3 point, Vec3 normal) {
    Plane plane = plane_through(point, vec3_unit(normal));
    g_array_append_val(pending->planes, plane);
}

/* Takes the pending region's window, and bounds the region by it if it has one. */
static PendingRegion *add_pending(Tracer *tracer, PendingRegion model) {
    PendingRegion *pending = g_memdup2(&model, sizeof model);
    pending->planes = g_array_new(false, false, sizeof(Plane));
    const Polygon *window = &pending->window;
    Vec3 centre = window->count > 0 ? polygon_centre(window) : pending->eye;
    Vec3 ahead = vec3_subtract(centre, pending->eye);
    Vec3 across = {0, 0, 0};
    for (int i = 0; i < window->count; i++) {
        Vec3 start = window->points[i];
        Vec3 edge = vec3_subtract(window->points[(i + 1) % window->count], start);
        Vec3 normal = vec3_cross(vec3_subtract(start, pending->eye), edge);
        across = vec3_add(across, vec3_cross(vec3_subtract(start, centre), edge));
        if (vec3_length(edge) > NARROWEST / 16)
            add_plane(pending, pending->eye,
                      vec3_scale(normal, copysign(1, vec3_dot(normal, ahead))));
    }
    if (window->count > 0 && !pending->through)
        add_plane(pending, centre, vec3_scale(across, copysign(1, vec3_dot(across, ahead))));
    g_sequence_insert_sorted(tracer->queue, pending, compare_queue, NULL);
    return pending;
}

static void add_source(Tracer *tracer, const SightSource *source) {
    PendingRegion model = {source->cell, .eye = source->eye, .scale = 1};
    const Solid *solid = source->cell->solid;
    if (source->window.count > 0) {
        model.window = polygon_copy(&source->window);
    } else if (solid_depth(solid, model.eye) < STEP_INSIDE) {
        model.eye = vec3_add_scaled(model.eye, vec3_unit(vec3_subtract(solid->centre, model.eye)),
                                    STEP_INSIDE);
    }
    PendingRegion *pending = add_pending(tracer, model);
    for (int i = 0; i < source->normal_count; i++)
        add_plane(pending, pending->eye, source->normals[i]);
}

static Polygon clip_to_pending(Tracer *tracer, const PendingRegion *pending, const Polygon *whole) {
    Polygon part = polygon_copy(whole);
    for (guint i = 0; i < pending->planes->len && part.count > 0; i++) {
        tracer->clips += 1 + part.count / 16;
        polygon_clip(&part, g_array_index(pending->planes, Plane, i));
    }
    if (part.count > 0 && polygon_is_narrower(&part, NARROWEST))
        polygon_clear(&part);
    return part;
}

static bool faces_eye(const PendingRegion *pending, int face) {
    return plane_distance(pending->cell->solid->faces[face].plane, pending->eye) >
           TOLERANCE_ROUNDING;
}

static void look_through(Tracer *tracer, const PendingRegion *pending, const Opening *opening) {
    PortalKind kind = opening->portal->kind;
    bool transforms_view = kind != PORTAL_NORMAL;
    if (kind == PORTAL_TELEPORTER || (transforms_view && pending->warps == LIMIT_RECURSION) ||
        !faces_eye(pending, opening->face))
        return;
    Polygon window = clip_to_pending(tracer, pending, &opening->polygon);
    if (window.count == 0)
        return;
    Vec3 normal = pending->cell->solid->faces[opening->face].plane.normal;
    double distance =
        vec3_distance(pending->eye, polygon_nearest_point(&window, normal, pending->eye));
    polygon_transform(&window, &opening->transform);
    add_pending(
        tracer,
        (PendingRegion){.cell = opening->target,
                        .through = opening,
                        .eye = transform_point(&opening->transform, pending->eye),
                        .window = window,
                        .scale = pending->scale * transform_scale(&opening->transform),
                        .distance = distance / pending->scale,
                        .chain = pending->chain,
                        .warps = pending->warps + transforms_view,
                        .last_portal_kind = transforms_view ? kind : pending->last_portal_kind});
}

/* Regions that a seam has split still make one use of the opening that they meet. */
static void number_use(Tracer *tracer, PendingRegion *pending) {
    if (!pending->through || opening_is_seam(pending->through))
        return;
    OpeningUse use = {pending->through, pending->chain};
    GPtrArray *used = tracer->sight->used;
    if (!g_hash_table_contains(tracer->numbers, &use)) {
        g_ptr_array_add(used, (void *)use.opening);
        g_hash_table_insert(tracer->numbers, g_memdup2(&use, sizeof use),
                            GUINT_TO_POINTER(used->len));
    }
    if (pending->through->portal->kind != PORTAL_NORMAL)
        pending->chain = GPOINTER_TO_UINT(g_hash_table_lookup(tracer->numbers, &use));
}

/* Adds the solid parts of the wall that `seen` covers. `*next` moves on through the segments. */
static void add_walls(SightRegion *region, const GArray *segments, guint *next, int face,
                      const Polygon *seen) {
    WallSegment span = wall_segment_of_opening(
        &(Opening){.cell = (Cell *)region->cell, .face = face, .polygon = *seen});
    for (; *next < segments->len; (*next)++) {
        WallSegment segment = g_array_index(segments, WallSegment, *next);
        if (segment.wall.index > face)
            break;
        segment.from = fmax(segment.from, span.from);
        segment.to = fmin(segment.to, span.to);
        if (segment.wall.index == face && segment.to - segment.from > NARROWEST &&
            (!segment.opening || segment.opening->portal->kind == PORTAL_TELEPORTER)) {
            PlanLine wall = {wall_segment_start(&segment), wall_segment_end(&segment)};
            g_array_append_val(region->walls, wall);
        }
    }
}

static void add_rays(SightRegion *region, Vec2 eye) {
    for (int i = 0; i < region->area.count; i++) {
        PlanLine edge = {region->area.items[i], outline_point(&region->area, i + 1)};
        Vec2 way = vec2_subtract(edge.end, edge.start);
        if (vec2_length(way) > NARROWEST &&
            fabs(vec2_cross(vec2_unit(way), vec2_subtract(eye, edge.start))) < NARROWEST)
            g_array_append_val(region->rays, edge);
    }
}

static void add_region(Tracer *tracer, const PendingRegion *pending) {
    const Solid *solid = pending->cell->solid;
    SightRegion region = {pending->cell, pending->last_portal_kind,
                          .rays = g_array_new(false, false, sizeof(PlanLine)),
                          .walls = g_array_new(false, false, sizeof(PlanLine))};
    g_autoptr(GArray) segments = g_array_new(false, false, sizeof(WallSegment));
    cell_find_wall_segments(pending->cell, segments);
    tracer->clips += segments->len;
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Vec2));
    Vec3 eye = pending->eye;
    footprint_add(points, pending->window.count > 0 ? &pending->window : &(Polygon){&eye, 1});
    guint next = 0;
    for (int face = 0; face < solid->face_count && tracer->clips < SIGHT_MOST_CLIPS; face++) {
        if (!faces_eye(pending, face))
            continue;
        g_auto(Polygon) seen = clip_to_pending(tracer, pending, &solid->faces[face].polygon);
        footprint_add(points, &seen);
        if (seen.count > 0 && face < pending->cell->sector->shape.outline.count)
            add_walls(&region, segments, &next, face, &seen);
    }
    region.area = footprint_outline(points);
    add_rays(&region, vec3_to_plan(eye));
    g_array_append_val(tracer->sight->regions, region);
}

static void list_unused(SightResult *sight) {
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < sight->used->len; i++) {
        const Opening *opening = sight->used->pdata[i];
        g_hash_table_add(done, (void *)opening->portal);
    }
    for (guint i = 0; i < sight->regions->len; i++) {
        const Cell *cell = g_array_index(sight->regions, SightRegion, i).cell;
        int count = g_hash_table_add(done, (void *)cell) ? cell->opening_count : 0;
        for (int j = 0; j < count; j++) {
            const Opening *opening = cell->openings[j];
            if (!opening_is_seam(opening) && !g_hash_table_contains(done, opening->portal))
                g_ptr_array_add(sight->unused, (void *)opening);
            /* The two sides of a doorway are one place on the plan. */
            if (opening->portal->kind == PORTAL_NORMAL)
                g_hash_table_add(done, (void *)opening->portal);
        }
    }
}

static void region_clear(void *data) {
    SightRegion *region = data;
    g_free(region->area.items);
    g_array_unref(region->rays);
    g_array_unref(region->walls);
}

SightResult *sight_result_new(const SightSource *sources, guint count) {
    SightResult *sight = g_new(SightResult, 1);
    *sight = (SightResult){g_array_new(false, false, sizeof(SightRegion)), g_ptr_array_new(),
                           g_ptr_array_new(), false};
    g_array_set_clear_func(sight->regions, region_clear);
    Tracer tracer = {sight, g_sequence_new(NULL),
                     g_hash_table_new_full(hash_use, uses_are_equal, g_free, NULL), 0};
    for (guint i = 0; i < count; i++)
        add_source(&tracer, &sources[i]);
    while (!g_sequence_is_empty(tracer.queue) && sight->regions->len < SIGHT_MOST_REGIONS &&
           tracer.clips < SIGHT_MOST_CLIPS) {
        GSequenceIter *first = g_sequence_get_begin_iter(tracer.queue);
        PendingRegion *pending = g_sequence_get(first);
        g_sequence_remove(first);
        number_use(&tracer, pending);
        add_region(&tracer, pending);
        for (int i = 0; i < pending->cell->opening_count && tracer.clips < SIGHT_MOST_CLIPS; i++)
            look_through(&tracer, pending, pending->cell->openings[i]);
        pending_free(pending, NULL);
    }
    sight->is_cut_short = !g_sequence_is_empty(tracer.queue) || tracer.clips >= SIGHT_MOST_CLIPS;
    g_sequence_foreach(tracer.queue, pending_free, NULL);
    g_sequence_free(tracer.queue);
    g_hash_table_unref(tracer.numbers);
    list_unused(sight);
    return sight;
}

void sight_result_free(SightResult *sight) {
    g_array_unref(sight->regions);
    g_ptr_array_unref(sight->used);
    g_ptr_array_unref(sight->unused);
    g_free(sight);
}
