#include "engine/motion/nearby.h"

#include "formats/geometry/tolerance.h"

/* Portals that loop within the body would give visits without end. */
enum { MOST_VISITS = 4096 };

/* A slide sweeps the body against each obstacle several times, which costs this many looks. */
enum { OBSTACLE_WORK = 16 };

/* One gathering. */
typedef struct Search {
    Nearby *nearby;
    Reach reach;
    bool wants_obstacles;
    /* The visit in hand. */
    guint index;
    Visit visit;
    Box3 box; /* holds the reach, in that sector's space */
} Search;

Nearby *nearby_new(const Space *space, const Movers *movers) {
    Nearby *nearby = g_new(Nearby, 1);
    *nearby = (Nearby){.space = space,
                       .movers = movers,
                       .panels = panels_new(),
                       .visits = g_array_new(false, false, sizeof(Visit)),
                       .bodies = g_array_new(false, false, sizeof(NearBody)),
                       .obstacles = obstacle_list_new(),
                       .slices = obstacle_list_new(),
                       .clipper = clipper_new()};
    return nearby;
}

void nearby_free(Nearby *nearby) {
    panels_free(nearby->panels);
    g_array_unref(nearby->visits);
    g_array_unref(nearby->bodies);
    obstacle_list_clear(&nearby->obstacles);
    obstacle_list_clear(&nearby->slices);
    clipper_clear(&nearby->clipper);
    g_free(nearby);
}

/* Whether the two put what is near the body in the same place, within the format's tolerance. */
static bool places_alike(const Transform *a, const Transform *b) {
    Transform from_body = transform_invert(a);
    Transform round_trip = transform_chain(&from_body, b);
    return vec3_length(round_trip.origin) < TOLERANCE_ON &&
           vec3_distance(round_trip.x, (Vec3){1, 0, 0}) < TOLERANCE_ON &&
           vec3_distance(round_trip.z, VEC3_UP) < TOLERANCE_ON;
}

static void add_visit(Nearby *nearby, Visit visit) {
    int *chain = &nearby->chains[visit.cell->index % NEARBY_CHAINS];
    if (nearby->visits->len == MOST_VISITS)
        return;
    for (int i = *chain; i >= 0; i = nearby_visit(nearby, (guint)i)->next) {
        const Visit *known = nearby_visit(nearby, (guint)i);
        nearby->work++;
        if (known->cell == visit.cell && places_alike(&known->to_body, &visit.to_body))
            return;
    }
    visit.next = *chain;
    *chain = (int)nearby->visits->len;
    g_array_append_val(nearby->visits, visit);
}

/* Uses the clipper, so the polygon may be gone afterwards. */
static bool is_within_reach(Search *search, Reach reach, Polygon polygon, Vec3 normal) {
    if (reach.half_height == 0)
        return vec3_length(polygon_nearest_point(&polygon, normal, (Vec3){0})) <= reach.radius;
    polygon = clipper_keep_heights(&search->nearby->clipper, polygon, -reach.half_height,
                                   reach.half_height);
    return polygon.count > 0 &&
           vec2_length(plan_nearest_point(&polygon, (Vec2){0})) <= reach.radius;
}

/* Takes a polygon of the visit in hand into body space. The sectors past a warp may wind back to
 * this side of it, where they are not, so it is cut off at each warp on the way. */
static Polygon bring_to_body(Search *search, Polygon polygon) {
    Nearby *nearby = search->nearby;
    polygon = clipper_transform(&nearby->clipper, polygon, &search->visit.to_body);
    for (int index = search->visit.warp; index >= 0 && polygon.count > 0;) {
        const Visit *warp = nearby_visit(nearby, (guint)index);
        polygon = clipper_clip(&nearby->clipper, polygon,
                               plane_grow(plane_flip(warp->entrance), TOLERANCE_NARROW));
        index = nearby_visit(nearby, (guint)warp->from)->warp;
    }
    return polygon;
}

/* `polygon` and the obstacle's plane are in the space of the visit in hand. */
static void add_obstacle(Search *search, Obstacle obstacle, Polygon polygon) {
    Nearby *nearby = search->nearby;
    obstacle.plane = transform_plane(&search->visit.to_body, obstacle.plane);
    polygon = bring_to_body(search, polygon);
    obstacle_list_add(&nearby->obstacles, &obstacle, &polygon);
    nearby->work += OBSTACLE_WORK;
}

