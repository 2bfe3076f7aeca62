/* A world with a player in it, and time. */
#pragma once

#include "engine/motion/player.h"
#include "engine/world/world.h"

typedef struct Game Game;

/* The most time that one call lets pass. */
enum { GAME_MOST_SECONDS = 600 };

/* Takes over the map. The player is at its start, and walks. */
Game *game_new(Map *map);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Puts the player, the movers and the time back to the beginning. The player walks. */
void game_restart(Game *game);

const Space *game_space(const Game *game);

/* Costs what the change touches. If the player's sector goes or no longer holds it, the player
 * moves to one that does, or else to the start. */
void game_apply(Game *game, const Change *change);

/* Puts the eye there, at rest and at size 1. Fails if the sector is missing or faulty, or does not
 * hold the point. */
bool game_place(Game *game, const char *sector, Vec3 eye, CameraAngles gaze, GError **error);

bool game_is_flying(const Game *game);
void game_set_flying(Game *game, bool is_flying);

/* Takes to flight and flies along the camera's axes, in no time: x is forward, y right and z up. */
void game_fly(Game *game, Vec3 way);

void game_turn(Game *game, CameraAngles by);

/* Returns the id of the object that it has set off, or NULL. */
const char *game_use(Game *game);

/* Lets time pass in whole ticks. What is left over counts towards the next. */
void game_advance(Game *game, const Controls *controls, double seconds);

/* All the work that collision has done, as nearby.h counts it. */
guint64 game_work(const Game *game);

/* The player after the last tick. */
const Player *game_player(const Game *game);

/* A moment to draw. */
typedef struct Snapshot {
    World *world; /* with its movers in place */
    Player player;
    double seconds;
} Snapshot;

/* The last tick. If `is_smooth`, it is up to a tick earlier instead, by as much as makes motion
 * even at any frame rate; the player's gaze is never late. */
Snapshot game_snapshot(Game *game, bool is_smooth);

/* The sectors that a player's body reaches into, as Visits. They last until the game is next used.
 */
const GArray *game_find_visits(Game *game, const Player *player);
