/* Takes a point along a straight line, from sector to sector. Every move of the player's centre is
 * a journey, so whatever the collider decides, the centre never leaves its sector. */
#pragma once

#include "formats/map/space.h"

typedef struct Journey Journey;

struct Journey {
    const Cell *cell;
    Vec3 at;
    double size; /* of the traveller */
    /* The one-way opening that led into `cell`, or NULL. */
    const Opening *arrival;
    /* May go back through `arrival`: for an eye that trails behind the centre. */
    bool may_retreat;
    /* If set, it is asked about the way across each sector, and may end the journey before it. */
    bool (*is_blocked)(const Journey *journey, Vec3 way, void *data);
    void *data;

    /* Results. */
    bool is_one_way;           /* has crossed a one-way portal */
    bool is_warped;            /* has crossed a non-Euclidean portal */
    Transform warp;            /* from the start's space to the end's, if `is_warped` */
    const Opening *teleporter; /* the one that it has stopped on, or NULL */
    double share;              /* how much of the way it went, from 0 to 1 */
    guint64 work;              /* as Nearby counts it */
};

/* Goes until the way is done, or up to a solid face or a teleporter. A journey that ends exactly on
 * a portal has not crossed it. Objects are not in its way. One that crosses thousands of portals
 * ends early. */
void journey_go(Journey *journey, Vec3 way);

/* Whether a traveller of this size may go through. */
bool opening_admits(const Opening *opening, double size);

/* The point, if it is in the cell, or else one that is on the way from it to the cell's middle. */
Vec3 cell_confine(const Cell *cell, Vec3 point);
