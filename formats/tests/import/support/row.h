/* UDMF for three rooms in a row, each 128 square, from the origin eastwards. A player starts at
 * (32, 64). Each member is more fields for one block, or NULL. */
#pragma once

#include "formats/tests/import/support/wads.h"

typedef struct Row {
    const char *namespace;  /* "zdoom" if NULL */
    const char *sectors[3]; /* floor 0, ceiling 128, flats FLOOR and CEIL */
    /* The lines at x = 0, 128, 256 and 384. All but the first face west, and the middle two are
     * two-sided. */
    const char *lines[4];
    const char *fronts[4]; /* their sides, with the textures LOW and UP, or WALL */
    const char *more;      /* whole blocks */
} Row;

char *row_text(Row row);
Imported import_row(Row row);
