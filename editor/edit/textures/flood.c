#include "editor/edit/textures/flood.h"

#include "formats/geometry/tolerance.h"

/* Each of two edges may be off their common line by the format's tolerance. */
#define SEAM_WIDTH (2 * TOLERANCE_ON)

typedef enum { JOIN_FLUSH, JOIN_GENTLE, JOIN_SHARP, JOIN_COUNT } JoinKind;

typedef struct Flooding {
    Flood *flood;
    FloodLimit limit;
    GHashTable *taken;           /* from Facets to their steps' indexes, plus 1 */
    GArray *waiting[JOIN_COUNT]; /* FloodSteps */
    guint next[JOIN_COUNT];
} Flooding;

/* A sector or an object that an edge of a facet touches. */
typedef struct Neighbour {
    const Record *owner;
    const Opening *crossed; /* the non-Euclidean one on the way, or NULL */
} Neighbour;

static Vec3 corner_of(const Polygon *polygon, int index, bool on_plan) {
    Vec3 point = polygon->points[index % polygon->count];
    return (Vec3){point.x, point.y, on_plan ? 0 : point.z};
}

/* Finds a point in a stretch that an edge of each has in common. */
static bool find_seam(const Polygon *a, const Polygon *b, bool on_plan, Vec3 *seam) {
    for (int i = 0; i < a->count; i++) {
        Vec3 start = corner_of(a, i, on_plan);
        Vec3 side = vec3_subtract(corner_of(a, i + 1, on_plan), start);
        Vec3 way = vec3_unit(side);
        for (int j = 0; j < b->count; j++) {
            Vec3 ends[] = {vec3_subtract(corner_of(b, j, on_plan), start),
                           vec3_subtract(corner_of(b, j + 1, on_plan), start)};
            double along[] = {vec3_dot(ends[0], way), vec3_dot(ends[1], way)};
            double from = fmax(0, fmin(along[0], along[1]));
            double to = fmin(vec3_length(side), fmax(along[0], along[1]));
            if (to - from > SEAM_WIDTH && vec3_length(vec3_cross(ends[0], way)) < SEAM_WIDTH &&
                vec3_length(vec3_cross(ends[1], way)) < SEAM_WIDTH) {
                *seam = vec3_add_scaled(start, way, (from + to) / 2);
                return true;
            }
        }
    }
    return false;
}

static bool are_in_one_room(const Record *a, const Record *b) {
    const char *room = a->table == TABLE_SECTORS ? ((const Sector *)a)->room : NULL;
    return g_str_equal(a->id, b->id) || (room && g_strcmp0(room, ((const Sector *)b)->room) == 0);
}

/* Floors and ceilings are mapped from above, so they carry on over steps. */
static bool joins_on_plan(const Flood *flood) {
    return flood->reach >= FLOOD_ROOM && flood_facet(flood, 0)->face.part != FACE_WALL;
}

static bool may_join(const Flooding *flooding, const Facet *a, const Facet *b) {
    FloodReach reach = flooding->flood->reach;
    bool share_a_face = a->record == b->record && face_name_equal(a->face, b->face);
    if (a->face.part != b->face.part || a->record->table != b->record->table ||
        (share_a_face ? a->band != b->band : reach == FLOOD_PIECE))
        return false;
    return g_strcmp0(facet_surface(a)->texture, facet_surface(b)->texture) == 0 &&
           facet_surface(a)->sky == facet_surface(b)->sky &&
           (reach >= FLOOD_ROOM || facet_band_start(a) == facet_band_start(b)) &&
           (reach == FLOOD_JOINED || are_in_one_room(a->owner, b->owner)) &&
           (!flooding->limit.allows || flooding->limit.allows(b, flooding->limit.data));
}

