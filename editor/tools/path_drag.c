#include "editor/tools/path_drag.h"

#include "editor/edit/objects/movers.h"
#include "editor/tools/pick.h"

#include <glib/gi18n.h>

const Object *pick_object(const ToolContext *context) {
    g_autoptr(GArray) items = pick_all(document_space(context->document), &context->pointer);
    for (guint i = 0; i < items->len; i++)
        if (g_array_index(items, Item, i).kind == ITEM_OBJECT)
            return item_record(g_array_index(items, Item, i), document_map(context->document));
    return NULL;
}

static const Object *selected_object(const Document *document) {
    return item_mover(selection_only(document_selection(document)), document_map(document));
}

static int count_stops(const Object *object) {
    return object && object->motion ? object->motion->path.count : 0;
}

static bool is_straight_up(Vec3 offset) {
    return offset.x == 0 && offset.y == 0;
}

int path_pick_stop(const ToolContext *context) {
    const Object *object = selected_object(context->document);
    int stop = count_stops(object) - 1;
    while (stop >= 0 && (is_straight_up(object->motion->path.items[stop]) ||
                         vec2_distance(object_stop_place(object, stop), context->pointer.at) >
                             PICK_REACH_PIXELS * context->pointer.pixel_size))
        stop--;
    return stop;
}

static void remove_stop(Document *document, int stop, GError **error) {
    g_autoptr(Draft) draft = document_draft(document);
    g_autoptr(Object) copy = record_copy(selected_object(document), NULL);
    object_remove_stop(copy, stop);
    draft_put(draft, copy);
    document_commit(document, draft, _("Remove Stop"), NULL, error);
}

/* A door that only rises is made to slide instead, unless Shift is down. */
static void take_new_stop(PathDrag *drag, const Object *object, bool adds) {
    int count = count_stops(object);
    bool replaces = !adds && count == 1 && is_straight_up(object->motion->path.items[0]);
    drag->stop = replaces ? 0 : count;
    drag->offset.z = replaces || count == 0 ? 0 : object->motion->path.items[count - 1].z;
}

void path_drag_press(PathDrag *drag, ToolContext *context, GError **error) {
    Document *document = context->document;
    int stop = path_pick_stop(context);
    if (stop >= 0 && context->pointer.control) {
        remove_stop(document, stop, error);
        return;
    }
    const Object *object = stop >= 0 ? selected_object(document) : pick_object(context);
    if (!object)
        return;
    *drag = (PathDrag){true, stop, .press_at = context->pointer.at};
    if (stop >= 0) {
        drag->offset = object->motion->path.items[stop];
    } else {
        take_new_stop(drag, object, context->pointer.shift);
        document_select(document, selection_new_of((Item){ITEM_OBJECT, object->record.id, 0}));
    }
}

void path_drag_motion(const PathDrag *drag, ToolContext *context, GError **error) {
    if (!drag->is_held || !selected_object(context->document))
        return;
    g_autoptr(Draft) draft = document_draft(context->document);
    g_autoptr(Object) copy = record_copy(selected_object(context->document), NULL);
    Vec2 shift = grid_snap(&context->grid, vec2_subtract(context->pointer.at, drag->press_at));
    Vec3 offset = vec3_add(drag->offset, vec3_from_plan(shift, 0));
    if (drag->stop < count_stops(copy))
        copy->motion->path.items[drag->stop] = offset;
    else
        object_add_stop(copy, offset);
    if (vec2_length(shift) > 0)
        draft_put(draft, copy);
    document_try(context->document, draft, error);
}

void path_drag_release(PathDrag *drag, ToolContext *context) {
    if (drag->is_held)
        document_keep(context->document, _("Drag Path"));
    *drag = (PathDrag){0};
}
