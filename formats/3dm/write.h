/* Writes .3dm files in canonical form: the same map always gives the same bytes. */
#pragma once

#include "formats/map/map.h"

/* The bytes of the map's file. Refuses a map that could not be opened again; `path` is for that
 * error. */
GBytes *map_encode(const Map *map, const char *path, GError **error);

/* Writes those atomically and durably, over whatever is there. */
bool map_save(const Map *map, const char *path, GError **error);

/* The lowest version of the format that holds the map, which is the one that is written. */
int map_format_version(const Map *map);

GString *map_to_text(const Map *map);

/* These append JSON with no line break in it. */
void change_append_json(GString *out, const Change *change);
void record_append_json(GString *out, const void *record);
