/* What is done to a finished frame. Each only moves pixels or maps colours one for one, so a frame
 * of 256 colours stays within 256. */
#pragma once

#include "engine/render/frame.h"

#include <stdbool.h>

/* A gamma over 1 is brighter. `is_underwater` tints the frame as well. */
void effect_grade(Frame *frame, double gamma, bool is_underwater);

/* Fills `rippled`, a frame of the same size, with `frame` as seen through moving water. */
void effect_ripple(const Frame *frame, Frame *rippled, double seconds);
