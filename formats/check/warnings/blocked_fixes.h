/* The ways past an obstacle, for blocked.c. */
#pragma once

#include "formats/check/inspection.h"
#include "formats/check/walker.h"

/* Offers the fix that suits the obstacle, if one does. */
void blocked_offer_fix(Finding *finding, const Opening *opening, Obstacle obstacle);
