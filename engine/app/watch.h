/* `--watch`: follows the map's file. It looks at the file's status and not at its folder's events,
 * so it follows symlinks, renames and network drives alike. */
#pragma once

#include "engine/play/session.h"

#include <sys/stat.h>

enum { WATCH_INTERVAL_MS = 100 };

typedef struct Watch {
    const char *path;
    struct stat loaded, seen;
    gint64 looked;
} Watch;

/* Make it before the map is loaded, so that no save is missed. The path is borrowed. */
Watch watch_start(const char *path);

/* Returns true if it has reloaded the map. Only the records that differ are replaced, so the camera
 * and the movers carry on. If the new file cannot be read it sets `error`, and the old map stays.
 */
bool watch_poll(Watch *watch, Session *session, GError **error);
