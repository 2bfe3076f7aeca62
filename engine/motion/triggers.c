#include "engine/motion/triggers.h"

#include "formats/geometry/tolerance.h"

/* Something is ahead if it is within about 70 degrees of the player's heading. */
static const double least_cosine_ahead = 0.35;

enum {
    WORK_A_TICK = NEARBY_BUDGET / 2,
    MEASURING_BUDGET = 16 * NEARBY_BUDGET, /* for the distances to the movers that are found */
    MOST_APPROACHED = 1 << 14,
};

typedef struct Candidate {
    const Body *body;
    double rank; /* the lowest is tried first */
} Candidate;

/* The point of a placed solid that is nearest to `point`. */
static Vec3 nearest_point(const Solid *solid, const Transform *placing, Vec3 point) {
    Transform back = transform_invert(placing);
    Vec3 local = transform_point(&back, point), nearest = local;
    double least = INFINITY;
    for (int i = 0; i < solid->face_count; i++) {
        const Face *face = &solid->faces[i];
        if (face->polygon.count == 0 || plane_distance(face->plane, local) >= 0)
            continue;
        Vec3 on_face = polygon_nearest_point(&face->polygon, face->plane.normal, local);
        if (vec3_distance(on_face, local) < least) {
            least = vec3_distance(on_face, local);
            nearest = on_face;
        }
    }
    return transform_point(placing, nearest);
}

/* From the player's skin to a point of player space; negative inside the body's sides. */
static double gap_to(const Player *player, Vec3 point) {
    double half_height = player->is_standing ? player->hull.centre : player->hull.radius;
    double out = vec2_length(vec3_to_plan(point)) - player->hull.radius,
           up = fabs(point.z) - half_height;
    return up > TOLERANCE_ON ? vec2_length((Vec2){fmax(0, out), up}) : out;
}

/* Whether the player is within a mover's reach. `towards` is the way to it, in player space. */
static bool is_within_reach(Nearby *nearby, const Player *player, const NearBody *near,
                            Vec3 *towards) {
    const Transform *at_rest = &nearby_visit(nearby, near->visit)->to_player;
    Transform now = nearby_body_placing(nearby, near, 0);
    nearby->work += body_pose_work(near->body) + 6 * (guint)near->body->solid->face_count;
    Vec3 to_rest = nearest_point(near->body->solid, at_rest, (Vec3){0});
    Vec3 to_now = nearest_point(near->body->solid, &now, (Vec3){0});
    *towards = vec3_length(to_rest) < vec3_length(to_now) ? to_rest : to_now;
    return gap_to(player, *towards) <=
           near->body->object->motion->reach * transform_scale(at_rest) + 1.0 / 16;
}

static void survey(const Movers *movers, Nearby *nearby, const Player *player, Trigger trigger) {
    double reach = movers_longest_reach(movers, trigger) / player->size + 1;
    Hull hull = player->hull;
    nearby_gather(nearby, player,
                  (PlayerExtent){reach + hull.radius, reach + MAX(hull.centre, hull.radius)},
                  GATHER_TRIGGERS);
    nearby_set_budget(nearby, MEASURING_BUDGET);
}

/* Standing on one piece of a lift is riding all of it. */
static bool is_riding(const Player *player, const Body *body) {
    const Motion *ridden = player->ground ? player->ground->object->motion : NULL;
    return player->ground == body ||
           (ridden && ridden->group && g_strcmp0(ridden->group, body->object->motion->group) == 0);
}

/* Spares the search for the nearest point, where the reach is long. */
static bool is_well_within_reach(const Nearby *nearby, const NearBody *near) {
    return vec3_distance(near->body->solid->centre, nearby_visit(nearby, near->visit)->centre) <=
           near->body->object->motion->reach;
}

static void find_approached(Approach *approach, Movers *movers, Nearby *nearby,
                            const Player *player) {
    guint64 before = nearby->work;
    survey(movers, nearby, player, TRIGGER_NEAR);
    g_ptr_array_set_size(approach->bodies, 0);
    for (guint i = 0; i < nearby->bodies->len && approach->bodies->len < MOST_APPROACHED &&
                      !nearby_is_spent(nearby);
         i++) {
        const NearBody *near = nearby_body(nearby, i);
        Vec3 towards;
        if (near->body->object->motion->trigger == TRIGGER_NEAR &&
            (is_well_within_reach(nearby, near) || is_within_reach(nearby, player, near, &towards)))
            g_ptr_array_add(approach->bodies, (void *)near->body);
    }
    approach->ticks_left = 1 + (nearby->work - before) / WORK_A_TICK;
}

void triggers_approach(Approach *approach, Movers *movers, Nearby *nearby, const Player *player) {
    if (movers_longest_reach(movers, TRIGGER_NEAR) < 0)
        return;
    if (approach->ticks_left == 0)
        find_approached(approach, movers, nearby, player);
    approach->ticks_left--;
    for (guint i = 0; i < approach->bodies->len; i++) {
        const Body *body = approach->bodies->pdata[i];
        movers_approach(movers, body, is_riding(player, body));
    }
}

static int compare_candidates(const void *a, const void *b) {
    double first = ((const Candidate *)a)->rank, second = ((const Candidate *)b)->rank;
    return (first > second) - (first < second);
}

const Body *triggers_use(Movers *movers, Nearby *nearby, const Player *player) {
    survey(movers, nearby, player, TRIGGER_USE);
    Camera facing = player_facing(player);
    Vec2 heading = vec2_from_degrees(camera_angles(&facing).yaw);
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    /* It is used once, not in each tick, so it can afford more. */
    nearby_set_budget(nearby, 8 * (guint64)MEASURING_BUDGET);
    for (guint i = 0; i < nearby->bodies->len && !nearby_is_spent(nearby); i++) {
        const NearBody *near = nearby_body(nearby, i);
        Vec3 towards;
        if (near->body->object->motion->trigger != TRIGGER_USE ||
            !is_within_reach(nearby, player, near, &towards))
            continue;
        Vec2 level = vec3_to_plan(towards);
        bool is_ahead = vec2_dot(vec2_unit(level), heading) >= least_cosine_ahead;
        bool is_over_or_under = vec2_length(level) < player->hull.radius * 15 / 16;
        Candidate candidate = {near->body, is_over_or_under ? INFINITY : gap_to(player, towards)};
        if (is_ahead || is_over_or_under)
            g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);
    for (guint i = 0; i < candidates->len; i++) {
        const Body *body = g_array_index(candidates, Candidate, i).body;
        if (movers_use(movers, body))
            return body;
    }
    return NULL;
}
