/* Selects things, and drags them. */
#include "editor/edit/move.h"
#include "editor/tools/pick.h"

#include <glib/gi18n.h>

enum { MODE_ROOMS, MODE_SECTORS };
enum { DRAG_THRESHOLD_PIXELS = 4, LABEL_DROP_PIXELS = 56 };

static const ToolMode MODES[] = {
    [MODE_ROOMS] = {N_("Rooms"), "enfilade-room-symbolic", N_("A click selects a whole room")},
    [MODE_SECTORS] = {N_("Sectors"), "enfilade-sector-symbolic",
                      N_("A click selects one convex piece of a room")},
};

typedef struct Drag {
    Item *pressed; /* NULL while the button is up */
    bool has_begun;
    Vec2 press_at;
    Vec2 grip;  /* the point of what is dragged that lands on the grid */
    Vec2 track; /* the one direction that it may go in, or zero */
    Vec2 shift;
} Drag;

static Item item_at_pointer(const ToolContext *context) {
    const Document *document = context->document;
    Item item = pick_item(document_space(document), &context->pointer);
    if (item.kind != ITEM_SECTOR || context->mode == MODE_SECTORS ||
        context->pointer.is_second_click ||
        selection_contains(document_selection(document), item)) {
        return item;
    }
    return item_of_room(item_record(item, document_map(document)));
}

static Vec2 nearest_point(const Outline *outline, Vec2 point) {
    Vec2 best = outline->count > 0 ? outline->items[0] : point;
    for (int i = 1; i < outline->count; i++) {
        if (vec2_distance(outline->items[i], point) < vec2_distance(best, point)) {
            best = outline->items[i];
        }
    }
    return best;
}

static void take_grip(Drag *drag, const ToolContext *context) {
    const Map *map = document_map(context->document);
    Item item = pick_item(document_space(context->document), &context->pointer);
    const void *record = item_record(item, map);
    Wall wall = {NULL, 0};
    if (item.kind == ITEM_WALL) {
        wall = (Wall){record, item.index};
    } else if (item.kind == ITEM_PORTAL) {
        wall = wall_of_end(map, &((const Portal *)record)->from);
    }
    if (wall.sector) {
        drag->grip = wall_start(wall);
        if (selection_count(document_selection(context->document)) == 1) {
            drag->track = vec2_left(wall_direction(wall));
        }
    } else if (item.kind == ITEM_SECTOR) {
        drag->grip = nearest_point(&((const Sector *)record)->shape.outline, drag->press_at);
    } else if (item.kind == ITEM_OBJECT) {
        drag->grip = nearest_point(&((const Object *)record)->shape.outline, drag->press_at);
    } else {
        Box2 bounds = item_bounds(item, map);
        drag->grip = vec2_between(bounds.low, bounds.high, 0.5);
    }
}

static void press(ToolContext *context, G_GNUC_UNUSED GError **error) {
    Drag *drag = context->state;
    g_autofree Item *item = item_copy(item_at_pointer(context));
    const Selection *selection = document_selection(context->document);
    if (context->pointer.shift || context->pointer.control) {
        if (item->kind != ITEM_MAP) {
            document_select(context->document, selection_toggled(selection, *item));
        }
        return;
    }
    if (!selection_contains(selection, *item)) {
        document_select(context->document, selection_new_of(*item));
    }
    if (item->kind != ITEM_MAP) {
        g_free(drag->pressed);
        *drag = (Drag){.pressed = g_steal_pointer(&item), .press_at = context->pointer.at};
        take_grip(drag, context);
    }
}

