/* The room styles to choose from: the built-in ones, and then a designer's own, which are a folder
 * of ordinary maps, each named by its file. */
#pragma once

#include "formats/map/map.h"

typedef struct NamedStyle {
    char *title;
    Map *style;
} NamedStyle;

/* To be freed. */
char *style_library_user_folder(void);

/* A new array of NamedStyles. Each file that is passed over adds a line, which names it and says
 * why, to `complaints`. */
GArray *style_library_load(const char *folder, GString *complaints);

bool style_library_has(const char *folder, const char *title);

/* Replaces any of that title. */
bool style_library_save(const Map *style, const char *folder, const char *title, GError **error);
