/* What the parts of a gathering share: nearby.c follows sectors, nearby_objects.c takes in what
 * stands in them, and both add obstacles through nearby_obstacles.c. */
#pragma once

#include "engine/motion/nearby.h"

/* A polygon of more points than this is first cut down to what is within reach. */
enum { LARGE_POLYGON = 16 };

typedef struct RankedBody {
    const Body *body;
    double distance;
} RankedBody;

typedef struct Search {
    Nearby *nearby;
    PlayerExtent reach;
    Gathering gathering;
    /* Sectors and objects each have a budget of this size, so that neither starves the other. */
    guint64 budget;
    guint64 start_work, object_work;
    /* The visit in hand. */
    guint index;
    NearbyCell visit;
    Box3 box; /* holds the reach, in that sector's space */
} Search;

/* Takes a polygon of the visit in hand into player space. The sectors past a non-Euclidean portal
 * may wind back to this side of it, where they are not, so it is cut off at each such portal on the
 * way. */
Polygon search_to_player_space(Search *search, Polygon polygon);

/* `polygon` and the obstacle's plane are in the space of the visit in hand. */
void search_add_obstacle(Search *search, Obstacle obstacle, Polygon polygon);

/* Takes in the objects of the visit in hand. */
void search_add_objects(Search *search);

/* An object that reaches through an opening is cut off there unless the opening is a plain two-way
 * one. The cut is then a face of the object, as the body meets it from this side. */
void search_add_cuts(Search *search, const FacePiece *piece);
