/* Small maps and short plays for the tests of motion. */
#pragma once

#include "engine/motion/game.h"
#include "formats/tests/support/fixtures.h"

/* Pieces of a map's JSON. A box's walls run south, east, north and west. */
#define BOX(west, south, east, north, low, high)                                                   \
    "'outline':[[" #west "," #south "],[" #east "," #south "],[" #east "," #north "],[" #west      \
    "," #north "]],'floor':[{'z':" #low "}],'ceiling':[{'z':" #high "}]"
#define ENDS(from, from_face, to, to_face)                                                         \
    "'from':{'sector':'" from "','face':'" from_face "'},'to':{'sector':'" to "','face':'" to_face \
    "'}"
#define EASTWARD(from, to) "'kind':'normal'," ENDS(from, "wall:1", to, "wall:3")
#define WARP(from, from_face, to, to_face)                                                         \
    "'kind':'non-euclidean'," ENDS(from, from_face, to, to_face)

static inline void play_place(Game *game, const char *sector, Vec3 eye, double yaw) {
    g_assert_true(game_place(game, sector, eye, (CameraAngles){.yaw = yaw}, NULL));
}

static inline Game *play_start(const char *members, const char *sector, Vec3 eye) {
    Game *game = game_new(fixture_map(members));
    play_place(game, sector, eye, 0);
    return game;
}

static inline void play_change(Game *game, const char *json) {
    g_autoptr(Change) change = fixture_change(json);
    game_apply(game, change);
}

static inline Camera play_eye(const Game *game) {
    return player_camera(game_player(game));
}

static inline void play_wait(Game *game, double seconds) {
    game_advance(game, &(Controls){0}, seconds);
}

/* Walks ahead, and then stands until it has come to rest. */
static inline void play_walk(Game *game, double seconds) {
    game_advance(game, &(Controls){.forward = 1}, seconds);
    play_wait(game, 1);
}

#define ASSERT_SECTOR(game, name) g_assert_cmpstr(play_eye(game).cell->sector->record.id, ==, name)
#define ASSERT_NEAR(a, b) g_assert_cmpfloat_with_epsilon(a, b, 0.02)
#define ASSERT_EYE(game, name, east, north, up)                                                    \
    do {                                                                                           \
        ASSERT_SECTOR(game, name);                                                                 \
        ASSERT_NEAR(play_eye(game).at.x, east);                                                    \
        ASSERT_NEAR(play_eye(game).at.y, north);                                                   \
        ASSERT_NEAR(play_eye(game).at.z, up);                                                      \
    } while (0)

/* Two rooms side by side, with `more` added to the portal between them. */
#define TWO_ROOMS(more)                                                                            \
    "'sectors':{'a':{" BOX(0, 0, 256, 128, 0, 128) "},'b':{" BOX(                                  \
        256, 0, 512, 128, 0, 128) "}},"                                                            \
                                  "'portals':{'p':{" EASTWARD("a", "b") more "}}"

/* One room whose east wall leads to its west wall, with `more` added to that portal. */
#define LOOP(more)                                                                                 \
    "'sectors':{'a':{" BOX(0, 0, 256, 128, 0, 128) "}},"                                           \
                                                   "'portals':{'p':{" WARP("a", "wall:1", "a",     \
                                                                           "wall:3") more "}}"
