/* The menu of a right click, or of the Menu key. It is headed by the name of what is selected, and
 * has each command whose `context` takes that in, as the menu bar orders and labels them. */
#include "editor/tools/pick.h"
#include "editor/tools/select_tool.h"
#include "editor/ui/actions/command_list.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/views/plan_view.h"
#include "editor/workspace/selection_title.h"
#include "formats/base/display_text.h"

enum { MOST_HEADING_LETTERS = 32 };

typedef struct ContextMenu {
    Editor *editor;
    GtkWidget *menu; /* the last one that was opened, or NULL */
    Vec2 pressed_at;
    bool is_click; /* the right button is down on the plan, and has not panned it */
} ContextMenu;

static unsigned selected_kinds(const Selection *selection) {
    unsigned kinds = 0;
    for (guint i = 0; i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        kinds |= selection_is_narrowed(selection, item) ? ON_FACES : ON(item.kind);
    }
    return kinds ? kinds : ON_NOTHING;
}

static void add_heading(GMenu *model, const Document *document) {
    const Selection *selection = document_selection(document);
    if (selection_count(selection) == 0)
        return;
    g_autofree char *name = selection_title(selection, document_map(document));
    g_autofree char *line = display_line(name, MOST_HEADING_LETTERS);
    /* The window has no such action, so the item cannot be chosen. */
    actions_append_item(model, line, "win.heading", "");
}

static GMenuModel *make_model(const Editor *editor) {
    GMenu *model = g_menu_new();
    add_heading(model, editor->document);
    unsigned kinds = selected_kinds(document_selection(editor->document));
    g_autoptr(GArray) commands = command_list_new(editor);
    g_autoptr(GMenu) section = NULL;
    const char *section_menu = NULL;
    for (guint i = 0; i < commands->len; i++) {
        const EditorCommand *command = &g_array_index(commands, EditorCommand, i);
        if (!command->entry || !(command->entry->context & kinds) ||
            !command_is_enabled(editor, command))
            continue;
        if (g_strcmp0(command->menu, section_menu) != 0) {
            g_clear_object(&section);
            section = g_menu_new();
            section_menu = command->menu;
            g_menu_append_section(model, NULL, G_MENU_MODEL(section));
        }
        g_menu_append(section, command->label, command->action);
    }
    return G_MENU_MODEL(model);
}

static gboolean open_menu(GtkWidget *view, ContextMenu *state) {
    if (toolbox_is_busy(state->editor->toolbox))
        return true;
    g_clear_pointer(&state->menu, gtk_widget_destroy);
    g_autoptr(GMenuModel) model = make_model(state->editor);
    state->menu = gtk_menu_new_from_model(model);
    gtk_menu_attach_to_widget(GTK_MENU(state->menu), view, NULL);
    gtk_menu_popup_at_pointer(GTK_MENU(state->menu), NULL);
    return true;
}

/* The tools keep the pointer's place while the menu is open, for commands that act "here". */
static gboolean hide_leaving(G_GNUC_UNUSED GtkWidget *view, const GdkEvent *event,
                             const ContextMenu *state) {
    return event->type == GDK_LEAVE_NOTIFY && state->menu && gtk_widget_get_visible(state->menu);
}

/* It sees each event before the plan does, which pans with the same button. */
static gboolean on_plan_event(GtkWidget *plan, const GdkEvent *event, ContextMenu *state) {
    Editor *editor = state->editor;
    Vec2 pixel = {0, 0};
    gdk_event_get_coords(event, &pixel.x, &pixel.y);
    if (event->type == GDK_MOTION_NOTIFY) {
        state->is_click &= vec2_distance(pixel, state->pressed_at) <= DRAG_THRESHOLD_PIXELS;
    } else if (event->type == GDK_BUTTON_PRESS) {
        state->is_click =
            event->button.button == GDK_BUTTON_SECONDARY && !toolbox_is_busy(editor->toolbox);
        state->pressed_at = pixel;
    } else if (event->type == GDK_BUTTON_RELEASE && state->is_click) {
        state->is_click = false;
        select_tool_aim(&editor->toolbox->context,
                        pointer_in_viewport(&editor->viewport, pixel, 0));
        open_menu(plan, state);
    }
    return false;
}

void context_menu_set_up(Editor *editor) {
    ContextMenu *state = editor_allocate(editor, sizeof *state, NULL);
    state->editor = editor;
    GtkWidget *views[] = {editor_widget(editor, "plan"), editor_widget(editor, "view3d")};
    g_signal_connect(views[0], "event", G_CALLBACK(on_plan_event), state);
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        g_signal_connect(views[i], "event", G_CALLBACK(hide_leaving), state);
        g_signal_connect(views[i], "popup-menu", G_CALLBACK(open_menu), state);
    }
}
