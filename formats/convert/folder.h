/* A folder of textures with their palette. */
#pragma once

#include "formats/texture/palette.h"

#define FOLDER_PALETTE_NAME "palette.gpl"

/* Makes it, and its parents, unless it is there. */
bool folder_make(const char *folder, GError **error);

bool folder_save_palette(const char *folder, const Palette *palette, GError **error);
