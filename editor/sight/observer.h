/* Where the Sight tool looks from: an eye and a window that have been placed, or the preview's
 * camera. */
#pragma once

#include "editor/sight/editor_camera.h"
#include "editor/sight/sight.h"

enum { OBSERVER_EYE, OBSERVER_FIRST_END, OBSERVER_SECOND_END, OBSERVER_POINT_COUNT };

typedef struct Observer {
    Vec2 points[OBSERVER_POINT_COUNT];
    bool is_placed;
    bool follows_camera;   /* in place of the points */
    bool starts_at_window; /* as it always does for an eye outside the map */
    double height;         /* of the eye, over the floor */
} Observer;

/* NULL if it is not placed, or follows a camera that is NULL. */
SightResult *observer_see(const Observer *observer, const Document *document,
                          const EditorCamera *camera);
