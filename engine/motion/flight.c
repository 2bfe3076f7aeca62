#include "engine/motion/flight.h"

#include "engine/motion/slide.h"
#include "engine/motion/travel.h"
#include "formats/geometry/tolerance.h"

/* The default player's, in player units and seconds. */
static const double flying_speed = 240, hurrying_speed = 720, response = 10, easing_speed = 120;

/* Longer steps than this would lose the precision that a sweep needs. */
static const double longest_step = 1 << 14;

/* Finds that a move has come back to where it was, by Brent's method: it compares each step with
 * one kept from earlier, which is renewed after twice as many steps each time. */
typedef struct Laps {
    Player kept;
    Vec3 direction;
    double flown; /* since then */
    guint64 steps;
} Laps;

static Slide gather_ball(const Player *player, Nearby *nearby, double step) {
    nearby_gather(nearby, player, (PlayerExtent){.radius = player->hull.radius + step},
                  GATHER_OBSTACLES);
    return slide_ball(nearby);
}

/* Returns what is left of the move once all whole laps are taken out of it. */
static double skip_laps(Laps *laps, const Player *player, Vec3 direction, double left) {
    const Player *kept = &laps->kept;
    if (kept->cell == player->cell && fabs(kept->size / player->size - 1) < TOLERANCE_ROUNDING &&
        vec3_distance(kept->centre, player->centre) < TOLERANCE_ROUNDING &&
        vec3_distance(laps->direction, direction) < TOLERANCE_ROUNDING &&
        vec3_distance(player_facing(kept).up, player_facing(player).up) < TOLERANCE_ROUNDING)
        return fmod(left, laps->flown);
    laps->steps++;
    if ((laps->steps & (laps->steps - 1)) == 0)
        *laps = (Laps){*player, direction, 0, laps->steps};
    return left;
}

static double find_free_step(const Player *player, Nearby *nearby, double most) {
    double radius = player->hull.radius;
    return fmin(most, travel_find_free_room(player, nearby, most + radius + 1) - radius);
}

void flight_move(Player *player, Nearby *nearby, Vec3 way) {
    Vec3 direction = vec3_unit(way);
    Laps laps = {0};
    for (double left = vec3_length(way); left > 0;) {
        /* Far from openings and objects there are only the sector's own planes to slide along. */
        double step = MIN(left, NEARBY_STEP);
        if (left > NEARBY_STEP)
            step = fmax(step, find_free_step(player, nearby, fmin(left, longest_step)));
        Slide slide = gather_ball(player, nearby, step);
        slide_move(&slide, vec3_scale(direction, step));
        player->velocity = slide_deflect(&slide, player->velocity);
        Trace trace = travel_move(player, nearby, slide.at);
        if (trace.teleporter || nearby_is_spent(nearby) ||
            vec3_length(slide.at) * trace.ray.share < TOLERANCE_ROUNDING)
            return;
        if (trace.ray.recursion > 0)
            direction = vec3_unit(transform_direction(&trace.ray.transform, direction));
        laps.flown += step;
        left = skip_laps(&laps, player, direction, left - step);
    }
}

static Vec3 wished_velocity(const Player *player, const Controls *controls) {
    Camera facing = player_facing(player);
    Vec3 wish = vec3_scale(player_tilt_direction(player, VEC3_UP),
                           controls->up + controls->jump - controls->crouch);
    wish = vec3_add_scaled(wish, facing.forward, controls->forward);
    wish = vec3_add_scaled(wish, facing.right, controls->right);
    return vec3_scale(wish, player_pace(player, controls->run ? hurrying_speed : flying_speed) /
                                MAX(1, vec3_length(wish)));
}

void flight_tick(Player *player, Nearby *nearby, const Controls *controls) {
    Vec3 wish = wished_velocity(player, controls);
    player->velocity = vec3_between(player->velocity, wish, response * TICK_SECONDS);
    /* A camera that is left alone stays exactly as it was placed. */
    if (vec3_length(wish) > 0) {
        player_right(player);
        Slide slide = gather_ball(player, nearby, NEARBY_STEP);
        slide_push_out(&slide, false, easing_speed * TICK_SECONDS, player->velocity);
        travel_move(player, nearby, slide.at);
        if (player->has_teleported)
            return;
    } else if (vec3_length(player->velocity) < 1) {
        player->velocity = (Vec3){0};
    }
    flight_move(player, nearby, vec3_scale(player->velocity, TICK_SECONDS));
}

void flight_yield(Player *player, Nearby *nearby, double most) {
    Slide slide = gather_ball(player, nearby, most);
    slide_push_out(&slide, true, most, (Vec3){0});
    travel_move(player, nearby, slide.at);
}

double flight_depth_in_movers(const Player *player, Nearby *nearby) {
    Slide slide = gather_ball(player, nearby, 0);
    return slide_find_overlap(&slide, true).depth;
}
