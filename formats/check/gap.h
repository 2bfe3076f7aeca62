/* Faces of two sectors that meet, or miss each other by a hair. */
#pragma once

#include "formats/check/check_context.h"

/* The part of `near` that `far` faces from under NEIGHBOUR_GAP away; empty if there is none. `gap`
 * receives the greatest distance between them, which is positive where the sectors overlap. */
Polygon gap_measure(const Face *near, const Face *far, double *gap);

/* Makes `face` of the problem's sector meet `other_face` of its other one, and links them. For a
 * normal portal, the two are its ends. */
extern const Fix fix_close_gap;