/* An object that reaches through an opening is cut off there unless the opening is a plain two-way
 * one. The cut is then a face of the object, as the body meets it from this side. */
static void add_cuts(Search *search, const Panel *panel) {
    Nearby *nearby = search->nearby;
    const Opening *opening = panel->opening;
    const GPtrArray *bodies = opening->target->bodies;
    if (!bodies || (opening->portal->kind == PORTAL_NORMAL && !opening->portal->one_way))
        return;
    Transform back = transform_invert(&opening->transform);
    for (guint i = 0; i < bodies->len; i++) {
        const Body *body = g_ptr_array_index(bodies, i);
        Transform pose = movers_pose(nearby->movers, body, 0);
        pose = transform_chain(&pose, &back);
        Polygon cut = panel->polygon;
        for (int face = 0; face < body->solid->face_count && cut.count > 0; face++)
            cut = clipper_clip(&nearby->clipper, cut,
                               transform_plane(&pose, body->solid->faces[face].plane));
        add_obstacle(search, (Obstacle){.plane = panel->plane, .body = body, .is_cut = true}, cut);
    }
}

static void add_rims(Search *search, const Panel *panel) {
    const GArray *rims = panels_rims(search->nearby->panels, panel);
    for (guint i = 0; i < rims->len; i++) {
        const Panel *rim = &g_array_index(rims, Panel, i);
        if (box3_meets(rim->bounds, search->box))
            add_obstacle(search, (Obstacle){.plane = rim->plane}, rim->polygon);
    }
}

static void follow_opening(Search *search, const Panel *panel) {
    const Visit *visit = &search->visit;
    Plane plane = transform_plane(&visit->to_body, panel->plane);
    /* The body reaches only what can be seen from its centre, so never through an opening from
     * behind, nor back through the face by which it came, whatever portal that carries. */
    if (plane.offset < -NEARBY_STEP ||
        vec3_dot(plane.normal, visit->entrance.normal) < TOLERANCE_ROUNDING - 1)
        return;
    Polygon polygon = bring_to_body(search, panel->polygon);
    /* What lies beyond a warp may overlap what lies here, so a walker looks through one only if it
     * touches it, and not for the sake of a stair that it might take. */
    bool is_warp = panel->opening->portal->kind == PORTAL_NON_EUCLIDEAN;
    Reach reach = search->reach;
    if (is_warp && search->wants_obstacles)
        reach.half_height = MIN(reach.half_height, WALKER_CENTRE + NEARBY_STEP);
    if (polygon.count == 0 || !is_within_reach(search, reach, polygon, plane.normal))
        return;
    Visit beyond = {panel->opening->target, visit->to_body, plane,
                    (int)search->index,     visit->warp,    -1};
    if (is_warp) {
        Transform back = transform_invert(&panel->opening->transform);
        beyond.to_body = transform_chain(&back, &visit->to_body);
        beyond.warp = (int)search->nearby->visits->len;
    }
    add_visit(search->nearby, beyond);
    if (search->wants_obstacles) {
        add_cuts(search, panel);
        add_rims(search, panel);
    }
}

static void search_panels(Search *search) {
    const GArray *panels = panels_of(search->nearby->panels, search->visit.cell);
    double size_here = 1 / transform_scale(&search->visit.to_body);
    search->nearby->work += panels->len;
    for (guint i = 0; i < panels->len; i++) {
        const Panel *panel = &g_array_index(panels, Panel, i);
        if (!box3_meets(panel->bounds, search->box))
            continue;
        bool is_open = panel->opening && opening_admits(panel->opening, size_here);
        if (is_open && panel->opening->portal->kind != PORTAL_TELEPORTER)
            follow_opening(search, panel);
        else if (search->wants_obstacles)
            add_obstacle(
                search,
                (Obstacle){.plane = panel->plane, .teleporter = is_open ? panel->opening : NULL},
                panel->polygon);
    }
}

