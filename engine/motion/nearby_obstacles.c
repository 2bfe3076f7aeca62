/* Brings what a gathering finds into player space. */
#include "engine/motion/nearby_private.h"
#include "formats/geometry/tolerance.h"

enum {
    OBSTACLE_WORK = 8, /* for each of its points, which the ground and the slices clip again */
};

Polygon search_to_player_space(Search *search, Polygon polygon) {
    Nearby *nearby = search->nearby;
    nearby->work += 2 * (guint64)polygon.count;
    if (polygon.count > LARGE_POLYGON)
        polygon = clipper_keep_box(&nearby->clipper, polygon, box3_grow(search->box, 1));
    polygon = clipper_transform(&nearby->clipper, polygon, &search->visit.to_player);
    for (int index = search->visit.last_crossing; index >= 0 && polygon.count > 0;) {
        const NearbyCell *crossing = nearby_visit(nearby, (guint)index);
        polygon = clipper_clip(&nearby->clipper, polygon,
                               plane_grow(plane_flip(crossing->entrance), TOLERANCE_NARROW));
        nearby->work += (guint)polygon.count;
        index = nearby_visit(nearby, (guint)crossing->from)->last_crossing;
    }
    return polygon;
}

void search_add_obstacle(Search *search, Obstacle obstacle, Polygon polygon) {
    Nearby *nearby = search->nearby;
    obstacle.plane = transform_plane(&search->visit.to_player, obstacle.plane);
    polygon = search_to_player_space(search, polygon);
    obstacle_list_add(&nearby->obstacles, &obstacle, &polygon);
    nearby->work += OBSTACLE_WORK * (guint64)polygon.count;
}
