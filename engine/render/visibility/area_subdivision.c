/* Warnock's area subdivision, for fragments that no tree has put in order. The region is halved
 * until few fragments may show in a part, and those are then cut against each other on the screen.
 * It is as exact as the tree, but its cost follows the picture and not the number of intersections.
 */
#include "engine/render/visibility/occluder.h"

#include "formats/geometry/tolerance.h"

enum { FEW_CONTENDERS = 12 };

typedef struct ScreenFragment {
    const Fragment *fragment;
    Line nearness; /* one over the depth of its plane, at each pixel */
    Plane plane;   /* copied here with one corner, so that most comparisons read nothing else */
    Vec3 corner;
} ScreenFragment;

/* A fragment that may show in a box of pixels. */
typedef struct Contender {
    const ScreenFragment *shape;
    const Line *edges; /* without some that hold the whole box; with none, it covers the box */
    int edge_count;
    PixelBox box;
    float nearest; /* no less than the nearness of any part of it */
} Contender;

typedef struct Contenders {
    Contender *items;
    int count;
} Contenders;

static bool lies_on(const ScreenFragment *shape, Plane plane) {
    return fabs(plane_distance(plane, shape->corner)) <= TOLERANCE_ON &&
           polygon_lies_on(&shape->fragment->polygon, plane);
}

static bool are_coplanar(const ScreenFragment *a, const ScreenFragment *b) {
    return vec3_dot(a->plane.normal, b->plane.normal) > 1 - TOLERANCE_ROUNDING &&
           (lies_on(a, b->plane) || lies_on(b, a->plane));
}

/* The pixels where the plane of `a` hides that of `b`. */
static Line line_in_front(const ScreenFragment *a, const ScreenFragment *b) {
    if (are_coplanar(a, b))
        return (Line){0, 0,
                      a->fragment->object_face->rank < b->fragment->object_face->rank ? 1 : -1};
    return (Line){a->nearness.x - b->nearness.x, a->nearness.y - b->nearness.y,
                  a->nearness.constant - b->nearness.constant};
}

static PixelBox window_bounds(const SpanSet *region) {
    PixelBox box = region->box;
    for (const SpanSet *spans = region->next; spans; spans = spans->next)
        box = (PixelBox){MIN(box.left, spans->box.left), MAX(box.right, spans->box.right),
                         MIN(box.top, spans->box.top), MAX(box.bottom, spans->box.bottom)};
    return box;
}

/* Returns false if the contender misses the box. */
static bool narrow_to_box(Contender *contender, PixelBox box) {
    /* The edges of one that is small beside the box would tell little more than its bounds. */
    PixelBox own = contender->box;
    if (2 * (own.right - own.left + own.bottom - own.top) <
        box.right - box.left + box.bottom - box.top)
        return true;
    int first = contender->edge_count, end = 0;
    for (int i = 0; i < contender->edge_count; i++) {
        BoxSide side = line_find_side(contender->edges[i], box);
        if (side == BOX_OUTSIDE)
            return false;
        if (side == BOX_ACROSS) {
            first = MIN(first, i);
            end = i + 1;
        }
    }
    contender->edges += first;
    contender->edge_count = MAX(end - first, 0);
    return true;
}

static double nearness_at(const ScreenFragment *shape, PixelBox box) {
    return shape->nearness.x * (box.left + box.right - 1) / 2 +
           shape->nearness.y * (box.top + box.bottom - 1) / 2 + shape->nearness.constant;
}

/* Those that meet the box, and are not hidden by the nearest one that covers it all. */
static Contenders select_visible(Arena *arena, Contenders all, PixelBox box) {
    Contenders kept = {ARENA_NEW(arena, Contender, all.count), 0};
    const ScreenFragment *cover = NULL;
    double farthest = 0; /* the cover's least nearness in the box */
    for (int i = 0; i < all.count; i++) {
        Contender contender = all.items[i];
        if (!pixel_boxes_overlap(contender.box, box) || contender.nearest < farthest ||
            !narrow_to_box(&contender, box))
            continue;
        kept.items[kept.count++] = contender;
        if (contender.edge_count == 0 &&
            (!cover || nearness_at(contender.shape, box) > nearness_at(cover, box))) {
            cover = contender.shape;
            farthest =
                nearness_at(cover, box) - (fabs(cover->nearness.x) * (box.right - box.left) +
                                           fabs(cover->nearness.y) * (box.bottom - box.top)) /
                                              2;
        }
    }
    if (!cover)
        return kept;
    int count = 0;
    for (int i = 0; i < kept.count; i++) {
        const ScreenFragment *shape = kept.items[i].shape;
        if (shape == cover || line_find_side(line_in_front(shape, cover), box) != BOX_OUTSIDE)
            kept.items[count++] = kept.items[i];
    }
    return (Contenders){kept.items, count};
}

/* Lets each rival take pixels from the fragment that leads so far, which may be none. Returns the
 * pixels that no fragment covers. */
