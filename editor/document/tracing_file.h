/* Remembers each map's picture and where it lies, in a folder of small key files. */
#pragma once

#include "editor/document/tracing.h"

/* The user's own. Free with g_free(). */
char *tracing_user_folder(void);

/* With no picture it forgets. An unchanged file is not written again. */
bool tracing_remember(const Tracing *tracing, const char *folder, const char *map_path,
                      GError **error);

/* Sets the picture's placement, and returns its path, to be freed; NULL if there is none. */
char *tracing_recall(Tracing *placement, const char *folder, const char *map_path);
