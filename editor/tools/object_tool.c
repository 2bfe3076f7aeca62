/* Adds objects to rooms. */
#include "editor/edit/objects/objects.h"
#include "editor/tools/sketch.h"

#include <glib/gi18n.h>

enum { HEIGHT, SIDES };

static const ToolMode MODES[] = {
    [FORM_BOX] = {N_("Box"), "enfilade-object-symbolic", N_("A table, a crate or a beam")},
    [FORM_WEDGE] = {N_("Wedge"), "enfilade-ramp-symbolic", N_("It rises the way that you drag")},
    [FORM_CYLINDER] = {N_("Cylinder"), "enfilade-cylinder-symbolic", N_("A column or a barrel")},
    [FORM_PYRAMID] = {N_("Pyramid"), "enfilade-pyramid-symbolic", N_("Four sides and a point")},
    [FORM_CONE] = {N_("Cone"), "enfilade-cone-symbolic", N_("A spire or a fir tree")},
    [FORM_DOME] = {N_("Dome"), "enfilade-dome-symbolic", N_("A boulder, a bush or a mound")},
};

static const ToolOption OPTIONS[] = {
    [HEIGHT] = {N_("Height"), N_("Over the floor"), OPTION_LENGTH, 32, 1, 8192, 8, 0},
    [SIDES] = {N_("Sides"), N_("More sides look rounder"), OPTION_COUNT, 12, 3, LIMIT_PLANES, 1,
               1U << FORM_CYLINDER | 1U << FORM_CONE | 1U << FORM_DOME},
};

static Selection *make(const ToolContext *context, Draft *draft, const Outline *points,
                       GError **error) {
    ObjectOptions plan = {context->mode, points->items[0], points->items[1],
                          context->options[HEIGHT], (int)context->options[SIDES]};
    const Sector *home = sketch_find_home(context, draft_map(draft), points, error);
    g_autofree char *id = home ? edit_add_object(draft, home, plan, error) : NULL;
    return id ? selection_new_of((Item){ITEM_OBJECT, id, 0}) : NULL;
}

static const char *hint(const ToolContext *context) {
    return sketch_is_busy(context) ? _("Click the opposite corner, or type its size · Esc cancels")
                                   : _("Drag out an object in a room · [ makes the grid finer");
}

const Tool object_tool = {
    .name = "object",
    .label = N_("Object"),
    .icon = "enfilade-object-symbolic",
    .tooltip = N_("Add furniture, columns and rough ground"),
    .shortcut = "o",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .data = &(const SketchClass){N_("Add Object"), .aim = sketch_aim_box, .make = make,
                                 .show = sketch_show_box},
    .works_in_3d = true,
    .hint = hint,
    SKETCH_CALLBACKS,
};
