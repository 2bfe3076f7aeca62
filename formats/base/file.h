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

/* A callback that may refuse a replacement. It is asked once the new contents are in `temporary`,
 * and the target's file_lock() is held from then until the rename. It is not asked of a device or a
 * pipe.
 */
typedef struct FileApproval {
    bool (*approve)(const char *target, const char *temporary, void *data, GError **error);
    void *data;
} FileApproval;

bool file_replace_if_approved(const char *path, const void *data, gsize size,
                              const FileApproval *approval, GError **error);

/* Fails with ENFILADE_ERROR_CHANGED unless file_holds(path, expected). */
bool file_replace_if_unchanged(const char *path, GBytes *expected, GBytes *contents,
                               GError **error);

/* Whether the file has just these bytes; with NULL, whether there is no such file. */
bool file_holds(const char *path, GBytes *contents);

/* Copies a file, whose bytes are `contents`, to the first free name of PATH.~1~, PATH.~2~ and so
 * on, unless one of those holds the same already. Returns the copy's path. */
char *file_back_up(const char *path, GBytes *contents, GError **error);

/* Text that is the same for all paths to one file; NULL if there is no such file. */
char *file_identity(const char *path);

/* Whether two paths are equal, or lead to one file. Either may be NULL. */
bool file_is_same(const char *a, const char *b);

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
char *file_follow_symlinks(const char *path);

/* For a file that is appended to. Sets errno on failure. */
bool file_write_all(int descriptor, const char *data, gsize size);

/* Sets `error` from an errno, saying what would mend it if that is known, and returns false. */
bool file_fail_to_write(GError **error, const char *path, int cause);
