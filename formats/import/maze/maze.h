/* Mazes drawn in text: with # for walls, or in the micromouse style, with posts and bars. */
#pragma once

#include "formats/import/import.h"

extern const ImportFormat import_format_maze;
