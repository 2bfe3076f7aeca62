/* How pieces relate to the outline that they were cut from. */
#pragma once

#include "formats/geometry/outline.h"

/* Whether the piece's wall is all or part of the whole's wall, in either direction. */
bool piece_wall_lies_on(const Outline *piece, int wall, const Outline *whole, int whole_wall);
