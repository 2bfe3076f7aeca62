/* A wall as the plan sees it: a row of stretches, each solid or under one opening. */
#pragma once

#include "editor/edit/wall.h"
#include "formats/map/space.h"

/* Lasts until the next change. */
typedef struct Stretch {
    Wall wall;
    double from, to;        /* distances along the wall */
    const Opening *opening; /* NULL where the wall is solid */
} Stretch;

static inline Vec2 stretch_start(const Stretch *stretch) {
    return wall_point(stretch->wall, stretch->from);
}
static inline Vec2 stretch_end(const Stretch *stretch) {
    return wall_point(stretch->wall, stretch->to);
}
static inline Vec2 stretch_middle(const Stretch *stretch) {
    return wall_point(stretch->wall, (stretch->from + stretch->to) / 2);
}

/* The stretch that an opening in a wall covers. */
Stretch stretch_of_opening(const Opening *opening);

/* Appends the stretches of all the cell's walls, in order, to an array of Stretches. */
void cell_find_stretches(const Cell *cell, GArray *stretches);

/* How far the opening's lowest point is over the floor of the wall that it is in. */
double opening_sill(const Opening *opening);

/* Whether it only joins two pieces of one room. Accepts NULL. */
bool opening_is_seam(const Opening *opening);
