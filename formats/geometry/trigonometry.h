/* Sines and angles that are the same to the last bit everywhere. Each C library rounds its own in
 * its own way, and a walk carries every bit forward, so whatever play or a picture depends on uses
 * these. They are good to a few bits in the last place. */
#pragma once

#include "formats/geometry/vector.h"

/* The cosine and the sine, for an angle within an eighth of a turn of 0. vec2_from_degrees() takes
 * any angle. */
Vec2 trigonometry_cos_sin(double radians);

/* As atan2(y, x), for finite numbers. */
double trigonometry_atan2(double y, double x);
