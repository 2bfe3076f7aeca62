/* What is under a walker's feet and over its head. Heights are in player space. */
#pragma once

#include "engine/motion/nearby.h"

/* Heights this near to each other are the same. */
#define GROUND_SLOP (1.0 / 128)

typedef struct Ground {
    double floor;   /* the lowest that the feet can be; minus infinity over a drop */
    double ceiling; /* the highest that the head can be; infinity under nothing */
    /* The floor is too steep to stand on. It meets the body at the knee, as a wall does. */
    bool is_steep;
    Vec3 normal;
    const Body *ground;        /* the object that the floor is part of, or NULL */
    const Opening *teleporter; /* one that the feet are on when they are on the floor */
} Ground;

/* For a walker at `at`, among the obstacles last gathered. The floor is the highest thing under its
 * disc that is no higher than its centre, so it bridges gaps and stands on the edges of things. */
Ground ground_find(Nearby *nearby, Vec2 at);
