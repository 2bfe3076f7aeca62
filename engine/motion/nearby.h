/* The sectors that the player's body reaches through openings, and what is solid in them, all laid
 * out in body space. It costs what is near, whatever the size of the map. */
#pragma once

#include "engine/motion/movers.h"
#include "engine/motion/obstacle.h"
#include "engine/motion/panels.h"
#include "engine/motion/player.h"

/* The longest step that is taken on one gathering, in body units. A short one keeps out of the
 * gathering whatever lies beyond an opening that the body does not really reach. */
#define NEARBY_STEP 4.0

/* A ball or an upright cylinder around the player's centre, in body units. */
typedef struct Reach {
    double radius;
    double half_height; /* 0 for a ball */
} Reach;

/* A sector, once for each different place in which portals put it. */
typedef struct Visit {
    const Cell *cell;
    Transform to_body;
    Plane entrance; /* of the opening that led to it, in body space, facing back */
    int from;       /* the visit that it was reached from */
    int warp;       /* the last visit on the way here, itself included, that a warp led to; or -1 */
    int next;       /* the next visit in its hash chain, or -1 */
} Visit;

/* An object, once for each visit. */
typedef struct NearBody {
    const Body *body;
    guint visit;
} NearBody;

enum { NEARBY_CHAINS = 64 };

/* Read the members freely. They last until the next gathering or change. */
typedef struct Nearby {
    const Space *space;
    const Movers *movers;
    Panels *panels;
    GArray *visits; /* the player's own sector is the first */
    GArray *bodies; /* of NearBody: movers in those sectors, and still objects within reach */
    ObstacleList obstacles;
    ObstacleList slices; /* scratch for slide.c */
    Clipper clipper;
    int chains[NEARBY_CHAINS];
    guint64 work; /* counts what has been looked at, so that a caller can bound its time */
} Nearby;

Nearby *nearby_new(const Space *space, const Movers *movers);
void nearby_free(Nearby *nearby);

/* Finds the visits, the bodies and the obstacles. */
void nearby_gather(Nearby *nearby, const Player *player, Reach reach);

/* Finds only the visits and the movers. */
void nearby_survey(Nearby *nearby, const Player *player, Reach reach);

/* How far the centre is from any object or passable opening of its own sector, in body units. */
double nearby_free_room(Nearby *nearby, const Player *player);

static inline const Visit *nearby_visit(const Nearby *nearby, guint index) {
    return &g_array_index(nearby->visits, Visit, index);
}

static inline const NearBody *nearby_body(const Nearby *nearby, guint index) {
    return &g_array_index(nearby->bodies, NearBody, index);
}

/* From an object at rest to body space, as the object was `ago` seconds before now. */
Transform nearby_body_placing(const Nearby *nearby, const NearBody *near, double ago);
