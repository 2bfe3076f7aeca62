#include "engine/world/bsp.h"

#include "formats/geometry/tolerance.h"

enum {
    MANY_FACETS =
        24, /* more are halved by place, which keeps the tree shallow and its boxes tight */
    FACE_TRIALS = 6,
    COST_OF_A_CUT = 4, /* against one facet of imbalance */
    MOST_DEPTH = 256,
    MOST_SHADOW_FACETS = 256, /* of an unsorted leaf; any more cast no shadow */
};

typedef enum { SIDE_ON = 0, SIDE_FRONT = 1, SIDE_BACK = 2, SIDE_BOTH = 3 } Side;

static Side find_side(const Polygon *polygon, Plane plane) {
    unsigned side = SIDE_ON;
    for (int i = 0; i < polygon->count; i++) {
        double distance = plane_distance(plane, polygon->points[i]);
        side |=
            (distance > TOLERANCE_ON ? SIDE_FRONT : 0) | (distance < -TOLERANCE_ON ? SIDE_BACK : 0);
    }
    return side;
}

static Polygon clip_in_arena(Arena *arena, const Polygon *polygon, Plane plane) {
    Vec3 *points = ARENA_NEW(arena, Vec3, polygon->count + 1);
    return (Polygon){points, polygon_clip_points(polygon->points, polygon->count, plane, points)};
}

ClipPlanes clip_planes_near(Arena *arena, const Solid *solid, Box3 box) {
    ClipPlanes planes = {ARENA_NEW(arena, Plane, solid->face_count), 0};
    for (int i = 0; i < solid->face_count; i++) {
        Plane plane = solid->faces[i].plane;
        Vec3 outermost = {plane.normal.x > 0 ? box.low.x : box.high.x,
                          plane.normal.y > 0 ? box.low.y : box.high.y,
                          plane.normal.z > 0 ? box.low.z : box.high.z};
        if (plane_distance(plane, outermost) < 0)
            planes.items[planes.count++] = plane;
    }
    return planes;
}

Facet *facet_cut(Arena *arena, const Polygon *face, const Transform *pose, ClipPlanes within) {
    Polygon polygon = {ARENA_NEW(arena, Vec3, face->count), face->count};
    for (int i = 0; i < face->count; i++)
        polygon.points[i] = transform_point(pose, face->points[face->count - 1 - i]);
    for (int i = 0; i < within.count; i++) {
        Side side = find_side(&polygon, within.items[i]);
        if (side == SIDE_BACK)
            return NULL;
        if (side == SIDE_BOTH)
            polygon = clip_in_arena(arena, &polygon, plane_grow(within.items[i], TOLERANCE_ON));
    }
    if (polygon_is_narrower(&polygon, TOLERANCE_NARROW))
        return NULL;
    Facet *facet = ARENA_NEW(arena, Facet, 1);
    *facet = (Facet){.polygon = polygon};
    return facet;
}

int facets_count(const Facet *facets) {
    int count = 0;
    for (; facets; facets = facets->next)
        count++;
    return count;
}

Box3 facets_bounds(const Facet *facets) {
    Box3 bounds = BOX3_EMPTY;
    for (; facets; facets = facets->next)
        bounds = box3_union(bounds, polygon_bounds(&facets->polygon));
    return bounds;
}

static void push(Facet **list, Facet *facet) {
    facet->next = *list;
    *list = facet;
}

static Facet *sort_by_rank(Facet *facets) {
    if (!facets || !facets->next)
        return facets;
    Facet *halves[2] = {NULL, NULL};
    for (int i = 0; facets; i ^= 1) {
        Facet *facet = facets;
        facets = facets->next;
        push(&halves[i], facet);
    }
    halves[0] = sort_by_rank(halves[0]);
    halves[1] = sort_by_rank(halves[1]);
    Facet **tail = &facets;
    while (halves[0] && halves[1]) {
        Facet **lower = &halves[halves[1]->skin->rank < halves[0]->skin->rank];
        *tail = *lower;
        tail = &(*lower)->next;
        *lower = *tail;
    }
    *tail = halves[0] ? halves[0] : halves[1];
    return facets;
}

static void push_part(Arena *arena, Facet **list, const Facet *whole, Plane plane) {
    Facet *part = ARENA_NEW(arena, Facet, 1);
    *part = (Facet){.skin = whole->skin, .polygon = clip_in_arena(arena, &whole->polygon, plane)};
    if (part->polygon.count > 0)
        push(list, part);
}

