/* Where sight is taken from: an eye and a window that have been placed, or the preview's camera. */
#pragma once

#include "editor/sight/eye.h"
#include "editor/sight/sight.h"

enum { LOOKOUT_EYE, LOOKOUT_FIRST_END, LOOKOUT_SECOND_END, LOOKOUT_POINT_COUNT };

typedef struct Lookout {
    Vec2 points[LOOKOUT_POINT_COUNT];
    bool is_placed;
    bool follows_camera;   /* in place of the points */
    bool starts_at_window; /* as it always does for an eye outside the map */
    double height;         /* of the eye, over the floor */
} Lookout;

/* NULL if it is not placed, or follows a camera that is NULL. */
Sight *lookout_see(const Lookout *lookout, const Document *document, const Eye *camera);
