/* Parts that pieces of several kinds have in common. */
#pragma once

#include "editor/kit/pieces/piece.h"

#include <glib/gi18n.h>

#define MIDDLE XY(0, 0)

/* Repeats a statement with `hand` as -1, the right, and 1, the left. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares `hand`. */
#define EACH_HAND(hand) for (int hand = -1; hand <= 1; hand += 2)

/* A leg in each corner of the box, tapering on its inner sides. */
void add_legs(Kit *kit, Box3 box, double thickness, const char *texture);

/* Legs, an apron and a top, which fill the box. */
void add_table(Kit *kit, Box3 box, const char *wood);

/* An upright cushion with its front edges bevelled, whose top is `lean` further back. */
void add_pillow(Kit *kit, Box3 box, double lean, double bevel, const char *cloth);

/* A board from `back` to `front`, whose top is an arc that rises `crown` to `height`. */
void add_crested_board(Kit *kit, Box3 box, double crown, const char *texture);

/* `count` doors side by side, with their handles in pairs. They fill the box. */
void add_doors(Kit *kit, Box3 box, int count, const char *texture, const char *picture);

/* A swan-necked tap that rises from `foot` and points forward. */
void add_tap(Kit *kit, Vec3 foot, double height, const char *metal);

/* A rounded mass of leaves. */
void add_foliage(Kit *kit, Vec3 centre, double radius, const char *texture);

void add_ball(Kit *kit, Vec3 centre, double radius, const char *texture);

/* A pointed, glowing flame that stands on `foot`. */
void add_flame(Kit *kit, Vec3 foot, double height);