static SpanSet *resolve_depths(const Occluder *occluder, SpanSet *region,
                               const ScreenFragment *leader, Contenders rivals) {
    SpanStore *store = &occluder->visibility->store;
    while (rivals.count > 0) {
        const Contender *rival = rivals.items++;
        rivals.count--;
        Line in_front = leader ? line_in_front(rival->shape, leader) : (Line){0, 0, 1};
        SpanSet *nearer = region_take(store, &region, &in_front, 1);
        SpanSet *won = region_take(store, &nearer, rival->edges, rival->edge_count);
        region_add_all(store, &region, nearer);
        if (!region) {
            region = won;
            leader = rival->shape;
        } else if (won) {
            resolve_depths(occluder, won, rival->shape, rivals);
        }
    }
    if (leader)
        occluder_show(occluder, leader->fragment, g_steal_pointer(&region));
    return region;
}

/* Across the axis on which the contenders overlap least. The box is more than one pixel. */
static Line halving_line(Contenders contenders, PixelBox box) {
    int width = box.right - box.left, height = box.bottom - box.top;
    double columns = 0, rows = 0;
    for (int i = 0; i < contenders.count; i++) {
        PixelBox own = contenders.items[i].box;
        columns += MIN(own.right, box.right) - MAX(own.left, box.left);
        rows += MIN(own.bottom, box.bottom) - MAX(own.top, box.top);
    }
    /* The added pixels favour the longer side when the overlaps are alike. */
    bool cuts_columns = height == 1 || (width > 1 && (columns + contenders.count) / width <
                                                         (rows + contenders.count) / height);
    int column = box.left + width / 2, row = box.top + height / 2;
    return cuts_columns ? (Line){1, 0, 0.5 - column} : (Line){0, 1, 0.5 - row};
}

/* Returns the pixels that no fragment covers. */
static SpanSet *subdivide(const Occluder *occluder, SpanSet *region, Contenders all) {
    Visibility *visibility = occluder->visibility;
    Arena mark = visibility->scratch;
    PixelBox box = window_bounds(region);
    Contenders contenders = select_visible(&visibility->scratch, all, box);
    if (contenders.count <= FEW_CONTENDERS || box.right - box.left + box.bottom - box.top == 2) {
        region = resolve_depths(occluder, region, NULL, contenders);
    } else {
        Line line = halving_line(contenders, box);
        SpanSet *half = region_take(&visibility->store, &region, &line, 1);
        region = subdivide(occluder, region, contenders);
        region_add_all(&visibility->store, &region, subdivide(occluder, half, contenders));
    }
    arena_rewind(&visibility->scratch, &mark);
    return region;
}

/* It errs toward the eye by enough that a fragment is never taken as behind one on its own plane.
 */
static float greatest_nearness(const Viewpoint *viewpoint, const Polygon *polygon) {
    double least = INFINITY, length = vec3_length(viewpoint->forward);
    for (int i = 0; i < polygon->count; i++) {
        double ahead =
            vec3_dot(vec3_subtract(polygon->points[i], viewpoint->eye), viewpoint->forward);
        least = MIN(least, ahead / length);
    }
    least = least * 0.99 - 1;
    return least > 0 ? (float)(length / least) : INFINITY;
}

static int compare_nearest_first(const void *a, const void *b) {
    const Contender *first = a, *second = b;
    return (first->nearest < second->nearest) - (first->nearest > second->nearest);
}

static void add_contenders(const Occluder *occluder, const Fragment *fragments, PixelBox within,
                           Contenders *contenders) {
    const Viewpoint *viewpoint = occluder->viewpoint;
    Arena *arena = &occluder->visibility->scratch;
    for (const Fragment *fragment = fragments; fragment; fragment = fragment->next) {
        if (!occluder_sees(occluder, fragment))
            continue;
        PixelBox box = viewpoint_frame_box(viewpoint, polygon_bounds(&fragment->polygon));
        if (!pixel_boxes_overlap(box, within))
            continue;
        Plane plane = fragment->object_face->plane;
        Vec3 approach = vec3_scale(plane.normal, -1 / viewpoint_gap(viewpoint, plane));
        ScreenFragment *shape = ARENA_NEW(arena, ScreenFragment, 1);
        *shape = (ScreenFragment){fragment, viewpoint_line(viewpoint, approach), plane,
                                  fragment->polygon.points[0]};
        Line *edges = ARENA_NEW(arena, Line, fragment->polygon.count);
        occluder_find_edges(occluder, fragment, edges);
        contenders->items[contenders->count++] =
            (Contender){shape, edges, fragment->polygon.count, box,
                        greatest_nearness(viewpoint, &fragment->polygon)};
    }
}

void occluder_draw_unsorted(const Occluder *occluder, const Fragment *still, const Fragment *loose,
                            SpanSet **region) {
    if (!*region)
        return;
    Arena *arena = &occluder->visibility->scratch;
    Arena mark = *arena;
    PixelBox box = window_bounds(*region);
    Contenders contenders = {
        ARENA_NEW(arena, Contender, fragments_count(still) + fragments_count(loose)), 0};
    add_contenders(occluder, still, box, &contenders);
    add_contenders(occluder, loose, box, &contenders);
    qsort(contenders.items, (size_t)contenders.count, sizeof(Contender), compare_nearest_first);
    occluder->visibility->statistics.fragments_tried += (guint)contenders.count;
    *region = subdivide(occluder, *region, contenders);
    arena_rewind(arena, &mark);
}
