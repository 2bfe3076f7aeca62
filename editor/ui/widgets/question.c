#include "editor/ui/widgets/question.h"

#include "formats/base/display_text.h"

int question_ask(const Editor *editor, const QuestionDialog *question) {
    g_autofree char *heading = display_paragraphs(question->heading, DISPLAY_MESSAGE_LENGTH);
    g_autofree char *body = display_paragraphs(question->body, DISPLAY_MESSAGE_LENGTH);
    GtkDialog *dialog = GTK_DIALOG(gtk_message_dialog_new(
        editor->window, GTK_DIALOG_MODAL, GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", heading));
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", body);
    gtk_window_set_title(GTK_WINDOW(dialog), question->title);
    for (int i = 0; i < (int)G_N_ELEMENTS(question->answers); i++) {
        GtkWidget *button = gtk_dialog_add_button(dialog, question->answers[i], i);
        if (i == question->destructive || i == question->usual) {
            gtk_style_context_add_class(gtk_widget_get_style_context(button),
                                        i == question->usual ? "suggested-action"
                                                             : "destructive-action");
        }
    }
    gtk_dialog_set_default_response(dialog, question->usual);
    int response = gtk_dialog_run(dialog);
    gtk_widget_destroy(GTK_WIDGET(dialog));
    return MAX(response, 0);
}
