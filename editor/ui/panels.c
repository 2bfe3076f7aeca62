#include "editor/ui/panels.h"

#include "editor/ui/parts.h"

#define ENTRY(name) extern const Panel name;
#include "editor/ui/panels.def"
#undef ENTRY

static const Panel *const PANELS[] = {
#define ENTRY(name) &(name),
#include "editor/ui/panels.def"
#undef ENTRY
};

void panel_set_title(GtkWidget *widget, const char *title) {
    gtk_notebook_set_tab_label_text(GTK_NOTEBOOK(gtk_widget_get_parent(widget)), widget, title);
}

GtkWidget *panel_label_new(const char *text, const char *style_class) {
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "visible", true, NULL);
    if (style_class) {
        gtk_style_context_add_class(gtk_widget_get_style_context(label), style_class);
    }
    return label;
}

void panels_set_up(Editor *editor) {
    for (gsize i = 0; i < G_N_ELEMENTS(PANELS); i++) {
        GtkWidget *widget = PANELS[i]->create(editor);
        gtk_notebook_append_page(editor_widget(editor, PANELS[i]->dock), widget, NULL);
        panel_set_title(widget, _(PANELS[i]->title));
    }
}
