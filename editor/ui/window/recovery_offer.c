#include "editor/ui/window/recovery_offer.h"

#include "editor/document/recovery.h"
#include "editor/ui/widgets/question.h"
#include "editor/ui/window/window.h"

typedef struct RecoveryOffer {
    Editor *editor;
    guint source;
} RecoveryOffer;

enum { ANSWER_LATER, ANSWER_DISCARD, ANSWER_RECOVER };

static char *describe(const Recovery *recovery) {
    const char *path = recovery->contents->heading.path;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(recovery->time / G_USEC_PER_SEC);
    g_autofree char *when = time ? g_date_time_format(time, _("%-d %B %Y at %H:%M")) : NULL;
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("The editor stopped before they were saved. The last was made on %s."),
                    when ? when : "?");
    if (path) {
        g_autofree char *name = g_filename_display_name(path);
        g_string_append(text, "\n\n");
        g_string_append_printf(text,
                               recovery_is_stale(recovery)
                                   ? _("%s has changed since, so they will open as a separate, "
                                       "untitled map.")
                                   : _("%s stays as it is until you save."),
                               name);
    }
    if (recovery->contents->is_damaged) {
        g_string_append_printf(text, "\n\n%s",
                               _("Their record is damaged, and the latest are missing."));
    }
    return g_string_free(text, false);
}

static int ask(const Editor *editor, const Recovery *recovery) {
    const char *path = recovery->contents->heading.path;
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    g_autofree char *heading = name ? g_strdup_printf(_("Recover changes to “%s”?"), name)
                                    : g_strdup(_("Recover changes to an untitled map?"));
    g_autofree char *body = describe(recovery);
    return question_ask(editor, &(QuestionDialog){_("Recover Changes"),
                                                  heading,
                                                  body,
                                                  {_("_Later"), _("_Discard"), _("_Recover")},
                                                  ANSWER_RECOVER,
                                                  ANSWER_DISCARD});
}

/* A window that was opened on another map keeps it. */
static bool is_free_for(const Editor *editor, const Recovery *recovery) {
    const char *path = document_path(editor->document);
    return !document_is_modified(editor->document) &&
           (!path || (g_strcmp0(path, recovery->contents->heading.path) == 0 &&
                      !recovery_is_stale(recovery)));
}

static void recover(Editor *editor, const Recovery *recovery) {
    if (!is_free_for(editor, recovery)) {
        editor =
            editor_open(gtk_window_get_application(editor->window), document_new(map_new(), NULL));
    }
    recovery_apply(recovery, editor->document, _("Recover Changes"));
    if (!journal_error(editor->journal))
        recovery_discard(recovery);
}

static gboolean make_offers(gpointer data) {
    RecoveryOffer *offer = data;
    offer->source = 0;
    g_autofree char *folder = journal_user_folder();
    g_autoptr(GPtrArray) recoveries = recovery_list(folder);
    /* All are asked about first, so that no new window covers a question. */
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    for (guint i = 0; i < recoveries->len; i++) {
        int answer = ask(offer->editor, recoveries->pdata[i]);
        if (answer == ANSWER_RECOVER)
            g_ptr_array_add(wanted, recoveries->pdata[i]);
        else if (answer == ANSWER_DISCARD)
            recovery_discard(recoveries->pdata[i]);
    }
    for (guint i = 0; i < wanted->len; i++)
        recover(offer->editor, wanted->pdata[i]);
    return G_SOURCE_REMOVE;
}

static void clear(gpointer data) {
    g_clear_handle_id(&((RecoveryOffer *)data)->source, g_source_remove);
}

void recovery_offer_start(Editor *editor) {
    RecoveryOffer *offer = editor_allocate(editor, sizeof *offer, clear);
    offer->editor = editor;
    offer->source = g_idle_add(make_offers, offer);
}
