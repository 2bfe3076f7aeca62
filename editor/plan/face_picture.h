/* Draws a face head-on and textured, with its openings and their measures. */
#pragma once

#include "editor/edit/flat.h"
#include "editor/plan/plan.h"

/* The scene's viewport and overlay are in the face's flat points, and it must have a cache.
 * `swatches` is from swatches_new(). */
void face_picture_draw(cairo_t *cairo, const PlanScene *scene, const Flat *flat,
                       GHashTable *swatches);
