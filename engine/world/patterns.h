/* What a surface with no texture shows. */
#pragma once

#include "formats/texture/image.h"

/* The first three are numbered as FacePart is. */
typedef enum { PATTERN_WALL, PATTERN_FLOOR, PATTERN_CEILING, PATTERN_SKY, PATTERN_COUNT } Pattern;

Image *pattern_paint(Pattern pattern);

/* For a map that has no palette: ramps of the patterns' colours. */
Palette pattern_palette(void);
