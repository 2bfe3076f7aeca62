/* Whole files in and out. Errors name the path. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads a file or a pipe, and refuses one of more than `most_bytes` without reading it all. A NUL
 * follows the data. */
GBytes *file_read(const char *path, gsize most_bytes, GError **error);

/* Replaces a file atomically and durably, through any symlink and keeping its permissions. On
 * failure the old file is whole. */
bool file_replace(const char *path, const void *data, gsize size, GError **error);
