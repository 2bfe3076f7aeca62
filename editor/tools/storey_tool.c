/* Draws a hatch, with a storey beyond it. */
#include "editor/edit/rooms/storey.h"
#include "editor/tools/sketch.h"

#include <glib/gi18n.h>

enum { ABOVE, BELOW };
enum { HEIGHT, SLAB };

static const ToolMode MODES[] = {
    [ABOVE] = {N_("Above"), "enfilade-storey-symbolic", N_("A hatch in the ceiling")},
    [BELOW] = {N_("Below"), "enfilade-cellar-symbolic", N_("A hatch in the floor")},
};

static const ToolOption OPTIONS[] = {
    [HEIGHT] = {N_("Height"), N_("Of a new storey, from floor to ceiling"), OPTION_LENGTH, 128, 8,
                8192, 8, 0},
    [SLAB] = {N_("Slab"), N_("The thickness between the storeys"), OPTION_LENGTH, 16, 1, 1024, 4,
              0},
};

static Selection *make(const ToolContext *context, Draft *draft, const Outline *points,
                       GError **error) {
    StoreyOptions storey = {context->mode == BELOW, context->options[HEIGHT],
                            context->options[SLAB]};
    return edit_add_storey(draft, sketch_scope(context), outline_bounds(points), storey, error);
}

static const char *hint(const ToolContext *context) {
    return sketch_is_busy(context)
               ? _("Click the hatch's opposite corner, or type its size · Esc cancels")
               : _("Drag out a hatch in a room · A storey is added if there is none beyond it");
}

const Tool storey_tool = {
    .name = "storey",
    .label = N_("Storey"),
    .icon = "enfilade-storey-symbolic",
    .tooltip = N_("Add a storey above or below, joined by a hatch"),
    .shortcut = "y",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .data = &(const SketchClass){N_("Add Storey"), .aim = sketch_aim_box, .make = make,
                                 .show = sketch_show_box},
    .hint = hint,
    SKETCH_CALLBACKS,
};