FacetSides facets_divide(Arena *arena, Facet *facets, Plane plane) {
    FacetSides sides = {0};
    Facet **lists[] = {
        [SIDE_ON] = &sides.on, [SIDE_FRONT] = &sides.front, [SIDE_BACK] = &sides.back};
    for (Facet *facet = facets, *next; facet; facet = next) {
        next = facet->next;
        Side side = find_side(&facet->polygon, plane);
        if (side == SIDE_BOTH) {
            push_part(arena, &sides.front, facet, plane);
            push_part(arena, &sides.back, facet, plane_flip(plane));
        } else {
            push(lists[side], facet);
        }
    }
    sides.on = sort_by_rank(sides.on);
    return sides;
}

typedef struct Choice {
    Plane plane;
    int cost;
} Choice;

static void try_plane(Choice *best, const Facet *facets, int count, Plane plane) {
    int on_side[4] = {0};
    for (const Facet *facet = facets; facet; facet = facet->next)
        on_side[find_side(&facet->polygon, plane)]++;
    /* A plane that takes no facet must leave fewer on each side, or the tree would never end. */
    int larger = MAX(on_side[SIDE_FRONT], on_side[SIDE_BACK]) + on_side[SIDE_BOTH];
    if (on_side[SIDE_ON] == 0 && larger > count * 3 / 4)
        return;
    int cost = abs(on_side[SIDE_FRONT] - on_side[SIDE_BACK]) + COST_OF_A_CUT * on_side[SIDE_BOTH];
    if (cost < best->cost)
        *best = (Choice){plane, cost};
}

/* Through the corner of the facet that is nearest the middle, where a gap is likelier than at the
 * middle itself. */
static Plane halving_plane(const Facet *facets, int count, Vec3 axis) {
    double middle = 0, nearest = INFINITY;
    for (const Facet *facet = facets; facet; facet = facet->next)
        middle += vec3_dot(facet->polygon.points[0], axis) / count;
    for (const Facet *facet = facets; facet; facet = facet->next) {
        double low = vec3_dot(polygon_bounds(&facet->polygon).low, axis);
        nearest = fabs(low - middle) < fabs(nearest - middle) ? low : nearest;
    }
    return (Plane){axis, -nearest};
}

static Plane choose_plane(const Facet *facets, int count) {
    Choice best = {facets->skin->plane, G_MAXINT};
    static const Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (size_t i = 0; count > MANY_FACETS && i < G_N_ELEMENTS(axes); i++)
        try_plane(&best, facets, count, halving_plane(facets, count, axes[i]));
    int index = 0, stride = count / FACE_TRIALS + 1;
    for (const Facet *facet = facets; facet && count > 2; facet = facet->next) {
        if (index++ % stride == 0)
            try_plane(&best, facets, count, facet->skin->plane);
    }
    return best.plane;
}

/* Each trial goes through every facet, so a very long list is judged by some of them. */
static Plane choose_plane_by_sample(const Facet *facets, int count) {
    enum { LONG_LIST = 8192, SAMPLE_SIZE = 512 };
    if (count <= LONG_LIST)
        return choose_plane(facets, count);
    g_autofree Facet *sample = g_new(Facet, SAMPLE_SIZE);
    Facet *chosen = NULL;
    int index = 0, taken = 0, stride = count / SAMPLE_SIZE + 1;
    for (const Facet *facet = facets; facet; facet = facet->next) {
        if (index++ % stride == 0) {
            sample[taken] = *facet;
            push(&chosen, &sample[taken++]);
        }
    }
    return choose_plane(chosen, taken);
}

typedef struct TreeBuilder {
    Arena *arena;
    bool shares_cuts; /* between a node's sides by their sizes, and not first come, first served */
    bool has_run_out;
} TreeBuilder;

static int count_cuts(const Facet *facets, Plane plane) {
    int cuts = 0;
    for (; facets; facets = facets->next)
        cuts += find_side(&facets->polygon, plane) == SIDE_BOTH;
    return cuts;
}

static void bound_node(BspNode *node) {
    node->bounds = facets_bounds(node->facets);
    node->holds_unsorted = node->is_unsorted;
    for (const Facet *facet = node->facets; facet; facet = facet->next)
        node->largest_radius = MAX(node->largest_radius, (float)facet->skin->object.radius);
    const BspNode *children[] = {node->front, node->back};
    for (int side = 0; side < 2; side++) {
        if (children[side]) {
            node->bounds = box3_union(node->bounds, children[side]->bounds);
            node->largest_radius = MAX(node->largest_radius, children[side]->largest_radius);
            node->holds_unsorted |= children[side]->holds_unsorted;
        }
    }
}

/* A leaf's facets are read one after another on every visit, so they are copied side by side. */
static Facet *gather_facets(Arena *arena, const Facet *facets) {
    Facet *gathered = NULL;
    for (; facets; facets = facets->next) {
        Facet *copy = ARENA_NEW(arena, Facet, 1);
        int count = facets->polygon.count;
        *copy = (Facet){.skin = facets->skin, .polygon = {ARENA_NEW(arena, Vec3, count), count}};
        memcpy(copy->polygon.points, facets->polygon.points, sizeof(Vec3) * (size_t)count);
        push(&gathered, copy);
    }
    return gathered;
}

