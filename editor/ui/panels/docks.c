#include "editor/ui/panels/docks.h"

#include "editor/ui/core/parts.h"
#include "editor/ui/widgets/panel.h"

#define ENTRY(name) extern const SidePanel name;
#include "editor/ui/panels/panels.def"
#undef ENTRY

static const SidePanel *const PANELS[] = {
#define ENTRY(name) &(name),
#include "editor/ui/panels/panels.def"
#undef ENTRY
};

static void add_page(GtkNotebook *dock, GtkWidget *widget, const char *title) {
    gtk_notebook_append_page(dock, widget, NULL);
    gtk_notebook_set_group_name(dock, "panels");
    gtk_notebook_set_tab_reorderable(dock, widget, true);
    gtk_notebook_set_tab_detachable(dock, widget, true);
    panel_set_title(widget, _(title));
}

void panel_move(const Editor *editor, const char *title, GtkNotebook *dock, int place) {
    GHashTable *panels = g_object_get_data(G_OBJECT(editor->window), "panels");
    GtkWidget *widget = g_hash_table_lookup(panels, title);
    if (widget) {
        g_autoptr(GtkWidget) held = g_object_ref(widget);
        gtk_container_remove(GTK_CONTAINER(gtk_widget_get_parent(held)), held);
        add_page(dock, held, title);
        gtk_notebook_reorder_child(dock, held, place);
        gtk_notebook_set_current_page(dock, 0);
    }
}

void panels_set_up(Editor *editor) {
    GHashTable *panels = g_hash_table_new(g_str_hash, g_str_equal);
    g_object_set_data_full(G_OBJECT(editor->window), "panels", panels,
                           (GDestroyNotify)g_hash_table_unref);
    for (gsize i = 0; i < G_N_ELEMENTS(PANELS); i++) {
        GtkWidget *widget = PANELS[i]->create(editor);
        gtk_widget_set_name(widget, PANELS[i]->title);
        g_hash_table_insert(panels, (gpointer)PANELS[i]->title, widget);
        add_page(editor_widget(editor, PANELS[i]->dock), widget, PANELS[i]->title);
    }
}
