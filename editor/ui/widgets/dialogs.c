#include "editor/ui/widgets/dialogs.h"

#include "formats/base/display_text.h"

GtkDialog *dialog_new(GtkWindow *parent, const char *title, const char *accept_label,
                      GtkWidget *content) {
    g_autofree char *line = display_line(title, DISPLAY_NAME_LENGTH);
    GtkDialog *dialog = GTK_DIALOG(gtk_dialog_new_with_buttons(
        line, parent, GTK_DIALOG_MODAL | GTK_DIALOG_USE_HEADER_BAR, _("_Cancel"),
        GTK_RESPONSE_CANCEL, accept_label, GTK_RESPONSE_ACCEPT, NULL));
    gtk_dialog_set_default_response(dialog, GTK_RESPONSE_ACCEPT);
    GtkWidget *area = gtk_dialog_get_content_area(dialog);
    gtk_container_set_border_width(GTK_CONTAINER(area), 0);
    gtk_box_pack_start(GTK_BOX(area), content, true, true, 0);
    return dialog;
}

GtkDialog *dialog_message_new(GtkWindow *parent, const char *heading, const char *body) {
    g_autofree char *shown_heading = display_paragraphs(heading, DISPLAY_MESSAGE_LENGTH);
    g_autofree char *shown_body = display_paragraphs(body, DISPLAY_MESSAGE_LENGTH);
    GtkWidget *dialog = gtk_message_dialog_new(parent, GTK_DIALOG_MODAL, GTK_MESSAGE_OTHER,
                                               GTK_BUTTONS_NONE, "%s", shown_heading);
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", shown_body);
    return GTK_DIALOG(dialog);
}

void dialog_show_failure(GtkWindow *parent, const char *heading, const GError *error) {
    GtkDialog *dialog = dialog_message_new(parent, heading, error->message);
    gtk_dialog_add_button(dialog, _("_Close"), GTK_RESPONSE_CLOSE);
    gtk_dialog_run(dialog);
    gtk_widget_destroy(GTK_WIDGET(dialog));
}

void dialog_filter_add_patterns(GtkFileFilter *filter, const char *patterns) {
    g_auto(GStrv) each = g_strsplit(patterns, " ", -1);
    for (int i = 0; each[i]; i++) {
        g_autoptr(GString) pattern = g_string_new(NULL);
        for (const char *letter = each[i]; *letter; letter++)
            if (g_ascii_islower(*letter))
                g_string_append_printf(pattern, "[%c%c]", *letter, g_ascii_toupper(*letter));
            else
                g_string_append_c(pattern, *letter);
        gtk_file_filter_add_pattern(filter, pattern->str);
    }
}

GStrv dialog_choose_paths(GtkFileChooserNative *chooser) {
    GSList *chosen = gtk_native_dialog_run(GTK_NATIVE_DIALOG(chooser)) == GTK_RESPONSE_ACCEPT
                         ? gtk_file_chooser_get_filenames(GTK_FILE_CHOOSER(chooser))
                         : NULL;
    if (!chosen)
        return NULL;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const GSList *each = chosen; each; each = each->next)
        g_strv_builder_add(paths, each->data);
    g_slist_free_full(chosen, g_free);
    return g_strv_builder_end(paths);
}

char *dialog_choose_output(GtkFileChooserNative *chooser, const char *stem, const char *ending) {
    g_autofree char *name = g_strdelimit(g_strconcat(stem, ending, NULL), "/", '_');
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    gtk_file_chooser_set_do_overwrite_confirmation(GTK_FILE_CHOOSER(chooser), true);
    g_auto(GStrv) paths = dialog_choose_paths(chooser);
    if (!paths)
        return NULL;
    const char *typed_ending = strrchr(paths[0], '.');
    if (typed_ending && g_ascii_strcasecmp(typed_ending, ending) == 0)
        return g_strdup(paths[0]);
    g_autofree char *ended = g_strconcat(paths[0], ending, NULL);
    if (!g_file_test(ended, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&ended);
    /* The chooser has not asked about replacing that file, so it comes back with the full name. */
    g_autofree char *folder = g_path_get_dirname(ended);
    g_autofree char *typed = g_filename_display_basename(paths[0]);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder);
    return dialog_choose_output(chooser, typed, ending);
}
