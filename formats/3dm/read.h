/* Reads .3dm files. Errors give the line and column, or the line and the path to the value. */
#pragma once

#include "formats/map/map.h"

#define FORMAT_NAME "enfilade-3dm"

Map *map_load(const char *path, GError **error);

/* `name` stands for the text in errors. */
Map *map_parse(const char *text, gsize size, const char *name, GError **error);

/* A change as the link carries it: {TABLE: {ID: RECORD or null}, "title": ...}. */
Change *change_parse(const char *text, gsize size, GError **error);
