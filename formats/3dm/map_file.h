/* A map that is read in order to be written back. It keeps the text that it came from, so that a
 * save made meanwhile by something else is noticed and not overwritten. */
#pragma once

#include "formats/map/map.h"

typedef struct MapFile {
    GBytes *text; /* NULL for a map that has no file yet */
    Map *map;
} MapFile;

/* Drops whatever `file` held. */
bool map_file_load(MapFile *file, const char *path, GError **error);
void map_file_clear(MapFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MapFile, map_file_clear)

/* Fails with ENFILADE_ERROR_CHANGED unless the path still holds `file->text`. */
bool map_file_save(const MapFile *file, const char *path, GError **error);
