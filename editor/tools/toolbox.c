#include "editor/tools/toolbox.h"

#include "formats/base/error.h"

#define ENTRY(name) extern const Tool name;
#include "editor/tools/tools.def"
#undef ENTRY

static const Tool *const TOOLS[] = {
#define ENTRY(name) &(name),
#include "editor/tools/tools.def"
#undef ENTRY
    NULL,
};

const Tool *const *toolbox_tools(void) {
    return TOOLS;
}

void toolbox_reset(Toolbox *toolbox) {
    ToolContext *context = &toolbox->context;
    document_take_back(context->document);
    context->typed[0] = '\0';
    if (context->state) {
        if (toolbox->tool->clear)
            toolbox->tool->clear(context);
        memset(context->state, 0, toolbox->tool->state_size);
    }
}

static double *find_options(Toolbox *toolbox, const Tool *tool) {
    if (!g_hash_table_contains(toolbox->options, tool)) {
        double *values = g_new(double, tool->option_count);
        for (int i = 0; i < tool->option_count; i++)
            values[i] = tool->options[i].initial;
        g_hash_table_insert(toolbox->options, (gpointer)tool, values);
    }
    return g_hash_table_lookup(toolbox->options, tool);
}

void toolbox_take_up(Toolbox *toolbox, const Tool *tool) {
    toolbox_reset(toolbox);
    g_free(toolbox->context.state);
    toolbox->tool = tool;
    toolbox->context.state = g_malloc0(tool->state_size);
    toolbox->context.mode = 0;
    toolbox->context.data = tool->data;
    toolbox->context.options = find_options(toolbox, tool);
}

static void take_up_first_tool(Toolbox *toolbox) {
    bool is_empty = map_count(document_map(toolbox->context.document), TABLE_SECTORS) == 0;
    toolbox_take_up(toolbox, is_empty ? &draw_tool : &select_tool);
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    if (event == DOCUMENT_REPLACED) {
        take_up_first_tool(data);
        ((Toolbox *)data)->context.observer = (Observer){0};
    }
}

Toolbox *toolbox_new(Document *document) {
    Toolbox *toolbox = g_new0(Toolbox, 1);
    toolbox->context = (ToolContext){.document = document, .grid = GRID_DEFAULT};
    toolbox->options = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    take_up_first_tool(toolbox);
    document_listen(document, on_document, toolbox);
    document_use_texture_lock(document, &toolbox->context.grid.locks_textures);
    return toolbox;
}

void toolbox_free(Toolbox *toolbox) {
    document_stop_listening(toolbox->context.document, on_document, toolbox);
    document_use_texture_lock(toolbox->context.document, NULL);
    toolbox_reset(toolbox);
    g_free(toolbox->context.state);
    g_hash_table_unref(toolbox->options);
    g_free(toolbox);
}

void toolbox_choose(Toolbox *toolbox, const char *name) {
    for (const Tool *const *tool = TOOLS; *tool; tool++)
        if (*tool != toolbox->tool && g_str_equal((*tool)->name, name))
            toolbox_take_up(toolbox, *tool);
}

void toolbox_choose_mode(Toolbox *toolbox, int mode) {
    if (mode >= 0 && mode < toolbox->tool->mode_count && mode != toolbox->context.mode) {
        toolbox_reset(toolbox);
        toolbox->context.mode = mode;
    }
}

static void send_pointer(Toolbox *toolbox, void (*handle)(ToolContext *, GError **),
                         Pointer pointer, GError **error) {
    pointer.filter = document_filter(toolbox->context.document);
    toolbox->context.pointer = pointer;
    toolbox->context.has_pointer = true;
    if (handle)
        handle(&toolbox->context, error);
}

void toolbox_press(Toolbox *toolbox, Pointer pointer, GError **error) {
    send_pointer(toolbox, toolbox->tool->press, pointer, error);
    toolbox->context.typed[0] = '\0';
}

void toolbox_motion(Toolbox *toolbox, Pointer pointer, GError **error) {
    g_autoptr(GError) failure = NULL;
    send_pointer(toolbox, toolbox->tool->motion, pointer, &failure);
    /* A drag may pass through bad places to a good one, so until it ends a refusal shows only in
     * the hint. */
    if (failure && !document_refusal(toolbox->context.document))
        g_propagate_error(error, g_steal_pointer(&failure));
}

void toolbox_release(Toolbox *toolbox, Pointer pointer, GError **error) {
    g_autofree char *refusal = g_strdup(document_refusal(toolbox->context.document));
    send_pointer(toolbox, toolbox->tool->release, pointer, error);
    if (refusal && error && !*error)
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", refusal);
}

void toolbox_leave(Toolbox *toolbox) {
    toolbox->context.has_pointer = false;
}

bool toolbox_is_busy(const Toolbox *toolbox) {
    return toolbox->tool->is_busy && toolbox->tool->is_busy(&toolbox->context);
}

bool toolbox_type(Toolbox *toolbox, char character) {
    char *typed = toolbox->context.typed;
    /* Letters are shortcuts until a number has begun. */
    const char *wanted = *typed ? "0123456789.,-<x* cmu" : "0123456789.,-<";
    if (!toolbox->tool->takes_typing || !toolbox_is_busy(toolbox) || !character ||
        !strchr(wanted, character))
        return false;
    g_strlcat(typed, (char[]){character, '\0'}, sizeof toolbox->context.typed);
    return true;
}

bool toolbox_key(Toolbox *toolbox, ToolKey key, GError **error) {
    char *typed = toolbox->context.typed;
    if (*typed && key != TOOL_KEY_CONFIRM) {
        typed[key == TOOL_KEY_BACK ? strlen(typed) - 1 : 0] = '\0';
        return true;
    }
    if (toolbox->tool->key && toolbox->tool->key(&toolbox->context, key, error))
        return true;
    if (key != TOOL_KEY_CANCEL)
        return false;
    if (toolbox_is_busy(toolbox))
        toolbox_reset(toolbox);
    else
        document_select(toolbox->context.document, selection_new());
    return true;
}

bool toolbox_step_back(Toolbox *toolbox) {
    if (!toolbox_is_busy(toolbox))
        return false;
    if (*toolbox->context.typed)
        toolbox->context.typed[0] = '\0';
    else if (!toolbox_key(toolbox, TOOL_KEY_BACK, NULL))
        toolbox_reset(toolbox);
    return true;
}

const char *toolbox_hint(const Toolbox *toolbox) {
    const char *refusal = document_refusal(toolbox->context.document);
    return refusal ? refusal : toolbox->tool->hint(&toolbox->context);
}

GArray *toolbox_overlay(const Toolbox *toolbox) {
    GArray *overlay = g_array_new(false, false, sizeof(OverlayMark));
    if (toolbox->tool->show)
        toolbox->tool->show(&toolbox->context, overlay);
    return overlay;
}
