/* Copies a selection many times, along a line or round a circle. */
#pragma once

#include "editor/document/filter.h"
#include "editor/edit/geometry/placement.h"
#include "formats/map/draft.h"

enum { REPEAT_MOST = 256 };

typedef struct RepeatPattern {
    bool is_circle;
    Vec2 start;     /* a point of the original */
    Vec2 target;    /* where that goes in the last copy, or the circle's centre */
    int count;      /* with the original */
    double spacing; /* if not 0, there are as many as fit, this far apart along the way */
    double degrees; /* of the circle, counter-clockwise */
    bool turns;     /* copies turn with the circle */
    double rise;    /* of each over the last; with 0, things stand on whatever floor is there */
} RepeatPattern;

/* How many there will be, with the original: from 1 to REPEAT_MOST. */
int repeat_count(const RepeatPattern *pattern);

/* Takes the original, whose index is 0, to a copy. */
Placement repeat_placement(const RepeatPattern *pattern, int index);

/* Returns the items and their copies, or NULL if any copy has no place. Copies of rooms cut into
 * those that the filter lets through, as pasted ones do. */
Selection *edit_repeat(Draft *draft, const Selection *items, const RepeatPattern *pattern,
                       const ViewFilter *filter, GError **error);
