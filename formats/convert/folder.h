/* A folder of textures with their palette. */
#pragma once

#include "formats/base/outputs.h"
#include "formats/texture/palette.h"

#define FOLDER_PALETTE_NAME "palette.gpl"

/* Makes it, and its parents, unless it is there. */
bool folder_make(const char *folder, GError **error);

/* As outputs_check(). A file that holds `palette` already will not be written, so it may be an
 * input. `palette` is NULL if it is not known yet. */
bool folder_check_palette(const char *folder, const Palette *palette, Outputs *outputs,
                          GError **error);

bool folder_save_palette(const char *folder, const Palette *palette, Outputs *outputs,
                         GError **error);
