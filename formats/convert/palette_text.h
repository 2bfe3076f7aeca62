/* Palettes as text: GIMP, JASC, Paint.NET, and lists of hex colours. */
#pragma once

#include "formats/texture/palette.h"

/* Tells the kinds apart by content. `text` has no NUL. Errors give the line. */
bool palette_text_parse(const char *text, gsize size, Palette *palette, GError **error);

/* One line of hex colours and nothing else, such as "ff8000, #000". */
bool palette_text_parse_list(const char *line, Palette *palette);

/* As a GIMP palette. */
GString *palette_text_format(const Palette *palette);
