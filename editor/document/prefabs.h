/* The library of prefabs: a folder of ordinary maps, each named by its file. */
#pragma once

#include "formats/map/map.h"

/* The user's own. Free with g_free(), as all strings here. */
char *prefabs_user_folder(void);

/* Any name is safe: what a file's name cannot hold is escaped. */
char *prefab_path(const char *folder, const char *name);
char *prefab_name(const char *path);

/* The paths of the folder's prefabs in the order of their names, as a new array that owns them. */
GPtrArray *prefabs_list(const char *folder);

/* Makes the folder if need be, and replaces any prefab of that name. */
bool prefab_save(const Map *clip, const char *folder, const char *name, GError **error);

/* Reads any map as a prefab: one linked group, named after the file, that holds all the rest. An
 * error names the file. A prefab that is empty or holds itself is refused. */
Map *prefab_load(const char *path, GError **error);

/* Copies files, a list ended by NULL, to the folder. A name that another prefab has gets a number.
 * Returns how many are now there; `error` has a line for each of the others. */
guint prefabs_import(const char *const *paths, const char *folder, GError **error);
