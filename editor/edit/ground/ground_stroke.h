/* One stroke of a brush over a room's ground. What it does depends on where the brush has been, and
 * not on how long it stayed. The ground is kept gentle enough to walk on, leaves the player's
 * height under the ceiling, and comes down to the floor at each way out of the room. */
#pragma once

#include "formats/map/draft.h"
#include "formats/map/space.h"

typedef enum { GROUND_RAISE, GROUND_LOWER, GROUND_SMOOTH, GROUND_ROUGHEN } GroundEffect;

typedef struct GroundBrush {
    GroundEffect effect;
    double radius;
    double height;    /* the most that one stroke adds or takes away */
    double cell_size; /* for a room that has no ground yet */
} GroundBrush;

typedef struct GroundStroke GroundStroke;

/* Begins at a place in the sector, and keeps to its room. */
GroundStroke *ground_stroke_new(const Space *space, const Sector *sector, GroundBrush brush,
                                Vec2 place);
void ground_stroke_free(GroundStroke *stroke);

/* Draws the brush on in a straight line. Returns whether the stroke does more for it. */
bool ground_stroke_extend(GroundStroke *stroke, Vec2 place);

/* Makes the whole stroke so far, in a draft of the map as it was when the stroke began. Returns
 * false if it changes nothing. */
bool edit_apply_ground_stroke(Draft *draft, GroundStroke *stroke);
