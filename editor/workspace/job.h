/* Long work on a thread of its own. The thread that starts a job makes every other call on it. */
#pragma once

#include "formats/base/progress.h"

typedef struct BackgroundJob BackgroundJob;

/* It may touch only `data`, which the starter leaves alone until the job is finished. */
typedef bool JobWork(void *data, const Progress *progress, GError **error);

BackgroundJob *job_start(JobWork *work, void *data);

/* From 0 to 1. */
double job_fraction(BackgroundJob *job);

/* Returns whether the work has ended, after waiting for that no longer than this. */
bool job_wait(BackgroundJob *job, int milliseconds);

void job_cancel(BackgroundJob *job);

/* Waits for the work, frees the job, and returns what the work did. */
bool job_finish(BackgroundJob *job, GError **error);
