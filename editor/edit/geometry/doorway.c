#include "editor/edit/geometry/doorway.h"

#include "editor/document/item.h"
#include "formats/geometry/tolerance.h"

GPtrArray *wall_pair_list_links(const Map *map, const WallPair *pair) {
    GPtrArray *links = map_list_dependents(map, TABLE_SECTORS, pair->near.sector->record.id);
    for (guint i = links->len; i-- > 0;) {
        const Portal *link = links->pdata[i];
        bool joins =
            ((const Record *)links->pdata[i])->table == TABLE_PORTALS &&
            link->kind == PORTAL_NORMAL &&
            ((wall_has_end(pair->near, &link->from) && wall_has_end(pair->far, &link->to)) ||
             (wall_has_end(pair->near, &link->to) && wall_has_end(pair->far, &link->from)));
        if (!joins)
            g_ptr_array_remove_index(links, i);
    }
    return links;
}

static bool is_free(const Map *map, const WallPair *pair, bool takes_plain_links) {
    g_autoptr(GPtrArray) links = wall_pair_list_links(map, pair);
    return links->len > 0 ? takes_plain_links || ((const Portal *)links->pdata[0])->has_window
                          : !wall_is_taken(map, pair->near, pair->far) &&
                                !wall_is_taken(map, pair->far, pair->near);
}

static bool share_room(const Sector *a, const Sector *b) {
    return item_equal(item_of_room(a), item_of_room(b));
}

static Vec2 across_of(const FaceFrame *frame, Wall wall) {
    return (Vec2){face_frame_from_world(frame, vec3_from_plan(wall_start(wall), 0)).x,
                  face_frame_from_world(frame, vec3_from_plan(wall_end(wall), 0)).x};
}

static bool is_in_line(const FaceFrame *frame, Wall wall) {
    Vec3 start = transform_point(&frame->from_world, vec3_from_plan(wall_start(wall), 0));
    Vec3 end = transform_point(&frame->from_world, vec3_from_plan(wall_end(wall), 0));
    return fabs(start.z) <= TOLERANCE_ON && fabs(end.z) <= TOLERANCE_ON && end.x < start.x;
}

static void add_pairs(const Map *map, Doorway *doorway, Wall near, const Sector *beyond) {
    g_autoptr(GArray) touching = wall_list_touching(map, near);
    for (guint i = 0; i < touching->len; i++) {
        Wall far = g_array_index(touching, Wall, i);
        /* A wall runs from right to left, and one that backs on to it the other way. */
        Vec2 own = across_of(&doorway->frame, near);
        Vec2 other = across_of(&doorway->frame, far);
        WallPair pair = {near, far, {fmax(own.y, other.x), fmin(own.x, other.y)}};
        if (share_room(far.sector, beyond) && is_free(map, &pair, doorway->takes_plain_links))
            g_array_append_val(doorway->pairs, pair);
    }
}

static int compare_pairs(gconstpointer a, gconstpointer b) {
    double gap = ((const WallPair *)a)->across.low - ((const WallPair *)b)->across.low;
    return (gap > 0) - (gap < 0);
}

static guint nearest_pair(const Doorway *doorway, double across) {
    guint best = 0;
    double least = INFINITY;
    for (guint i = 0; i < doorway->pairs->len; i++) {
        Interval interval = g_array_index(doorway->pairs, WallPair, i).across;
        double gap = fmax(interval.low - across, across - interval.high);
        best = gap < least ? i : best;
        least = fmin(gap, least);
    }
    return best;
}

static bool meets_next(const GArray *pairs, guint index) {
    return g_array_index(pairs, WallPair, index + 1).across.low <=
           g_array_index(pairs, WallPair, index).across.high + TOLERANCE_NARROW;
}

static void keep_run_at(Doorway *doorway, double across) {
    guint first = nearest_pair(doorway, across);
    guint last = first;
    while (first > 0 && meets_next(doorway->pairs, first - 1))
        first--;
    while (last + 1 < doorway->pairs->len && meets_next(doorway->pairs, last))
        last++;
    g_array_set_size(doorway->pairs, last + 1);
    g_array_remove_range(doorway->pairs, 0, first);
}

static Doorway find_in_line(const Map *map, Wall line, const Sector *beyond, Vec3 place,
                            bool takes_plain_links) {
    Doorway doorway = {face_frame_of_face(line.sector, (FaceName){FACE_WALL, line.index}),
                       g_array_new(false, false, sizeof(WallPair)), takes_plain_links};
    g_autoptr(GPtrArray) pieces = item_list_sectors(item_of_room(line.sector), map);
    for (guint i = 0; doorway.frame.sector && i < pieces->len; i++) {
        for (Wall wall = {pieces->pdata[i], 0}; wall.index < wall.sector->shape.outline.count;
             wall.index++)
            if (is_in_line(&doorway.frame, wall))
                add_pairs(map, &doorway, wall, beyond);
    }
    if (doorway.pairs->len == 0) {
        doorway_clear(&doorway);
        return doorway;
    }
    g_array_sort(doorway.pairs, compare_pairs);
    keep_run_at(&doorway, face_frame_from_world(&doorway.frame, place).x);
    return doorway;
}

Doorway doorway_find(const Map *map, const Portal *portal, Vec3 place, bool takes_plain_links) {
    Wall from = wall_of_end(map, &portal->from);
    Wall to = wall_of_end(map, &portal->to);
    if (!from.sector || !to.sector)
        return (Doorway){0};
    Doorway doorway = find_in_line(map, from, to.sector, place, takes_plain_links);
    g_autoptr(GArray) touching = doorway.pairs ? NULL : wall_list_touching(map, to);
    for (guint i = 0; !doorway.pairs && i < touching->len; i++) {
        Wall near = g_array_index(touching, Wall, i);
        if (share_room(near.sector, from.sector))
            doorway = find_in_line(map, near, to.sector, place, takes_plain_links);
    }
    return doorway;
}

void doorway_clear(Doorway *doorway) {
    g_clear_pointer(&doorway->pairs, g_array_unref);
}

Interval doorway_width(const Doorway *doorway) {
    return (Interval){g_array_index(doorway->pairs, WallPair, 0).across.low,
                      g_array_index(doorway->pairs, WallPair, doorway->pairs->len - 1).across.high};
}

Interval doorway_height(const Doorway *doorway, double across) {
    const WallPair *pair = &g_array_index(doorway->pairs, WallPair, nearest_pair(doorway, across));
    const Shape *near = &pair->near.sector->shape;
    const Shape *far = &pair->far.sector->shape;
    Vec2 place = vec3_to_plan(face_frame_to_world(&doorway->frame, (Vec2){across, 0}));
    return (Interval){fmax(shape_floor_height(near, place), shape_floor_height(far, place)),
                      fmin(shape_ceiling_height(near, place), shape_ceiling_height(far, place))};
}
