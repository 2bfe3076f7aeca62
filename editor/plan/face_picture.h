/* Draws a face head-on and textured, with its openings and their measures. */
#pragma once

#include "editor/edit/geometry/face_frame.h"
#include "editor/plan/plan.h"

/* The scene's viewport and overlay are in the face's coordinates, and it must have a cache.
 * `plan_textures` is from plan_textures_new(). */
void face_picture_draw(cairo_t *cairo, const PlanScene *scene, const FaceFrame *frame,
                       GHashTable *plan_textures);
