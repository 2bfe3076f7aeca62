/* Reads a level from a WAD, in any of the formats. */
#pragma once

#include "formats/import/doom/level.h"

/* Reads the map whose marker is the lump at `start`. */
Level *level_read(const Wad *wad, int start, GError **error);

/* The readers of the formats, which leave the indexes unchecked. */
bool level_read_binary(Level *level, const Wad *wad, int start, GError **error);
bool level_read_udmf(Level *level, const Lump *lump, GError **error);
