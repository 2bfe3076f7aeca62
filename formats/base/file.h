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

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
char *file_follow_symlinks(const char *path);

/* For a file that is appended to. Sets errno on failure. */
bool file_write_all(int descriptor, const char *data, gsize size);

/* Sets `error` from an errno, saying what would mend it if that is known, and returns false. */
bool file_fail_to_write(GError **error, const char *path, int cause);
