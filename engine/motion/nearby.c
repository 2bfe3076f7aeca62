#include "engine/motion/nearby_private.h"
#include "formats/geometry/tolerance.h"

enum {
    VISIT_WORK = 32,
    OBSTACLE_WORK = 8, /* for each of its points, which the footing and the slices clip again */
    /* Movers may be set off from afar, and triggers.c spreads that work over several ticks. */
    TRIGGER_BUDGET = 8 * NEARBY_BUDGET,
    LEAST_BUDGET = NEARBY_BUDGET / 8,
};

Nearby *nearby_new(const Space *space, const Movers *movers) {
    Nearby *nearby = g_new(Nearby, 1);
    *nearby = (Nearby){.space = space,
                       .movers = movers,
                       .panels = panels_new(),
                       .broad_phase = broad_phase_new(movers),
                       .visits = g_array_new(false, false, sizeof(Visit)),
                       .bodies = g_array_new(false, false, sizeof(NearBody)),
                       .obstacles = obstacle_list_new(),
                       .slices = obstacle_list_new(),
                       .clipper = clipper_new(),
                       .found = g_ptr_array_new(),
                       .ranked = g_array_new(false, false, sizeof(RankedBody)),
                       .sides = g_array_new(false, false, sizeof(Plane))};
    return nearby;
}

void nearby_free(Nearby *nearby) {
    panels_free(nearby->panels);
    g_array_unref(nearby->visits);
    g_array_unref(nearby->bodies);
    obstacle_list_clear(&nearby->obstacles);
    obstacle_list_clear(&nearby->slices);
    clipper_clear(&nearby->clipper);
    broad_phase_free(nearby->broad_phase);
    g_ptr_array_unref(nearby->found);
    g_array_unref(nearby->ranked);
    g_array_unref(nearby->sides);
    g_free(nearby);
}

void nearby_follow_change(Nearby *nearby) {
    panels_follow_change(nearby->panels, nearby->space);
    broad_phase_follow_change(nearby->broad_phase, nearby->space);
}

/* Returns false, and makes the gathering partial, if the sectors have had `share` of their budget.
 */
static bool can_go_on(Search *search, double share) {
    guint64 work = search->nearby->work - search->start_work - search->object_work;
    bool can = (double)work < share * (double)search->budget;
    search->nearby->is_partial |= !can;
    return can;
}

/* Whether the two put what is near the body in the same place, within the format's tolerance. */
static bool places_alike(const Transform *a, const Transform *b) {
    Transform from_body = transform_invert(a);
    Transform round_trip = transform_chain(&from_body, b);
    return vec3_length(round_trip.origin) < TOLERANCE_ON &&
           vec3_distance(round_trip.x, (Vec3){1, 0, 0}) < TOLERANCE_ON &&
           vec3_distance(round_trip.z, VEC3_UP) < TOLERANCE_ON;
}

/* A loop puts one sector in many places, so the place counts too. The odd offset keeps round
 * numbers from where rounding would part two that are alike. */
static guint hash_visit(const Visit *visit) {
    double place = vec3_dot(visit->centre, (Vec3){17, 19.1, 23.3}) + 0.371;
    return (visit->cell->index + (guint)(gint64)floor(place)) % NEARBY_CHAINS;
}

