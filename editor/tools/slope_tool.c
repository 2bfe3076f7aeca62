/* Tilts floors and ceilings, and raises gables and vaults. */
#include "editor/edit/rooms/slopes.h"
#include "editor/tools/sketch.h"

#include <glib/gi18n.h>

enum { RISE, FITS, FACETS };

static const ToolMode MODES[] = {
    [SLOPE_RAMP] = {N_("Ramp"), "enfilade-ramp-symbolic", N_("Tilt the floor")},
    [SLOPE_SHED] = {N_("Shed"), "enfilade-shed-symbolic", N_("Tilt the ceiling")},
    [SLOPE_GABLE] = {N_("Gable"), "enfilade-gable-symbolic", N_("Raise the ceiling to a ridge")},
    [SLOPE_VAULT] = {N_("Vault"), "enfilade-vault-symbolic", N_("Curve the ceiling")},
    [SLOPE_FLAT] = {N_("Flat"), "enfilade-rectangle-symbolic", N_("Level the floor and ceiling")},
};

static const ToolOption OPTIONS[] = {
    [RISE] = {N_("Rise"), N_("From the lowest point to the highest"), OPTION_LENGTH, 48, -4096,
              4096, 8, ~(1U << SLOPE_FLAT)},
    [FITS] = {N_("Fit"), N_("Join the floors beyond the two ends, if they differ"), OPTION_SWITCH,
              1, .modes = 1U << SLOPE_RAMP},
    [FACETS] = {N_("Facets"), N_("How many planes the curve has"), OPTION_COUNT, 8, 3, LIMIT_PLANES,
                1, 1U << SLOPE_VAULT},
};

static int count_points(const ToolContext *context) {
    return context->mode == SLOPE_FLAT ? 1 : 2;
}

/* The selected sectors if the line is on one, and else its room. That sector comes first. */
static GPtrArray *list_sectors(const ToolContext *context, const Map *map, const Sector *home) {
    const Selection *selection = document_selection(context->document);
    g_autoptr(Selection) items = selection_new_of((Item){ITEM_SECTOR, home->record.id, 0});
    if (selection_contains(selection, selection_item(items, 0)))
        selection_add_all(items, selection);
    else
        selection_add(items, item_of_room(home));
    return selection_list_sectors(items, map);
}

static Selection *make(const ToolContext *context, Draft *draft, const Outline *points,
                       GError **error) {
    Vec2 start = points->items[0];
    Vec2 end = outline_point(points, -1);
    Vec2 middle = vec2_between(start, end, 0.5);
    EditScope scope = sketch_scope(context);
    const Sector *home = sketch_find_home(context, draft_map(draft), points, error);
    if (!home)
        return NULL;
    g_autoptr(Selection) shaped = selection_new();
    g_autoptr(GPtrArray) sectors = list_sectors(context, draft_map(draft), home);
    if (selection_contains(scope.selection, (Item){ITEM_SECTOR, home->record.id, 0}))
        selection_add_all(shaped, scope.selection);
    else
        selection_add(shaped, item_of_room(home));
    SlopeOptions slope = {context->mode, vec2_subtract(end, start), context->options[RISE],
                          (int)context->options[FACETS]};
    bool is_fitted = slope.kind == SLOPE_RAMP && context->options[FITS] != 0 &&
                     edit_fit_ramp(draft, scope, sectors, middle, slope.direction);
    return is_fitted || edit_slope(draft, sectors, slope, error) ? g_steal_pointer(&shaped) : NULL;
}

static void show(const ToolContext *context, const Outline *points, GArray *overlay) {
    const Sector *home = sketch_find_home(context, document_map(context->document), points, NULL);
    if (home) {
        Item piece = {ITEM_SECTOR, home->record.id, 0};
        bool is_chosen = selection_contains(document_selection(context->document), piece);
        overlay_add(overlay, (OverlayMark){.kind = MARK_ITEM,
                                           .role = ROLE_ACCENT,
                                           .item = is_chosen ? piece : item_of_room(home)});
    }
    sketch_show_line(context, overlay, points->items[0], points->items[1]);
}

static const char *hint(const ToolContext *context) {
    if (context->mode == SLOPE_FLAT)
        return _("Click a room to level its floor and ceiling");
    return context->mode <= SLOPE_SHED
               ? _("Drag uphill across a room, or across selected sectors · Ctrl keeps to 15°")
               : _("Drag along the ridge in a room, or in selected sectors · Ctrl keeps to 15°");
}

const Tool slope_tool = {
    .name = "slope",
    .label = N_("Slope"),
    .icon = "enfilade-gable-symbolic",
    .tooltip = N_("Make ramps, gables and vaults"),
    .shortcut = "v",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .data = &(const SketchClass){N_("Slope"), count_points, .make = make, .show = show},
    .works_in_3d = true,
    .hint = hint,
    SKETCH_CALLBACKS,
};
