/* Tilts and folds the floors and ceilings of rooms. */
#pragma once

#include "editor/edit/geometry/scope.h"
#include "formats/map/draft.h"

typedef enum {
    SLOPE_RAMP,  /* the floor rises along the direction */
    SLOPE_SHED,  /* so does the ceiling */
    SLOPE_GABLE, /* a ridge runs along it */
    SLOPE_VAULT, /* so does the crown of half an ellipse */
    SLOPE_FLAT,  /* floor and ceiling are level again */
} SlopeKind;

typedef struct SlopeOptions {
    SlopeKind kind;
    Vec2 direction;
    double rise; /* across the whole of the sectors, from their lowest floor or ceiling */
    int facets;  /* of a vault */
} SlopeOptions;

/* Gives an array of Sectors one slope. A ramp leaves alone any that stand higher than the rest or
 * lower, such as platforms. */
bool edit_slope(Draft *draft, const GPtrArray *sectors, SlopeOptions slope, GError **error);

/* Makes a floor, which must be one plane, a ramp between the floors beyond its two ends along
 * `direction`. Returns false, and does nothing, unless there are two and they differ. */
bool edit_fit_ramp(Draft *draft, EditScope scope, const GPtrArray *sectors, Vec2 start,
                   Vec2 direction);

/* Leaves one level plane, with the surface of the first. */
void caps_make_level(CapList *caps, double z);
