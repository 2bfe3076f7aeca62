#include "editor/workspace/job.h"

#include "formats/base/thread.h"

struct BackgroundJob {
    JobWork *work;
    void *data;
    GThread *thread; /* NULL if there was none to be had, and job_start() did the work */
    bool succeeded;
    GCancellable *cancellable;
    GError *error;
    GMutex mutex; /* guards what follows */
    GCond ended;
    double fraction;
    bool has_ended;
};

static void note_fraction(double fraction, void *data) {
    BackgroundJob *job = data;
    g_mutex_lock(&job->mutex);
    job->fraction = fraction;
    g_mutex_unlock(&job->mutex);
}

static gpointer run(gpointer data) {
    BackgroundJob *job = data;
    Progress progress = {note_fraction, job, job->cancellable};
    job->succeeded = job->work(job->data, &progress, &job->error);
    g_mutex_lock(&job->mutex);
    job->has_ended = true;
    g_cond_signal(&job->ended);
    g_mutex_unlock(&job->mutex);
    return NULL;
}

BackgroundJob *job_start(JobWork *work, void *data) {
    BackgroundJob *job = g_new(BackgroundJob, 1);
    *job = (BackgroundJob){work, data, .cancellable = g_cancellable_new()};
    g_mutex_init(&job->mutex);
    g_cond_init(&job->ended);
    job->thread = thread_start("job", run, job);
    if (!job->thread)
        run(job);
    return job;
}

double job_fraction(BackgroundJob *job) {
    g_mutex_lock(&job->mutex);
    double fraction = job->fraction;
    g_mutex_unlock(&job->mutex);
    return fraction;
}

bool job_wait(BackgroundJob *job, int milliseconds) {
    gint64 limit = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
    g_mutex_lock(&job->mutex);
    bool has_time = true;
    while (!job->has_ended && has_time)
        has_time = g_cond_wait_until(&job->ended, &job->mutex, limit);
    bool has_ended = job->has_ended;
    g_mutex_unlock(&job->mutex);
    return has_ended;
}

void job_cancel(BackgroundJob *job) {
    g_cancellable_cancel(job->cancellable);
}

bool job_finish(BackgroundJob *job, GError **error) {
    if (job->thread)
        g_thread_join(job->thread);
    bool succeeded = job->succeeded;
    if (job->error)
        g_propagate_error(error, job->error);
    g_object_unref(job->cancellable);
    g_mutex_clear(&job->mutex);
    g_cond_clear(&job->ended);
    g_free(job);
    return succeeded;
}
