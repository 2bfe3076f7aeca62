/* For the commands that read MAP and write it, changed, to OUT, which may be MAP. */
#pragma once

#include "formats/3dm/map_file.h"

typedef struct Rewrite {
    MapFile file;
    const char *path, *output;
    bool is_in_place;
} Rewrite;

/* Reads the map. The paths are borrowed. Clear `rewrite` even if this fails. */
bool rewrite_begin(Rewrite *rewrite, const char *path, const char *output, GError **error);
void rewrite_clear(Rewrite *rewrite);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rewrite, rewrite_clear)

/* Writes `rewrite->file.map`. In place, it refuses if the map has been saved since it was read.
 * Elsewhere the rules of outputs.h apply, with `command` as there, and it names any backup. */
bool rewrite_finish(const Rewrite *rewrite, const char *command, GError **error);