static JoinKind classify_join(const Facet *from, const Facet *to, const Opening *crossed) {
    Vec3 normal =
        crossed ? vec3_unit(transform_direction(&crossed->transform, from->normal)) : from->normal;
    if (!crossed && vec3_distance(normal, to->normal) < 1e-4)
        return JOIN_FLUSH;
    return to->face.part == FACE_WALL && corner_is_gentle(vec3_dot(normal, to->normal))
               ? JOIN_GENTLE
               : JOIN_SHARP;
}

static double distance_round(const FloodStep *step, Vec3 point) {
    return vec3_dot(point, vec3_cross(VEC3_UP, step->facet->normal)) / step->scale + step->start;
}

/* Queues the facets of a neighbour that join a step's, whose `polygon` is in their space. */
static void queue_joins(Flooding *flooding, guint index, Neighbour neighbour,
                        const Polygon *polygon) {
    Flood *flood = flooding->flood;
    const FloodStep *parent = &g_array_index(flood->steps, FloodStep, index);
    Transform across = neighbour.crossed ? neighbour.crossed->transform : TRANSFORM_IDENTITY;
    Transform back = transform_invert(&across);
    Box2 bounds = box2_grow(box3_to_plan(polygon_bounds(polygon)), SEAM_WIDTH);
    const GArray *facets = facet_cache_facets(flood->cache, neighbour.owner);
    for (guint i = 0; i < facets->len; i++) {
        FloodStep step = {&g_array_index(facets, Facet, i), .parent = index};
        if ((step.facet == parent->facet && !neighbour.crossed) ||
            !box2_meets(bounds, box3_to_plan(step.facet->bounds)) ||
            !may_join(flooding, parent->facet, step.facet) ||
            !find_seam(polygon, &step.facet->polygon, joins_on_plan(flood), &step.seam))
            continue;
        JoinKind kind = classify_join(parent->facet, step.facet, neighbour.crossed);
        step.parent_seam = transform_point(&back, step.seam);
        step.scale = parent->scale * transform_scale(&across);
        step.turn = parent->turn + degrees_from_radians(atan2(across.x.y, across.x.x));
        step.start = distance_round(parent, step.parent_seam) - distance_round(&step, step.seam);
        step.is_on_curve = parent->is_on_curve && kind != JOIN_SHARP;
        if (kind == JOIN_FLUSH || flood->reach >= (kind == JOIN_GENTLE ? FLOOD_CURVE : FLOOD_ROOM))
            g_array_append_val(flooding->waiting[kind], step);
    }
}

static bool may_cross(const Flood *flood, Neighbour from, const Opening *opening) {
    const Portal *portal = opening->portal;
    if (joins_on_plan(flood) && portal->from.face.part != FACE_WALL)
        return false;
    /* A picture cannot be run on through a portal that tips the world over. */
    return portal->kind == PORTAL_NORMAL ||
           (portal->kind == PORTAL_NON_EUCLIDEAN && flood->reach == FLOOD_JOINED && !from.crossed &&
            vec3_unit(opening->transform.z).z > 1 - TOLERANCE_ROUNDING);
}

static void add_neighbour(GArray *neighbours, Neighbour fresh) {
    for (guint i = 0; i < neighbours->len; i++) {
        const Neighbour *known = &g_array_index(neighbours, Neighbour, i);
        if (known->crossed == fresh.crossed && g_str_equal(known->owner->id, fresh.owner->id))
            return;
    }
    g_array_append_val(neighbours, fresh);
}

/* Goes through every opening that touches the step's facet, since several sectors may stand round
 * the corner between two walls. */
