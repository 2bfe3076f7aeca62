#include "editor/face/face_edits.h"

#include "editor/edit/bands.h"
#include "editor/edit/pointed.h"
#include "editor/edit/portals.h"
#include "editor/edit/windows.h"

#include <glib/gi18n.h>

Vec2 face_snap(const FaceTool *tool, Vec2 point) {
    Grid fine = *tool->grid;
    fine.size = fmax(fine.size / 4, GRID_FINEST);
    return grid_snap(&fine, point);
}

/* Moves the low side of a span for a negative `side`, or the high for a positive one, and keeps it
 * a unit long at least. */
static void pull_span(double *low, double *high, double side, double to) {
    if (side < 0) {
        *low = fmin(to, *high - 1);
    } else if (side > 0) {
        *high = fmax(to, *low + 1);
    }
}

static void adjust_opening(const FaceTool *tool, const Flat *flat, Side side) {
    Catch caught = tool->caught;
    Box2 box = caught.box;
    side_fix_window(side);
    if (caught.side.x == 0 && caught.side.y == 0) {
        Vec2 shift = face_snap(tool, vec2_subtract(tool->pointer.at, tool->press_at));
        Box2 moved = {vec2_add(box.low, shift), vec2_add(box.high, shift)};
        side_slide(side, vec2_subtract(box2_fit_into(moved, flat_bounds(flat)).low, box.low));
        return;
    }
    Vec2 to = face_snap(tool, tool->pointer.at);
    pull_span(&box.low.x, &box.high.x, caught.side.x, to.x);
    pull_span(&box.low.y, &box.high.y, caught.side.y, to.y);
    g_auto(Outline) window = side_window(side);
    window_stretch(&window, box);
    side_set_window(side, &window);
}

/* What was drawn, wound counter-clockwise. */
static Outline drawn_window(const FaceTool *tool) {
    Outline points = {(Vec2 *)(void *)tool->points->data, (int)tool->points->len};
    Outline window = {g_new(Vec2, points.count), points.count};
    bool reverses = outline_area(&points) < 0;
    for (int i = 0; i < points.count; i++) {
        window.items[i] = points.items[reverses ? points.count - 1 - i : i];
    }
    return window;
}

static Outline new_window(const FaceTool *tool, const Flat *flat) {
    if (tool->mode == FACE_MODE_DRAW) {
        return drawn_window(tool);
    }
    WindowForm form = (WindowForm)(tool->mode - FACE_MODE_DOOR);
    Vec2 start = face_snap(tool, tool->press_at);
    Box2 bounds = tool->caught.portal && !tool->caught.portal->has_window ? tool->caught.box
                                                                          : flat_bounds(flat);
    return window_new(form, tool->has_moved ? box2_include((Box2){start, start},
                                                           face_snap(tool, tool->pointer.at))
                                            : window_usual_box(form, flat, start, bounds));
}

static char *edit_opening(const FaceTool *tool, Draft *draft, const Flat *flat, GError **error) {
    g_auto(Outline) window = tool->mode == FACE_MODE_ADJUST ? (Outline){0} : new_window(tool, flat);
    const Map *map = draft_map(draft);
    const Portal *old =
        tool->caught.portal ? map_portal(map, tool->caught.portal->record.id) : NULL;
    if (!old || !portal_has_faces(map, old)) {
        return window.count > 0 ? edit_add_window(draft, flat, &window, error) : NULL;
    }
    g_autoptr(Portal) portal = record_copy(old, NULL);
    Side side = {map, portal, tool->caught.is_far};
    if (tool->mode == FACE_MODE_ADJUST) {
        adjust_opening(tool, flat, side);
    } else {
        side_redraw_window(side, &window);
    }
    return edit_put_portal(draft, portal, error) ? g_strdup(portal->record.id) : NULL;
}

static bool edit_height(const FaceTool *tool, Draft *draft, const Flat *wall, GError **error) {
    Catch caught = tool->caught;
    double height =
        face_snap(tool, (Vec2){0, caught.height + tool->pointer.at.y - tool->press_at.y}).y;
    if (caught.kind == CATCH_BAND) {
        edit_move_band(draft, wall, caught.height, height, tool->pointer.shift);
        return true;
    }
    Pointed edge = {&wall->sector->record,
                    wall->sector,
                    {caught.kind == CATCH_FLOOR ? FACE_FLOOR : FACE_CEILING, 0},
                    .at = flat_to_world(wall, tool->press_at)};
    return edit_raise_pointed(draft, &edge, height - caught.height, &(Raised){0}, error);
}

bool face_edit(const FaceTool *tool, Draft *draft, char **made, GError **error) {
    Flat flat = facing_flat(&tool->facing, draft_map(draft));
    if (!flat.sector) {
        return true;
    }
    G_GNUC_UNUSED g_autoptr(Sector) kept = record_ref(flat.sector);
    if (tool->mode == FACE_MODE_BAND) {
        if (flat_is_wall(&flat)) {
            edit_add_band(draft, &flat, face_snap(tool, tool->pointer.at).y, tool->pointer.shift);
        }
        return true;
    }
    if (tool->mode == FACE_MODE_ADJUST && tool->caught.kind != CATCH_OPENING) {
        return tool->caught.kind == CATCH_NONE || edit_height(tool, draft, &flat, error);
    }
    *made = edit_opening(tool, draft, &flat, error);
    return *made != NULL;
}

const char *face_edit_label(const FaceTool *tool) {
    static const char *const LABELS[] = {
        [CATCH_NONE] = N_("Add Opening"),        [CATCH_FLOOR] = N_("Move Floor"),
        [CATCH_CEILING] = N_("Move Ceiling"),    [CATCH_BAND] = N_("Move Band"),
        [CATCH_OPENING] = N_("Reshape Opening"),
    };
    return tool->mode == FACE_MODE_BAND ? _("Add Band") : _(LABELS[tool->caught.kind]);
}
