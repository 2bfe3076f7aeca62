/* Where the player can walk, without jumping or crouching. It is judged opening by opening, and
 * gives the player the benefit of any doubt: what it calls blocked is blocked. */
#pragma once

#include "formats/check/routes.h"

typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_NARROW,
    OBSTACLE_LOW,
    OBSTACLE_STEP,
    OBSTACLE_SLOPE,
    OBSTACLE_OBJECT
} ObstacleKind;

typedef struct Obstacle {
    ObstacleKind kind;
    double measure;       /* the opening's width or height, or its rise from the floor */
    double limit;         /* the least, or for a step the most, that the player manages there */
    const Object *object; /* that is in the way */
} Obstacle;

typedef struct Walk {
    bool *is_walked;     /* for each cell: the player can get there from the start */
    bool *is_open;       /* for each link: the player gets to it and through it */
    Obstacle *obstacles; /* for each link that the player gets to */
} Walk;

/* The routes must have a start. */
Walk walk_routes(const Routes *routes);
void walk_clear(Walk *walk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, walk_clear)

/* Whether a sound cell fits between two upright planes that are less than `width` apart. */
bool cell_is_narrower(const Cell *cell, double width);

/* The left and right ends of an upright polygon's extent, both at its lowest height. */
void polygon_find_foot(const Polygon *polygon, Vec3 normal, Vec3 *left, Vec3 *right);
