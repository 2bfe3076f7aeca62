/* A trim is a band that is tied to the floor or the ceiling. A skirting is one that starts exactly
 * at the floor, and a cornice one that ends exactly at the ceiling, where another band starts. */
#pragma once

#include "formats/map/draft.h"

/* Moves a private band up, with its picture. */
void band_raise(Band *band, double rise);

/* Moves the trims of a private shape that had the floor and the ceiling of `old`. Only level ones
 * are followed. Returns whether any moved. */
bool shape_move_trims(Shape *shape, const Shape *old);

/* The same for a sector that has been altered in the draft. */
void trims_follow_sector(Draft *draft, const Sector *old);
