/* The Select tool's modes. */
#pragma once

typedef enum {
    SELECT_ROOMS,
    SELECT_SECTORS,
    SELECT_CORNERS,
    SELECT_THINGS,
    SELECT_TRANSFORM,
} SelectMode;
