/* Markers, lights and objects: the records that stand in a sector. */
#pragma once

#include "formats/check/inspection.h"

/* Whether it is outside its sector. False if that cannot be told, for a fault in either. */
bool occupant_is_outside(const Space *space, const void *record);

/* Offers to name the sector that it is really in, or else to move it into its own, or else to
 * remove it. */
void occupant_offer_fix(const Space *space, Finding *finding);
