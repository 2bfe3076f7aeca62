/* Tells a command's own earlier output, untouched since, from everything else.
 *
 * A digest of the command, the file's name and its bytes is kept in an extended attribute, so the
 * file's format needs no place for it. On a disk that has none, such as FAT, it is kept in the
 * user's state folder. A digest that is lost only makes the file count as somebody's work. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* `temporary` holds `contents`, and is about to be renamed to `path`. */
void provenance_record(const char *path, const char *temporary, const char *command,
                       GBytes *contents);

bool provenance_matches(const char *path, const char *command, GBytes *contents);
