/* Scenes with far more of one thing than any real map has, for the budgets of drawing and walking.
 * Each is valid and has the stock textures. The same size gives the same map. */
#pragma once

#include "formats/map/map.h"

/* That many six-sided objects, which all intersect. */
Map *scene_pile(int objects);

/* A line of that many sectors, with a pile of 100 objects in each. */
Map *scene_piles(int sectors);

/* A room with that many small blocks on its floor; and the same with four mirrors for walls. */
Map *scene_plainbox(int objects);
Map *scene_mirrorbox(int objects);

/* A large hall with that many blocks, which never stop moving. */
Map *scene_movers(int objects);

/* That many objects with the most sides that the format allows, in a room of as many. */
Map *scene_round(int objects);

/* A dim hall with that many lights, and ten blocks. */
Map *scene_lights(int lights);

/* A line of that many sectors, one unit long, with bars across each opening. */
Map *scene_veils(int sectors);

/* A cube of that side, each of whose faces leads to the opposite one. */
Map *scene_cubeloop(int side);

/* A room that many hundredths of a unit long, whose two ends are linked. */
Map *scene_thinloop(int hundredths);
