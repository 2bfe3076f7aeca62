/* Runs the checks that take the whole map on another thread, once editing pauses. */
#pragma once

#include "formats/check/check.h"

typedef struct CheckWorker CheckWorker;

/* Called from the main loop. It takes the problems, which are for checker_take_whole_map(). */
typedef void (*CheckWorkerDone)(GPtrArray *problems, void *data);

CheckWorker *check_worker_new(const Map *map, CheckWorkerDone done, void *data);

/* Does not wait for a check that is running; its result is dropped. */
void check_worker_free(CheckWorker *check_worker);

/* Tells it of a finished edit. */
void check_worker_follow_change(CheckWorker *check_worker, const Change *change);
