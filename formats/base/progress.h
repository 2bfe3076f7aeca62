/* How a long job tells where it has got to, and learns that it is no longer wanted. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Any member may be NULL. */
typedef struct Progress {
    /* Called on the job's own thread. `fraction` rises from 0 to 1. */
    void (*report)(double fraction, void *data);
    void *data;
    GCancellable *cancellable;
} Progress;

/* Reports, and fails with G_IO_ERROR_CANCELLED if the job is to stop. `progress` may be NULL. */
bool progress_reach(const Progress *progress, double fraction, GError **error);

/* The same for a loop whose `count` steps span the fractions `from` to `to`. Only some steps are
 * reported, so every step may call it. */
bool progress_step(const Progress *progress, double from, double to, gsize step, gsize count,
                   GError **error);
