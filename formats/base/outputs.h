/* The files that one run of a command writes. No output may be one of its inputs, by any path. A
 * file that an output replaces is backed up first, unless the same command wrote it and nothing
 * has changed it since. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Outputs Outputs;

/* `command` is any text that is the same for runs that may replace each other's output. With NULL,
 * no run may. */
Outputs *outputs_new(const char *command);

/* For a command whose output could stand in for the file `origin`, and so may outlive it as the
 * only copy: only a run on the same path may replace that. `origin` is an input. */
Outputs *outputs_new_copying(const char *command, const char *origin);

void outputs_free(Outputs *outputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outputs, outputs_free)

/* `path` may be NULL, or name nothing. */
void outputs_add_input(Outputs *outputs, const char *path);

/* Fails if `path` is an input, or is written already. Call it for every output before the first is
 * written, so that a refusal leaves all as it was. `path` may be NULL. */
bool outputs_check(Outputs *outputs, const char *path, GError **error);

/* Checks the path, and replaces it as file_replace() does. Threads may share `outputs`. */
bool outputs_write(Outputs *outputs, const char *path, GBytes *contents, GError **error);

/* The same for a file that may become the only copy of an original, so that no run may replace it
 * without a backup. */
bool outputs_write_original(Outputs *outputs, const char *path, GBytes *contents, GError **error);

/* The paths of the backups so far, borrowed. */
const GPtrArray *outputs_backups(const Outputs *outputs);

/* A line for each of them, to show the user. */
char *outputs_describe_backups(const Outputs *outputs);
