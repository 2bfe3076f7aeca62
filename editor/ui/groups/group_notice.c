/* Says which group is open and how far an edit reaches, over the views, with a way out. */
#include "editor/ui/core/parts.h"
#include "formats/base/display_text.h"
#include "formats/map/groups.h"

enum { MOST_NAME_LETTERS = 28, TOAST_LIFT_PIXELS = 44 };

typedef struct GroupNotice {
    GtkWidget *box;
    GtkLabel *label;
    GtkWidget *unlink;
} GroupNotice;

static void update(Editor *editor, void *data) {
    const GroupNotice *notice = data;
    const Group *group = document_open_group(editor->document);
    gtk_widget_set_visible(notice->box, group != NULL);
    gtk_widget_set_margin_bottom(editor_widget(editor, "toast"), group ? TOAST_LIFT_PIXELS : 0);
    if (!group)
        return;
    g_autoptr(GPtrArray) copies = prefab_list_copies(document_map(editor->document), group->prefab);
    g_autofree char *name = display_line(group->name ? group->name : _("Group"), MOST_NAME_LETTERS);
    g_autofree char *text =
        copies->len > 1 ? g_strdup_printf(_("Editing “%s” · %u linked copies"), name, copies->len)
                        : g_strdup_printf(_("Editing “%s”"), name);
    gtk_label_set_text(notice->label, text);
    gtk_widget_set_visible(notice->unlink, copies->len > 1);
}

static GtkWidget *add_button(GtkWidget *box, const char *label, const char *tooltip,
                             const char *action) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, "action-name",
                     action, "focus-on-click", false, "visible", true, NULL);
    gtk_container_add(GTK_CONTAINER(box), button);
    return button;
}

void group_notice_set_up(Editor *editor) {
    GroupNotice *notice = editor_allocate(editor, sizeof *notice, NULL);
    notice->box = g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_START, "valign",
                               GTK_ALIGN_END, NULL);
    gtk_style_context_add_class(gtk_widget_get_style_context(notice->box), "option-bar");
    gtk_style_context_add_class(gtk_widget_get_style_context(notice->box), "group-notice");
    notice->label = g_object_new(GTK_TYPE_LABEL, "visible", true, NULL);
    gtk_container_add(GTK_CONTAINER(notice->box), GTK_WIDGET(notice->label));
    notice->unlink = add_button(notice->box, _("Only This One"),
                                _("Unlink this copy, and edit it alone"), "win.unlink-open-group");
    add_button(notice->box, _("Done"), _("Close the group (Esc)"), "win.close-group");
    gtk_overlay_add_overlay(GTK_OVERLAY(gtk_widget_get_parent(editor_widget(editor, "toast"))),
                            notice->box);
    editor_watch(editor, DIRTY_MAP | DIRTY_SELECTION, update, notice);
}
