/* Markers, lights and objects: the records that stand in a sector. */
#pragma once

#include "formats/check/check_context.h"

/* Whether it is outside its sector. False if that cannot be told, for a fault in either. */
bool placement_is_outside(const Space *space, const void *record);

/* Offers to name the sector that it is really in, or else to move it into its own, or else to
 * remove it. */
void placement_offer_fix(const Space *space, ProblemDetails *details);
