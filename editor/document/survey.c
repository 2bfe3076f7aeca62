/* The worker has a map of its own, which shares its records with the document's. Only changes are
 * handed over, so the main thread never pays for the size of the map. */
#include "editor/document/survey.h"

#include "formats/base/thread.h"

#include <gio/gio.h>

enum { PAUSE_MS = 250 };

/* Counted by references: one for the owner, and one for a running check. */
struct Survey {
    Map *map;
    Change *handed; /* with `map`, the worker's while a check runs; NULL between checks */
    Change *waiting;
    guint timer;
    SurveyDone done; /* NULL once the owner has let go */
    void *data;
};

static void survey_clear(gpointer data) {
    Survey *survey = data;
    map_free(survey->map);
    change_free(survey->waiting);
}

/* The task only carries the result back to the main loop. */
static gpointer run_checks(gpointer data) {
    g_autoptr(GTask) task = data;
    Survey *survey = g_task_get_task_data(task);
    change_free(map_apply(survey->map, survey->handed));
    g_task_return_pointer(task, check_snapshot(survey->map), (GDestroyNotify)g_ptr_array_unref);
    return NULL;
}

static void wait_for_pause(Survey *survey);

static void on_checked(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data) {
    Survey *survey = data;
    g_clear_pointer(&survey->handed, change_free);
    if (survey->done && change_is_empty(survey->waiting)) {
        survey->done(g_task_propagate_pointer(G_TASK(result), NULL), survey->data);
    } else if (survey->done) {
        wait_for_pause(survey);
    }
    g_rc_box_release_full(survey, survey_clear);
}

static gboolean start(gpointer data) {
    Survey *survey = data;
    survey->timer = 0;
    if (!survey->handed) {
        survey->handed = survey->waiting;
        survey->waiting = change_new();
        GTask *task = g_task_new(NULL, NULL, on_checked, g_rc_box_acquire(survey));
        g_task_set_task_data(task, survey, NULL);
        GThread *thread = thread_start("check", run_checks, task);
        if (thread) {
            g_thread_unref(thread);
        } else {
            run_checks(task);
        }
    }
    return G_SOURCE_REMOVE;
}

static void wait_for_pause(Survey *survey) {
    g_clear_handle_id(&survey->timer, g_source_remove);
    survey->timer = g_timeout_add_full(G_PRIORITY_LOW, PAUSE_MS, start, survey, NULL);
}

Survey *survey_new(const Map *map, SurveyDone done, void *data) {
    Survey *survey = g_rc_box_new(Survey);
    *survey = (Survey){map_copy(map), .waiting = change_new(), .done = done, .data = data};
    wait_for_pause(survey);
    return survey;
}

void survey_free(Survey *survey) {
    g_clear_handle_id(&survey->timer, g_source_remove);
    survey->done = NULL;
    g_rc_box_release_full(survey, survey_clear);
}

void survey_follow_change(Survey *survey, const Change *change) {
    change_append(survey->waiting, change);
    wait_for_pause(survey);
}