/* Takes the cuts that it makes off `cuts_left`. */
static BspNode *build_node(TreeBuilder *builder, Facet *facets, int depth, int *cuts_left) {
    if (!facets || (builder->has_run_out && !builder->shares_cuts))
        return NULL;
    BspNode *node = ARENA_NEW(builder->arena, BspNode, 1);
    int count = facets_count(facets);
    *node = (BspNode){.plane = choose_plane_by_sample(facets, count), .facets = facets};
    if (depth == MOST_DEPTH ||
        (count > *cuts_left && count_cuts(facets, node->plane) > *cuts_left)) {
        node->is_unsorted = builder->has_run_out = true;
        node->facets = gather_facets(builder->arena, facets);
        bound_node(node);
        return node;
    }
    FacetSides sides = facets_divide(builder->arena, facets, node->plane);
    int in_front = facets_count(sides.front), behind = facets_count(sides.back);
    *cuts_left -= in_front + behind + facets_count(sides.on) - count;
    int reserved =
        builder->shares_cuts ? (int)((gint64)*cuts_left * behind / MAX(in_front + behind, 1)) : 0;
    node->facets = sides.on;
    *cuts_left -= reserved;
    node->front = build_node(builder, sides.front, depth + 1, cuts_left);
    *cuts_left += reserved;
    node->back = build_node(builder, sides.back, depth + 1, cuts_left);
    bound_node(node);
    return node;
}

/* A whole tree is tried first, with cuts to spare for a room of furniture. If that fails, more cuts
 * would not have helped much, so the second try has few. */
BspNode *bsp_build(Arena *arena, Facet *facets) {
    enum { MOST_SPARE_CUTS = 4096, MOST_CUTS = 1 << 18 };
    int count = facets_count(facets);
    Facet **order = ARENA_NEW(arena, Facet *, count + 1);
    order[0] = facets;
    for (int i = 0; i < count; i++)
        order[i + 1] = order[i]->next;
    Arena mark = *arena;
    TreeBuilder builder = {.arena = arena};
    int cuts = MIN(count + MIN(8 * count, MOST_SPARE_CUTS), MOST_CUTS);
    BspNode *tree = build_node(&builder, facets, 0, &cuts);
    if (!builder.has_run_out)
        return tree;
    arena_rewind(arena, &mark);
    for (int i = 0; i < count; i++)
        order[i]->next = order[i + 1];
    builder.shares_cuts = true;
    cuts = MIN(count / 2, MOST_CUTS);
    return build_node(&builder, facets, 0, &cuts);
}

static bool facet_covers(const Facet *facet, Vec3 point) {
    Vec3 previous = facet->polygon.points[facet->polygon.count - 1];
    for (int i = 0; i < facet->polygon.count; previous = facet->polygon.points[i++]) {
        Vec3 inward = vec3_cross(facet->skin->plane.normal,
                                 vec3_subtract(facet->polygon.points[i], previous));
        if (vec3_dot(inward, vec3_subtract(point, previous)) < -TOLERANCE_ON)
            return false;
    }
    return true;
}

static bool unsorted_facets_block(const Facet *facet, Vec3 from, Vec3 to) {
    for (int tried = 0; facet && tried < MOST_SHADOW_FACETS; facet = facet->next, tried++) {
        double start = plane_distance(facet->skin->plane, from);
        double end = plane_distance(facet->skin->plane, to);
        if (start >= 0 && end < 0 &&
            facet_covers(facet, vec3_between(from, to, start / (start - end))))
            return true;
    }
    return false;
}

bool bsp_blocks(const BspNode *node, Vec3 from, Vec3 to) {
    Box3 reach = box3_grow(box3_include((Box3){from, from}, to), TOLERANCE_ON);
    while (node && box3_meets(node->bounds, reach)) {
        if (node->is_unsorted)
            return unsorted_facets_block(node->facets, from, to);
        double start = plane_distance(node->plane, from), end = plane_distance(node->plane, to);
        if ((start < 0) == (end < 0)) {
            node = start < 0 ? node->back : node->front;
            continue;
        }
        Vec3 crossing = vec3_between(from, to, start / (start - end));
        for (const Facet *facet = node->facets; facet; facet = facet->next) {
            if (vec3_dot(facet->skin->plane.normal, vec3_subtract(to, from)) < 0 &&
                facet_covers(facet, crossing))
                return true;
        }
        return bsp_blocks(start < 0 ? node->back : node->front, from, crossing) ||
               bsp_blocks(start < 0 ? node->front : node->back, crossing, to);
    }
    return false;
}