static void add_visit(Nearby *nearby, Visit visit) {
    visit.centre = transform_invert(&visit.to_body).origin;
    int *chain = &nearby->chains[hash_visit(&visit)];
    nearby->work += VISIT_WORK;
    for (int i = *chain; i >= 0; i = nearby_visit(nearby, (guint)i)->next) {
        const Visit *known = nearby_visit(nearby, (guint)i);
        nearby->work += known->cell == visit.cell ? 6 : 1;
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
    nearby->work += 2 * (guint64)polygon.count;
    if (polygon.count > LARGE_POLYGON)
        polygon = clipper_keep_box(&nearby->clipper, polygon, box3_grow(search->box, 1));
    polygon = clipper_transform(&nearby->clipper, polygon, &search->visit.to_body);
    for (int index = search->visit.warp; index >= 0 && polygon.count > 0;) {
        const Visit *warp = nearby_visit(nearby, (guint)index);
        polygon = clipper_clip(&nearby->clipper, polygon,
                               plane_grow(plane_flip(warp->entrance), TOLERANCE_NARROW));
        nearby->work += (guint)polygon.count;
        index = nearby_visit(nearby, (guint)warp->from)->warp;
    }
    return polygon;
}

void search_add_obstacle(Search *search, Obstacle obstacle, Polygon polygon) {
    Nearby *nearby = search->nearby;
    obstacle.plane = transform_plane(&search->visit.to_body, obstacle.plane);
    polygon = bring_to_body(search, polygon);
    obstacle_list_add(&nearby->obstacles, &obstacle, &polygon);
    nearby->work += OBSTACLE_WORK * (guint64)polygon.count;
}

static void add_rims(Search *search, const Panel *panel) {
    const GArray *rims = panels_rims(search->nearby->panels, panel);
    search->nearby->work += rims->len / 2;
    for (guint i = 0; i < rims->len; i++) {
        const Panel *rim = &g_array_index(rims, Panel, i);
        if (box3_meets(rim->bounds, search->box) && can_go_on(search, 1))
            search_add_obstacle(search, (Obstacle){.plane = rim->plane}, rim->polygon);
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
    if (is_warp && search->gathering == GATHER_OBSTACLES)
        reach.half_height = MIN(reach.half_height, search->nearby->hull.centre + NEARBY_STEP);
    if (polygon.count == 0 || !is_within_reach(search, reach, polygon, plane.normal))
        return;
    Visit beyond = {.cell = panel->opening->target,
                    .to_body = visit->to_body,
                    .entrance = plane,
                    .from = (int)search->index,
                    .warp = visit->warp};
    if (is_warp) {
        Transform back = transform_invert(&panel->opening->transform);
        beyond.to_body = transform_chain(&back, &visit->to_body);
        beyond.warp = (int)search->nearby->visits->len;
    }
    add_visit(search->nearby, beyond);
    if (search->gathering == GATHER_OBSTACLES) {
        search_add_cuts(search, panel);
        add_rims(search, panel);
    }
}

static void search_panels(Search *search) {
    const GArray *panels = panels_of(search->nearby->panels, search->visit.cell);
    double size_here = 1 / transform_scale(&search->visit.to_body);
    search->nearby->work += VISIT_WORK + panels->len / 2;
    for (guint i = 0; i < panels->len; i++) {
        const Panel *panel = &g_array_index(panels, Panel, i);
        /* Floors come after walls, and may overdraw the budget so that the ground is not lost. */
        bool is_ground = !panel->opening && panel->plane.normal.z > 0;
        if (!box3_meets(panel->bounds, search->box) || !can_go_on(search, is_ground ? 1.5 : 1))
            continue;
        bool is_open = panel->opening && opening_admits(panel->opening, size_here);
        if (is_open && panel->opening->portal->kind != PORTAL_TELEPORTER)
            follow_opening(search, panel);
        else if (search->gathering == GATHER_OBSTACLES)
            search_add_obstacle(
                search,
                (Obstacle){.plane = panel->plane, .teleporter = is_open ? panel->opening : NULL},
                panel->polygon);
    }
}

static guint64 find_budget(const Nearby *nearby, Gathering gathering) {
    if (gathering == GATHER_TRIGGERS)
        return TRIGGER_BUDGET;
    guint64 left = nearby_is_spent(nearby) ? 0 : nearby->work_limit - nearby->work;
    return CLAMP(left / 2, LEAST_BUDGET, NEARBY_BUDGET);
}

void nearby_gather(Nearby *nearby, const Player *player, Reach reach, Gathering gathering) {
    Search search = {.nearby = nearby,
                     .reach = reach,
                     .gathering = gathering,
                     .budget = find_budget(nearby, gathering),
                     .start_work = nearby->work};
    nearby->hull = player->hull;
    nearby->is_partial = false;
    g_array_set_size(nearby->visits, 0);
    g_array_set_size(nearby->bodies, 0);
    obstacle_list_empty(&nearby->obstacles);
    memset(nearby->chains, -1, sizeof nearby->chains);
    double shrink = 1 / player->size;
    Transform to_body = {
        {shrink, 0, 0}, {0, shrink, 0}, {0, 0, shrink}, vec3_scale(player->centre, -shrink)};
    add_visit(nearby, (Visit){.cell = player->cell, .to_body = to_body, .warp = -1});

    Vec3 corner = {reach.radius, reach.radius,
                   reach.half_height > 0 ? reach.half_height : reach.radius};
    for (; search.index < nearby->visits->len && can_go_on(&search, 1); search.index++) {
        search.visit = *nearby_visit(nearby, search.index);
        Transform from_body = transform_invert(&search.visit.to_body);
        search.box = transform_box(&from_body, (Box3){vec3_scale(corner, -1), corner});
        search_panels(&search);
        search_add_objects(&search);
    }
}

Transform nearby_body_placing(const Nearby *nearby, const NearBody *near, double ago) {
    Transform pose = movers_pose(nearby->movers, near->body, ago);
    return transform_chain(&pose, &nearby_visit(nearby, near->visit)->to_body);
}
