#include "engine/world/bsp.h"

#include "formats/geometry/tolerance.h"

enum {
    MANY_FACETS =
        24, /* more are halved by place, which keeps the tree shallow and its boxes tight */
    FACE_TRIALS = 6,
    COST_OF_A_CUT = 4, /* against one facet of imbalance */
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

Facet *facet_cut(Arena *arena, const Polygon *face, const Transform *pose, const Solid *within) {
    Polygon polygon = {ARENA_NEW(arena, Vec3, face->count), face->count};
    for (int i = 0; i < face->count; i++)
        polygon.points[i] = transform_point(pose, face->points[face->count - 1 - i]);
    for (int i = 0; i < within->face_count; i++) {
        Side side = find_side(&polygon, within->faces[i].plane);
        if (side == SIDE_BACK)
            return NULL;
        if (side == SIDE_BOTH)
            polygon =
                clip_in_arena(arena, &polygon, plane_grow(within->faces[i].plane, TOLERANCE_ON));
    }
    if (polygon_is_narrower(&polygon, TOLERANCE_NARROW))
        return NULL;
    Facet *facet = ARENA_NEW(arena, Facet, 1);
    *facet = (Facet){.polygon = polygon};
    return facet;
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

BspNode *bsp_build(Arena *arena, Facet *facets) {
    if (!facets)
        return NULL;
    BspNode *node = ARENA_NEW(arena, BspNode, 1);
    node->bounds = BOX3_EMPTY;
    int count = 0;
    for (const Facet *facet = facets; facet; facet = facet->next, count++)
        node->bounds = box3_union(node->bounds, polygon_bounds(&facet->polygon));
    node->plane = choose_plane(facets, count);
    FacetSides sides = facets_divide(arena, facets, node->plane);
    node->facets = sides.on;
    node->front = bsp_build(arena, sides.front);
    node->back = bsp_build(arena, sides.back);
    return node;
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

bool bsp_blocks(const BspNode *node, Vec3 from, Vec3 to) {
    Box3 reach = box3_grow(box3_include((Box3){from, from}, to), TOLERANCE_ON);
    while (node && box3_meets(node->bounds, reach)) {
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
