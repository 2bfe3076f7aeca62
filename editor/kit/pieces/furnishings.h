/* Things to put in rooms and gardens, at life size. Those that belong against a wall have their
 * backs at the stance; the others are centred on it. */
#pragma once

#include "editor/kit/build/kit.h"

/* fittings.c */

/* On a wall, at eye height. See paint_sign() for the text. */
void fit_sign(Kit *kit, Stance stance, const char *text);

/* The same on two posts. */
void fit_signpost(Kit *kit, Stance stance, const char *text);

/* Its lower edge is at the stance. */
void fit_painting(Kit *kit, Stance stance, double width, const char *picture);

void fit_sconce(Kit *kit, Stance stance);

/* The stance is at the lamps, and the chain runs up `drop` from there. */
void fit_chandelier(Kit *kit, Stance stance, double drop);
void fit_pendant(Kit *kit, Stance stance, double drop);

void fit_column(Kit *kit, Stance stance, double height, const char *stone);
void fit_pilaster(Kit *kit, Stance stance, double height, const char *stone);
void fit_fireplace(Kit *kit, Stance stance);

/* Two leaves in the middle of a gap, which slide apart when the player comes near. */
void fit_sliding_doors(Kit *kit, Stance stance, Gap gap, const char *group);

/* A square platform that rises from the floor and sinks again. */
void fit_lift(Kit *kit, Stance stance, double side, double rise);

/* A turning jewel over a pedestal. */
void fit_sculpture(Kit *kit, Stance stance);

/* furniture.c */

void fit_rug(Kit *kit, Stance stance, double length, double width);
void fit_sofa(Kit *kit, Stance stance, double width, const char *cloth);
void fit_chair(Kit *kit, Stance stance, const char *cloth);
void fit_table(Kit *kit, Stance stance, Vec3 size);

/* A table with `pairs` of chairs along it. */
void fit_dining_table(Kit *kit, Stance stance, int pairs, const char *cloth);

void fit_bookcase(Kit *kit, Stance stance, double width, double height);
void fit_bed(Kit *kit, Stance stance, double width, const char *cloth);
void fit_wardrobe(Kit *kit, Stance stance);

/* Cupboards under a marble top. */
void fit_counter(Kit *kit, Stance stance, double width);

void fit_stove(Kit *kit, Stance stance);
void fit_bath(Kit *kit, Stance stance);
void fit_barrel(Kit *kit, Stance stance);

/* A lamp with a shade, on a stem of that height. */
void fit_lamp(Kit *kit, Stance stance, double height);

/* garden.c */

void fit_tree(Kit *kit, Stance stance, double height);
void fit_cypress(Kit *kit, Stance stance, double height);
void fit_bush(Kit *kit, Stance stance, double radius);
void fit_potted_plant(Kit *kit, Stance stance);
void fit_bench(Kit *kit, Stance stance);
void fit_fountain(Kit *kit, Stance stance);

/* Paving that runs forward from the stance. */
void fit_path(Kit *kit, Stance stance, double length, double width);

/* Daylight, from high over the stance. */
void fit_sun(Kit *kit, Stance stance, double brightness);

/* A faceted hump, gentle enough to walk over if it is much wider than it is high. */
void fit_mound(Kit *kit, Stance stance, double radius, double height, const char *texture);

/* A tiled roof, with gables of `wall`, over a box whose middle is at the stance. Its ridge runs
 * forward. */
void fit_roof(Kit *kit, Stance stance, Vec3 size, const char *wall);
