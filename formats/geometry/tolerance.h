/* Every tolerance of the format, in map units. */
#pragma once

/* A point this near a line or a plane is on it. */
#define TOLERANCE_ON (1.0 / 256)

/* An opening narrower than this is empty, and an overlap this narrow is none. */
#define TOLERANCE_NARROW (1.0 / 128)

/* Differences that only rounding can have made. */
#define TOLERANCE_ROUNDING 1e-7
