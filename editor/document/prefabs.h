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