/* `map` is as it was before the drag, so that nothing snaps to where it has been dragged. */
static Vec2 snapped_shift(const ToolContext *context, const Map *map) {
    const Drag *drag = context->state;
    Vec2 shift = vec2_subtract(context->pointer.at, drag->press_at);
    bool has_track = vec2_length(drag->track) > 0;
    Vec2 place = grid_snap(&context->grid, vec2_add(drag->grip, shift));
    if (context->grid.snaps) {
        pick_corner(map, vec2_add(drag->grip, shift),
                    PICK_REACH_PIXELS * context->pointer.pixel_size, &place);
    }
    shift = vec2_subtract(place, drag->grip);
    return has_track ? vec2_scale(drag->track, vec2_dot(shift, drag->track)) : shift;
}

static void motion(ToolContext *context, GError **error) {
    Drag *drag = context->state;
    if (!drag->pressed) {
        return;
    }
    drag->has_begun |= vec2_distance(context->pointer.at, drag->press_at) >
                       DRAG_THRESHOLD_PIXELS * context->pointer.pixel_size;
    if (!drag->has_begun) {
        return;
    }
    g_autoptr(Draft) draft = document_draft(context->document);
    Vec2 shift = snapped_shift(context, draft_map(draft));
    if (!vec2_equal(shift, drag->shift)) {
        drag->shift = shift;
        if (vec2_length(shift) > 0) {
            edit_move(draft, document_selection(context->document), shift);
        }
        document_try(context->document, draft, error);
    }
}

static void clear(ToolContext *context) {
    Drag *drag = context->state;
    g_free(drag->pressed);
    *drag = (Drag){0};
}

static void release(ToolContext *context, G_GNUC_UNUSED GError **error) {
    const Drag *drag = context->state;
    if (drag->has_begun) {
        document_keep(context->document, _("Move"));
    } else if (drag->pressed) {
        document_select(context->document, selection_new_of(*drag->pressed));
    }
    clear(context);
}

static bool is_busy(const ToolContext *context) {
    return ((const Drag *)context->state)->pressed != NULL;
}

static const char *hint(const ToolContext *context) {
    if (((const Drag *)context->state)->has_begun) {
        return _("Release to finish the move · Esc cancels");
    }
    switch (context->has_pointer ? item_at_pointer(context).kind : ITEM_MAP) {
    case ITEM_MAP:
        return _("Click something to select it · The wheel zooms · The middle button pans");
    case ITEM_ROOM:
        return _("Click to select the room · Drag to move it · Double-click for one sector · "
                 "Shift adds");
    case ITEM_CORNER:
        return _("Drag to move the corner · Drop it on the next one to merge them");
    case ITEM_WALL:
        return _("Click to select the wall · Drag to push or pull it · Shift adds");
    case ITEM_PORTAL:
        return _("Click to select the portal · Shift adds");
    default:
        return _("Click to select · Drag to move · Shift adds");
    }
}

static void show(const ToolContext *context, GArray *overlay) {
    const Drag *drag = context->state;
    if (drag->has_begun) {
        /* Below the grip, since the sign of a fault stands above it. */
        Vec2 grip = vec2_add(drag->grip, drag->shift);
        grip.y -= LABEL_DROP_PIXELS * context->pointer.pixel_size;
        Mark label = {.kind = MARK_LABEL, .ink = INK_ACCENT, .start = grip, .end = grip};
        /* Adding zero turns -0 into 0. */
        g_snprintf(label.text, sizeof label.text, "%+.0f, %+.0f", drag->shift.x + 0.0,
                   drag->shift.y + 0.0);
        overlay_add(overlay, label);
    } else if (context->has_pointer) {
        overlay_add(overlay,
                    (Mark){.kind = MARK_ITEM, .ink = INK_ACCENT, .item = item_at_pointer(context)});
    }
}

const Tool select_tool = {
    .name = "select",
    .label = N_("Select"),
    .icon = "enfilade-select-symbolic",
    .tooltip = N_("Select and move rooms, walls and corners"),
    .shortcut = "s",
    .cursor = "default",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .state_size = sizeof(Drag),
    .press = press,
    .motion = motion,
    .release = release,
    .is_busy = is_busy,
    .clear = clear,
    .hint = hint,
    .show = show,
};
