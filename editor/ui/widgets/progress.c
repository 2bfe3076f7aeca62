#include "editor/ui/widgets/progress.h"

#include "editor/ui/widgets/dialogs.h"

enum { UPDATE_MS = 40, MOMENT_MS = 150 };

typedef struct ProgressWatch {
    BackgroundJob *job;
    GtkProgressBar *bar;
    void (*on_end)(void *data);
    void *data;
} ProgressWatch;

static gboolean follow(gpointer data) {
    const ProgressWatch *watch = data;
    if (job_wait(watch->job, 0)) {
        watch->on_end(watch->data);
        return G_SOURCE_REMOVE;
    }
    double fraction = job_fraction(watch->job);
    if (fraction > 0)
        gtk_progress_bar_set_fraction(watch->bar, fraction);
    else
        gtk_progress_bar_pulse(watch->bar);
    return G_SOURCE_CONTINUE;
}

guint progress_follow(BackgroundJob *job, GtkProgressBar *bar, void (*on_end)(void *data),
                      void *data) {
    ProgressWatch watch = {job, bar, on_end, data};
    return g_timeout_add_full(G_PRIORITY_DEFAULT, UPDATE_MS, follow,
                              g_memdup2(&watch, sizeof watch), g_free);
}

static void on_end(void *dialog) {
    gtk_dialog_response(dialog, GTK_RESPONSE_OK);
}

static void wait_behind_dialog(GtkWindow *parent, const char *title, BackgroundJob *job) {
    GtkDialog *dialog = GTK_DIALOG(gtk_message_dialog_new(
        parent, GTK_DIALOG_MODAL, GTK_MESSAGE_OTHER, GTK_BUTTONS_CANCEL, "%s", title));
    GtkProgressBar *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "width-request", 320, "pulse-step",
                                       0.03, "visible", true, NULL);
    gtk_container_add(
        GTK_CONTAINER(gtk_message_dialog_get_message_area(GTK_MESSAGE_DIALOG(dialog))),
        GTK_WIDGET(bar));
    progress_follow(job, bar, on_end, dialog);
    while (gtk_dialog_run(dialog) != GTK_RESPONSE_OK) {
        job_cancel(job);
        gtk_dialog_set_response_sensitive(dialog, GTK_RESPONSE_CANCEL, false);
    }
    gtk_widget_destroy(GTK_WIDGET(dialog));
}

bool progress_run(GtkWindow *parent, const char *title, const char *failure, JobWork *work,
                  void *data) {
    BackgroundJob *job = job_start(work, data);
    if (!job_wait(job, MOMENT_MS))
        wait_behind_dialog(parent, title, job);
    g_autoptr(GError) error = NULL;
    bool succeeded = job_finish(job, &error);
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        dialog_show_failure(parent, failure, error);
    return succeeded;
}
