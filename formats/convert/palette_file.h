/* Palettes from files, told apart by content: the text kinds, RIFF, Adobe ACT, raw bytes, an image
 * or a map. The colours keep their order. */
#pragma once

#include "formats/base/outputs.h"
#include "formats/texture/palette.h"

/* `name` stands for the data in errors. Free the result with g_free(). */
Palette *palette_file_parse(const void *data, gsize size, const char *name, GError **error);

Palette *palette_file_load(const char *path, GError **error);

bool palette_file_holds(const char *path, const Palette *palette);

/* Writes a GIMP palette. A file that holds these colours already is left alone, with its names. */
bool palette_file_save(const Palette *palette, const char *path, Outputs *outputs, GError **error);
