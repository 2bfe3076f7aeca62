#include "editor/ui/widgets/panel.h"

#include "formats/base/display_text.h"

void panel_set_title(GtkWidget *widget, const char *title) {
    gtk_notebook_set_tab_label_text(GTK_NOTEBOOK(gtk_widget_get_parent(widget)), widget, title);
}

GtkWidget *panel_label_new(const char *text, const char *style_class) {
    g_autofree char *shown = display_paragraphs(text, DISPLAY_MESSAGE_LENGTH);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "visible", true, NULL);
    if (style_class)
        gtk_style_context_add_class(gtk_widget_get_style_context(label), style_class);
    return label;
}

void label_set_if_new(GtkLabel *label, const char *text) {
    g_autofree char *shown = display_paragraphs(text, DISPLAY_MESSAGE_LENGTH);
    if (!g_str_equal(gtk_label_get_text(label), shown))
        gtk_label_set_text(label, shown);
}

GtkWidget *panel_search_new(const char *prompt) {
    GtkWidget *search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", prompt, "margin", 6,
                                     "visible", true, NULL);
    atk_object_set_name(gtk_widget_get_accessible(search), prompt);
    return search;
}

GtkEntry *panel_find_search(GtkWidget *widget) {
    for (; widget; widget = gtk_widget_get_parent(widget)) {
        g_autoptr(GList) children =
            GTK_IS_BOX(widget) ? gtk_container_get_children(GTK_CONTAINER(widget)) : NULL;
        if (children && GTK_IS_SEARCH_ENTRY(children->data))
            return children->data;
    }
    return NULL;
}

void panel_present(GtkWidget *widget) {
    while (!GTK_IS_NOTEBOOK(gtk_widget_get_parent(widget)))
        widget = gtk_widget_get_parent(widget);
    GtkNotebook *dock = GTK_NOTEBOOK(gtk_widget_get_parent(widget));
    gtk_widget_show(gtk_widget_get_parent(GTK_WIDGET(dock)));
    gtk_notebook_set_current_page(dock, gtk_notebook_page_num(dock, widget));
}
