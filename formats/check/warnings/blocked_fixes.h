/* The ways past a blockage, for blocked.c. */
#pragma once

#include "formats/check/check_context.h"
#include "formats/check/walkability.h"

/* Offers the fix that suits the blockage, if one does. */
void blocked_offer_fix(ProblemDetails *details, const Opening *opening, Blockage blockage);
