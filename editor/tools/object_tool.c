/* Adds objects to rooms, and cuts them. */
#include "editor/edit/objects/cut_objects.h"
#include "editor/edit/objects/objects.h"
#include "editor/edit/objects/outline_object.h"
#include "editor/tools/outline_sketch.h"
#include "editor/tools/pick_objects.h"

#include <glib/gi18n.h>

enum { HEIGHT, SIDES };
enum { OBJECT_OUTLINE = FORM_DOME + 1, OBJECT_CUT, OBJECT_HOLE };

static const ToolMode MODES[] = {
    [FORM_BOX] = {N_("Box"), "enfilade-object-symbolic", N_("A table, a crate or a beam")},
    [FORM_WEDGE] = {N_("Wedge"), "enfilade-ramp-symbolic", N_("It rises the way that you drag")},
    [FORM_CYLINDER] = {N_("Cylinder"), "enfilade-cylinder-symbolic", N_("A column or a barrel")},
    [FORM_PYRAMID] = {N_("Pyramid"), "enfilade-pyramid-symbolic", N_("Four sides and a point")},
    [FORM_CONE] = {N_("Cone"), "enfilade-cone-symbolic", N_("A spire or a fir tree")},
    [FORM_DOME] = {N_("Dome"), "enfilade-dome-symbolic", N_("A boulder, a bush or a mound")},
    [OBJECT_OUTLINE] = {N_("Outline"), "enfilade-outline-symbolic",
                        N_("Any shape, corner by corner")},
    [OBJECT_CUT] = {N_("Cut"), "enfilade-cut-symbolic", N_("Cut objects in two along a line")},
    [OBJECT_HOLE] = {N_("Hole"), "enfilade-hole-symbolic", N_("Take any shape out of objects")},
};

static const ToolOption OPTIONS[] = {
    [HEIGHT] = {N_("Height"), N_("Over the floor"), OPTION_LENGTH, 32, 1, 8192, 8,
                (1U << OBJECT_CUT) - 1},
    [SIDES] = {N_("Sides"), N_("More sides look rounder"), OPTION_COUNT, 12, 3, LIMIT_PLANES, 1,
               1U << FORM_CYLINDER | 1U << FORM_CONE | 1U << FORM_DOME},
};

static bool draws_outline(const ToolContext *context) {
    return context->mode == OBJECT_OUTLINE || context->mode == OBJECT_HOLE;
}

static Selection *cut(const ToolContext *context, Draft *draft, const Outline *points,
                      GError **error) {
    g_autoptr(Selection) items = pick_objects_under(context->document, draft_map(draft), points);
    return context->mode == OBJECT_HOLE
               ? edit_cut_hole(draft, items, points, error)
               : edit_cut_objects(draft, items, points->items[0], points->items[1], error);
}

static Selection *add(const ToolContext *context, Draft *draft, const Outline *points,
                      GError **error) {
    const Sector *home = sketch_find_home(context, draft_map(draft), points, error);
    if (!home)
        return NULL;
    if (context->mode == OBJECT_OUTLINE)
        return edit_add_outline_object(draft, home, points, context->options[HEIGHT], error);
    ObjectOptions plan = {context->mode, points->items[0], points->items[1],
                          context->options[HEIGHT], (int)context->options[SIDES]};
    g_autofree char *id = edit_add_object(draft, home, plan, error);
    return id ? selection_new_of((Item){ITEM_OBJECT, id, 0}) : NULL;
}

static void show_line(const ToolContext *context, const Outline *points, GArray *overlay) {
    sketch_show_line(context, overlay, points->items[0], points->items[1]);
}

static const SketchClass BOXED = {N_("Add Object"), .aim = sketch_aim_box, .make = add,
                                  .show = sketch_show_box};

static const SketchClass *const CLASSES[] = {
    [FORM_BOX] = &BOXED,
    [FORM_WEDGE] = &BOXED,
    [FORM_CYLINDER] = &BOXED,
    [FORM_PYRAMID] = &BOXED,
    [FORM_CONE] = &BOXED,
    [FORM_DOME] = &BOXED,
    [OBJECT_OUTLINE] = &(const SketchClass){N_("Add Object"), .make = add, OUTLINE_SKETCH_MEMBERS},
    [OBJECT_CUT] = &(const SketchClass){N_("Cut Objects"), .make = cut, .adds_nothing = true,
                                        .show = show_line},
    [OBJECT_HOLE] = &(const SketchClass){N_("Cut Hole"), .make = cut, .adds_nothing = true,
                                         OUTLINE_SKETCH_MEMBERS},
};

static const char *hint(const ToolContext *context) {
    if (context->mode == OBJECT_CUT)
        return sketch_is_busy(context)
                   ? _("Click the line's other end · Ctrl keeps to 15° · Esc cancels")
                   : _("Drag a line across objects · If it crosses selected ones, only they are "
                       "cut");
    if (draws_outline(context))
        return outline_sketch_hint(context);
    return sketch_is_busy(context) ? _("Click the opposite corner, or type its size · Esc cancels")
                                   : _("Drag out an object in a room · [ makes the grid finer");
}

const Tool object_tool = {
    .name = "object",
    .label = N_("Object"),
    .icon = "enfilade-object-symbolic",
    .tooltip = N_("Add and cut objects of any shape"),
    .shortcut = "o",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .data = &(const SketchClass){.modes = CLASSES},
    .works_in_3d = true,
    .hint = hint,
    SKETCH_CALLBACKS,
};
