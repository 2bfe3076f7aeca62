/* Textures with the Select tool in 3D: Alt drags one, the arrow keys nudge it, and a drop paints.
 */
#include "editor/edit/textures/paint.h"
#include "editor/tools/dragger.h"
#include "editor/tools/surface_commands.h"
#include "editor/tools/texture_drag.h"

#include <glib/gi18n.h>

static bool begin(ToolContext *context, const DragHandle *handle) {
    if (handle || !context->pointer.alt)
        return false;
    g_auto(PointedSurface) pointed = pick_surface(context->document, &context->pointer);
    return texture_drag_begin(context->state, context, &pointed,
                              pointer_texture_drag_kind(&context->pointer), NULL);
}

static void motion(ToolContext *context, GError **error) {
    texture_drag_follow(context->state, context, error);
}

static void finish(ToolContext *context, G_GNUC_UNUSED GError **error) {
    texture_drag_keep(context->state, context);
}

static void clear(ToolContext *context) {
    texture_drag_clear(context->state);
}

static const char *hint(const ToolContext *context) {
    if (context->state)
        return texture_drag_hint(context->state);
    return context->pointer.alt ? _("Drag to slide the texture · Ctrl turns it · Shift scales it")
                                : NULL;
}

static void show(const ToolContext *context, GArray *overlay) {
    if (context->state)
        texture_drag_show(context->state, overlay);
}

/* The arrow keys are for moving a thing that is selected. */
static bool nudge(ToolContext *context, Vec2 by, GError **error) {
    const Selection *selection = document_selection(context->document);
    for (guint i = 0; i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        if (item_is_thing(item) && !selection_is_narrowed(selection, item))
            return false;
    }
    return context->state || texture_nudge(context, by, error);
}

static bool drop(ToolContext *context, Table table, const char *id, GError **error) {
    if (table != TABLE_TEXTURES || context->state)
        return false;
    g_auto(Surface) model = surface_new_painted(document_map(context->document), id);
    g_auto(PointedSurface) pointed = pick_surface(context->document, &context->pointer);
    return pointed.record && surfaces_paint(context->document, &pointed, &model,
                                            pointer_flood_reach(&context->pointer), error);
}

const Dragger texture_dragger = {
    .state_size = sizeof(TextureDrag),
    .begin = begin,
    .motion = motion,
    .finish = finish,
    .clear = clear,
    .hint = hint,
    .show = show,
    .nudge = nudge,
    .drop = drop,
};
