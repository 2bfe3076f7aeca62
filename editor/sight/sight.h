/* What an eye sees through portals, worked out in three dimensions and laid on the plan. Objects
 * and veils hide nothing. It lasts until the map next changes. */
#pragma once

#include "editor/sight/footprint.h"
#include "formats/map/space.h"

/* Nearer beams are followed first, and the rest are dropped at these limits. A clip is one polygon
 * against one plane. */
enum { SIGHT_MOST_BEAMS = 1024, SIGHT_MOST_CLIPS = 400000 };

/* The part of a sector that is seen through one chain of portals. */
typedef struct Beam {
    const Cell *cell;
    PortalKind last_warp; /* the last mirror or non-Euclidean portal; PORTAL_NORMAL for none */
    Outline area;
    GArray *rays;  /* Traces: its edges that run away from the eye */
    GArray *walls; /* Traces: the solid wall that it falls on */
} Beam;

typedef struct Sight {
    GArray *beams;
    /* Openings, nearest first, and again each time a mirror or a loop shows one. No seams. */
    GPtrArray *used;
    GPtrArray *unused; /* the other portals' Openings in the sectors that are seen */
    bool is_cut_short;
} Sight;

/* Where sight begins. */
typedef struct SightSource {
    const Cell *cell; /* sound */
    Vec3 eye;
    /* In the cell, and looked through from an eye that may be anywhere. If it is empty, the eye is
     * in the cell and sees what is on the inner side of the planes with these normals. */
    Polygon window;
    Vec3 normals[4];
    int normal_count;
} SightSource;

Sight *sight_new(const SightSource *sources, guint count);
void sight_free(Sight *sight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sight, sight_free)
