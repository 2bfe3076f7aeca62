/* Shows how far a job has got. */
#pragma once

#include "editor/ui/core/editor.h"
#include "editor/workspace/job.h"

/* Keeps the bar up to date, and calls `on_end` once when the work has ended; that is to finish the
 * job. Returns a source, which is to be removed if the job is finished sooner. */
guint progress_follow(BackgroundJob *job, GtkProgressBar *bar, void (*on_end)(void *data),
                      void *data);

/* Runs a job to its end, behind a modal dialog with Cancel unless it is over in a moment. The main
 * loop runs meanwhile, so the job must have its own copy of any map. A failure, unless it was asked
 * for, is shown under the heading `failure`. */
bool progress_run(GtkWindow *parent, const char *title, const char *failure, JobWork *work,
                  void *data);