/* The faces of an object, cut to the sector that it is met in. */
static void add_faces(Search *search, const Body *body, const Transform *pose) {
    Clipper *clipper = &search->nearby->clipper;
    const Solid *room = search->visit.cell->solid;
    for (int i = 0; i < body->solid->face_count; i++) {
        const Face *face = &body->solid->faces[i];
        Polygon polygon = clipper_transform(clipper, face->polygon, pose);
        if (!box3_meets(polygon_bounds(&polygon), search->box))
            continue;
        for (int side = 0; side < room->face_count && polygon.count > 0; side++)
            polygon =
                clipper_clip(clipper, polygon, plane_grow(room->faces[side].plane, TOLERANCE_ON));
        search->nearby->work += (guint)room->face_count;
        polygon_reverse(&polygon);
        Plane plane = plane_flip(transform_plane(pose, face->plane));
        add_obstacle(search, (Obstacle){.plane = plane, .body = body}, polygon);
    }
}

static void search_bodies(Search *search) {
    const GPtrArray *bodies = search->visit.cell->bodies;
    for (guint i = 0; bodies && i < bodies->len; i++) {
        const Body *body = g_ptr_array_index(bodies, i);
        search->nearby->work++;
        if (!body->object->motion &&
            !(search->wants_obstacles && box3_meets(body->solid->bounds, search->box)))
            continue;
        NearBody near = {body, search->index};
        g_array_append_val(search->nearby->bodies, near);
        if (!search->wants_obstacles)
            continue;
        Transform pose = movers_pose(search->nearby->movers, body, 0);
        if (box3_meets(transform_box(&pose, body->solid->bounds), search->box))
            add_faces(search, body, &pose);
    }
}

static void search_around(Nearby *nearby, const Player *player, Reach reach, bool wants_obstacles) {
    g_array_set_size(nearby->visits, 0);
    g_array_set_size(nearby->bodies, 0);
    obstacle_list_empty(&nearby->obstacles);
    for (int i = 0; i < NEARBY_CHAINS; i++)
        nearby->chains[i] = -1;
    double shrink = 1 / player->size;
    Transform to_body = {
        {shrink, 0, 0}, {0, shrink, 0}, {0, 0, shrink}, vec3_scale(player->centre, -shrink)};
    add_visit(nearby, (Visit){.cell = player->cell, .to_body = to_body, .warp = -1});

    Vec3 corner = {reach.radius, reach.radius,
                   reach.half_height > 0 ? reach.half_height : reach.radius};
    Search search = {.nearby = nearby, .reach = reach, .wants_obstacles = wants_obstacles};
    for (; search.index < nearby->visits->len; search.index++) {
        search.visit = *nearby_visit(nearby, search.index);
        Transform from_body = transform_invert(&search.visit.to_body);
        search.box = transform_box(&from_body, (Box3){vec3_scale(corner, -1), corner});
        search_panels(&search);
        search_bodies(&search);
    }
}

void nearby_gather(Nearby *nearby, const Player *player, Reach reach) {
    search_around(nearby, player, reach, true);
}

void nearby_survey(Nearby *nearby, const Player *player, Reach reach) {
    search_around(nearby, player, reach, false);
}

static double distance_to_box(Box3 box, Vec3 point) {
    Vec3 nearest = {CLAMP(point.x, box.low.x, box.high.x), CLAMP(point.y, box.low.y, box.high.y),
                    CLAMP(point.z, box.low.z, box.high.z)};
    return vec3_distance(nearest, point);
}

double nearby_free_room(Nearby *nearby, const Player *player) {
    const Cell *cell = player->cell;
    double room = INFINITY;
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        if (!opening_admits(opening, player->size))
            continue;
        Vec3 normal = cell->solid->faces[opening->face].plane.normal;
        Vec3 nearest = polygon_nearest_point(&opening->polygon, normal, player->centre);
        room = MIN(room, vec3_distance(nearest, player->centre));
    }
    for (guint i = 0; cell->bodies && i < cell->bodies->len; i++) {
        const Body *body = g_ptr_array_index(cell->bodies, i);
        Transform pose = movers_pose(nearby->movers, body, 0);
        room =
            MIN(room, distance_to_box(transform_box(&pose, body->solid->bounds), player->centre));
    }
    return room / player->size;
}

Transform nearby_body_placing(const Nearby *nearby, const NearBody *near, double ago) {
    Transform pose = movers_pose(nearby->movers, near->body, ago);
    return transform_chain(&pose, &nearby_visit(nearby, near->visit)->to_body);
}
