/* Keeps the brush and the choice in the Textures panel in step: each follows the other. */
#include "editor/edit/textures/paint.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/textures/texture_grid.h"

typedef struct BrushLink {
    char *chosen; /* the panel's choice when it was last looked at */
} BrushLink;

static void update(Editor *editor, void *data) {
    BrushLink *link = data;
    GtkWidget *grid = editor_widget(editor, "texture_grid");
    ToolContext *context = &editor->toolbox->context;
    const Map *map = document_map(editor->document);
    const char *id = texture_grid_chosen(grid);
    const char *held = context->brush ? context->brush->texture : NULL;
    if (id && (!context->brush || g_strcmp0(id, link->chosen) != 0)) {
        g_auto(Surface) fresh = surface_new_painted(map, id);
        tool_take_brush(context, surface_duplicate(&fresh));
        editor_invalidate(editor, DIRTY_POINTER);
    } else if (map_texture(map, held) && g_strcmp0(id, held) != 0) {
        texture_grid_choose(grid, held);
    }
    record_set_text(&link->chosen, texture_grid_chosen(grid));
}

static void clear(gpointer data) {
    g_free(((BrushLink *)data)->chosen);
}

void brush_set_up(Editor *editor) {
    editor_watch(editor, DIRTY_POINTER | DIRTY_VIEW | DIRTY_FILE, update,
                 editor_allocate(editor, sizeof(BrushLink), clear));
}
