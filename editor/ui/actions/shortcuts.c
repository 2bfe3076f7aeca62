#include "editor/ui/actions/shortcuts.h"

#include "editor/ui/actions/command_list.h"

enum { MOST_LINES = 10 }; /* in a column, on a screen 768 pixels high */

typedef struct Sheet {

    GtkContainer *section;
    const char *group_title;
    GtkContainer *group; /* NULL until it has something to show */
    int line_count;      /* of the group */

} Sheet;

static void begin_group(Sheet *sheet, const char *title) {
    sheet->group_title = title;
    sheet->group = NULL;
}

/* With no `keys`, `gesture` says what to do with the mouse. */
static void add_line(Sheet *sheet, const char *title, const char *keys, const char *gesture) {
    if (!sheet->group || ++sheet->line_count == MOST_LINES) {
        sheet->line_count = 0;
        sheet->group = g_object_new(GTK_TYPE_SHORTCUTS_GROUP, "title", sheet->group_title,
                                    "visible", true, NULL);
        gtk_container_add(sheet->section, GTK_WIDGET(sheet->group));
    }
    gtk_container_add(sheet->group,
                      g_object_new(GTK_TYPE_SHORTCUTS_SHORTCUT, "title", title, "accelerator", keys,
                                   "subtitle", gesture, "visible", true, NULL));
}

static void add_tools(Sheet *sheet) {
    begin_group(sheet, _("Tools"));
    for (const Tool *const *tool = toolbox_tools(); *tool; tool++)
        add_line(sheet, _((*tool)->label), (*tool)->shortcut, NULL);
    begin_group(sheet, _("On the Plan"));
    add_line(sheet, _("Choose the tool’s mode"), "1...9", NULL);
    add_line(sheet, _("Finish"), "Return", NULL);
    add_line(sheet, _("Take a point back"), "BackSpace", NULL);
    add_line(sheet, _("Cancel, or deselect"), "Escape", NULL);
    add_line(sheet, _("Zoom"), NULL, _("Turn the wheel"));
    add_line(sheet, _("Pan"), NULL, _("Drag with the middle button"));
    add_line(sheet, _("Commands for a thing"), NULL, _("Click it with the right button"));
}

static void add_commands(Sheet *sheet, const GArray *commands) {
    for (guint i = 0; i < commands->len; i++) {
        const EditorCommand *command = &g_array_index(commands, EditorCommand, i);
        if (command->tool || !command->shortcut)
            continue;
        if (!g_str_equal(command->menu, sheet->group_title))
            begin_group(sheet, command->menu);
        add_line(sheet, command->label, command->shortcut, NULL);
    }
}

void shortcuts_show(Editor *editor) {
    g_autoptr(GArray) commands = command_list_new(editor);
    Sheet sheet = {

        .section = g_object_new(GTK_TYPE_SHORTCUTS_SECTION, "section-name", "shortcuts",
                                "max-height", MOST_LINES + 1, "visible", true, NULL),

    };
    add_tools(&sheet);
    add_commands(&sheet, commands);
    GtkWidget *window =
        g_object_new(GTK_TYPE_SHORTCUTS_WINDOW, "title", _("Shortcuts"), "transient-for",
                     editor->window, "destroy-with-parent", true, "modal", true, NULL);
    gtk_container_add(GTK_CONTAINER(window), GTK_WIDGET(sheet.section));
    gtk_widget_show_all(window);
}
