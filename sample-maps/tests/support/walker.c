#include "sample-maps/tests/support/walker.h"

#include "engine/motion/game.h"

enum { MOST_SECONDS_A_LEG = 30 };

static Vec3 find_feet(const Player *player) {
    return vec3_add_scaled(player->centre, VEC3_UP, -player->hull.centre * player->size);
}

static bool walk_leg(Game *game, const WalkLeg *leg) {
    for (int tick = 0; tick < MOST_SECONDS_A_LEG * TICKS_PER_SECOND; tick++) {
        const Player *player = game_player(game);
        Vec3 feet = find_feet(player), way = vec3_subtract(leg->goal, feet);
        bool is_over_goal = hypot(way.x, way.y) < 4 * player->size;
        if (is_over_goal && fabs(way.z) < 3 && player->is_grounded && !leg->leaps)
            return !leg->room || g_str_equal(player->cell->sector->room, leg->room);
        game_turn(game, (CameraAngles){.yaw = degrees_from_radians(atan2(way.y, way.x)) -
                                              player->gaze.yaw});
        /* Slows down near the goal, so as not to swing round it. */
        double pace = is_over_goal ? 0 : MIN(1, 0.25 + hypot(way.x, way.y) / (48 * player->size));
        game_advance(game, &(Controls){.forward = pace}, TICK_SECONDS);
        if (leg->leaps && vec3_distance(feet, find_feet(game_player(game))) > 14)
            return true;
    }
    return false;
}

void assert_walks(Map *map, const WalkLeg *legs, int count) {
    g_autoptr(Game) game = game_new(map);
    for (int i = 0; i < count; i++) {
        const WalkLeg *leg = &legs[i];
        if (!walk_leg(game, leg)) {
            const Player *player = game_player(game);
            Vec3 feet = find_feet(player);
            g_test_fail_printf("leg %d, to %g, %g, ends at %.1f, %.1f, %.1f in %s", i, leg->goal.x,
                               leg->goal.y, feet.x, feet.y, feet.z,
                               player->cell->sector->record.id);
            return;
        }
    }
    g_assert_cmpfloat_with_epsilon(game_player(game)->size, 1, 1e-9);
}
