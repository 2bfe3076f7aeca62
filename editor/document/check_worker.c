/* The worker has a map of its own, which shares its records with the document's. Only changes are
 * handed over, so the main thread never pays for the size of the map. */
#include "editor/document/check_worker.h"

#include "formats/base/thread.h"

#include <gio/gio.h>

enum { PAUSE_MS = 250 };

/* Counted by references: one for the owner, and one for a running check. */
struct CheckWorker {
    Map *map;
    Change *handed; /* with `map`, the worker's while a check runs; NULL between checks */
    Change *waiting;
    guint timer;
    CheckWorkerDone done; /* NULL once the owner has let go */
    void *data;
};

static void check_worker_clear(gpointer data) {
    CheckWorker *check_worker = data;
    map_free(check_worker->map);
    change_free(check_worker->waiting);
}

/* The task only carries the result back to the main loop. */
static gpointer run_checks(gpointer data) {
    g_autoptr(GTask) task = data;
    CheckWorker *check_worker = g_task_get_task_data(task);
    change_free(map_apply(check_worker->map, check_worker->handed));
    g_task_return_pointer(task, check_snapshot(check_worker->map),
                          (GDestroyNotify)g_ptr_array_unref);
    return NULL;
}

static void wait_for_pause(CheckWorker *check_worker);

static void on_checked(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data) {
    CheckWorker *check_worker = data;
    g_clear_pointer(&check_worker->handed, change_free);
    if (check_worker->done && change_is_empty(check_worker->waiting))
        check_worker->done(g_task_propagate_pointer(G_TASK(result), NULL), check_worker->data);
    else if (check_worker->done)
        wait_for_pause(check_worker);
    g_rc_box_release_full(check_worker, check_worker_clear);
}

static gboolean start(gpointer data) {
    CheckWorker *check_worker = data;
    check_worker->timer = 0;
    if (!check_worker->handed) {
        check_worker->handed = check_worker->waiting;
        check_worker->waiting = change_new();
        GTask *task = g_task_new(NULL, NULL, on_checked, g_rc_box_acquire(check_worker));
        g_task_set_task_data(task, check_worker, NULL);
        GThread *thread = thread_start("check", run_checks, task);
        if (thread)
            g_thread_unref(thread);
        else
            run_checks(task);
    }
    return G_SOURCE_REMOVE;
}

static void wait_for_pause(CheckWorker *check_worker) {
    g_clear_handle_id(&check_worker->timer, g_source_remove);
    check_worker->timer = g_timeout_add_full(G_PRIORITY_LOW, PAUSE_MS, start, check_worker, NULL);
}

CheckWorker *check_worker_new(const Map *map, CheckWorkerDone done, void *data) {
    CheckWorker *check_worker = g_rc_box_new(CheckWorker);
    *check_worker =
        (CheckWorker){map_copy(map), .waiting = change_new(), .done = done, .data = data};
    wait_for_pause(check_worker);
    return check_worker;
}

void check_worker_free(CheckWorker *check_worker) {
    g_clear_handle_id(&check_worker->timer, g_source_remove);
    check_worker->done = NULL;
    g_rc_box_release_full(check_worker, check_worker_clear);
}

void check_worker_follow_change(CheckWorker *check_worker, const Change *change) {
    change_append(check_worker->waiting, change);
    wait_for_pause(check_worker);
}