static void explore(Flooding *flooding, guint index) {
    Flood *flood = flooding->flood;
    const Facet *facet = flood_facet(flood, index);
    g_autoptr(GArray) neighbours = g_array_new(false, false, sizeof(Neighbour));
    add_neighbour(neighbours, (Neighbour){facet->owner, NULL});
    for (guint i = 0; i < neighbours->len; i++) {
        Neighbour here = g_array_index(neighbours, Neighbour, i);
        g_auto(Polygon) polygon = polygon_copy(&facet->polygon);
        if (here.crossed)
            polygon_transform(&polygon, &here.crossed->transform);
        queue_joins(flooding, index, here, &polygon);
        const GArray *openings = facet_cache_openings(flood->cache, here.owner);
        for (guint j = 0; j < openings->len; j++) {
            const Opening *opening = &g_array_index(openings, Opening, j);
            const Portal *portal = opening->portal;
            if (!may_cross(flood, here, opening) ||
                !find_seam(&polygon, &opening->polygon, joins_on_plan(flood), &(Vec3){0}))
                continue;
            const Sector *far = map_sector(facet_cache_map(flood->cache),
                                           (opening->is_back ? portal->from : portal->to).sector);
            add_neighbour(
                neighbours,
                (Neighbour){&far->record, portal->kind == PORTAL_NORMAL ? here.crossed : opening});
        }
    }
}

static void take_step(Flooding *flooding, FloodStep step, JoinKind kind) {
    Flood *flood = flooding->flood;
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(flooding->taken, step.facet));
    if (number == 0) {
        g_array_append_val(flood->steps, step);
        g_hash_table_insert(flooding->taken, (gpointer)step.facet,
                            GUINT_TO_POINTER(flood->steps->len));
        flood->bends |= kind != JOIN_FLUSH;
        explore(flooding, flood->steps->len - 1);
        return;
    }
    /* A wall that is reached again, but at another distance, closes a ring. */
    const FloodStep *known = &g_array_index(flood->steps, FloodStep, number - 1);
    if (step.is_on_curve && step.facet->face.part == FACE_WALL && flood->perimeter == 0 &&
        fabs(step.scale - known->scale) < TOLERANCE_ROUNDING && fabs(step.start - known->start) > 1)
        flood->perimeter = fabs(step.start - known->start);
}

Flood *flood_new(FacetCache *cache, const Facet *first, FloodReach reach, FloodLimit limit) {
    Flood *flood = g_new(Flood, 1);
    *flood = (Flood){facet_cache_ref(cache), reach,
                     .steps = g_array_new(false, false, sizeof(FloodStep))};
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Flooding flooding = {flood, limit, .taken = taken};
    for (int kind = 0; kind < JOIN_COUNT; kind++)
        flooding.waiting[kind] = g_array_new(false, false, sizeof(FloodStep));
    take_step(&flooding, (FloodStep){first, .scale = 1, .is_on_curve = true}, JOIN_FLUSH);
    for (int kind = 0; kind < JOIN_COUNT;) {
        if (flooding.next[kind] == flooding.waiting[kind]->len) {
            kind++;
            continue;
        }
        take_step(&flooding,
                  g_array_index(flooding.waiting[kind], FloodStep, flooding.next[kind]++), kind);
        kind = 0;
    }
    for (int kind = 0; kind < JOIN_COUNT; kind++)
        g_array_unref(flooding.waiting[kind]);
    return flood;
}

void flood_free(Flood *flood) {
    facet_cache_unref(flood->cache);
    g_array_unref(flood->steps);
    g_free(flood);
}

void flood_add_to_set(const Flood *flood, GHashTable *facets) {
    for (guint i = 0; i < flood->steps->len; i++)
        g_hash_table_add(facets, (gpointer)flood_facet(flood, i));
}

Box2 flood_texel_bounds(const Flood *flood, const Surface *surface) {
    const Facet *first = flood_facet(flood, 0);
    Box2 bounds = BOX2_EMPTY;
    /* What is flush with the first facet is taken first. */
    for (guint i = 0; i < flood->steps->len; i++) {
        const Facet *facet = flood_facet(flood, i);
        if (classify_join(first, facet, NULL) != JOIN_FLUSH)
            break;
        for (int j = 0; j < facet->polygon.count; j++)
            bounds = box2_include(bounds, facet_texel(first, surface, facet->polygon.points[j]));
    }
    return bounds;
}
