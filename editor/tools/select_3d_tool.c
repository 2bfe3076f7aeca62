/* Select, in the 3D view. It selects, and hands everything else to the draggers. */
#include "editor/tools/dragger.h"
#include "editor/tools/group_clicks.h"
#include "editor/tools/pick.h"
#include "editor/tools/pick_3d.h"

#include <glib/gi18n.h>

#define ENTRY(name) extern const Dragger name;
#include "editor/tools/draggers.def"
#undef ENTRY

static const Dragger *const DRAGGERS[] = {
#define ENTRY(name) &(name),
#include "editor/tools/draggers.def"
#undef ENTRY
    NULL,
};

enum { ARROW_PIXELS = 48, HANDLE_REACH_PIXELS = MARK_3D_HANDLE_PIXELS + 3 };

typedef struct Press {
    bool is_down, has_strayed;
    Pointer pointer;   /* as it was pressed; aim it again before use */
    bool was_selected; /* what it was on */
    const Dragger *dragger;
    void *state; /* the dragger's */
    GString *hint;
} Press;

typedef struct ShownHandle {
    const Dragger *dragger;
    DragHandle handle;
    Transform to_view;
    Vec3 tip; /* of an arrow, or else the handle's point */
} ShownHandle;

static ToolContext context_for(const ToolContext *context, const Dragger *dragger) {
    const Press *press = context->state;
    ToolContext own = *context;
    own.state = dragger == press->dragger ? press->state : NULL;
    return own;
}

static bool is_asked(const ToolContext *context, const Dragger *dragger) {
    const Press *press = context->state;
    return !press->dragger || press->dragger == dragger;
}

static GArray *list_handles(const ToolContext *context) {
    GArray *shown = g_array_new(false, false, sizeof(ShownHandle));
    g_autoptr(GArray) handles = g_array_new(false, false, sizeof(DragHandle));
    for (const Dragger *const *dragger = DRAGGERS; *dragger; dragger++) {
        ToolContext own = context_for(context, *dragger);
        if ((*dragger)->list_handles)
            (*dragger)->list_handles(&own, g_array_set_size(handles, 0));
        for (guint i = 0; (*dragger)->list_handles && i < handles->len; i++) {
            ShownHandle each = {*dragger, .handle = g_array_index(handles, DragHandle, i)};
            Vec3 at = each.handle.at;
            if (!view3d_find_image(context->view, each.handle.sector, at, &each.to_view))
                continue;
            double length = ARROW_PIXELS * view3d_pixel_size(context->view, &each.to_view, at);
            each.tip = vec3_add_scaled(at, vec3_unit(each.handle.axis), length);
            g_array_append_val(shown, each);
        }
    }
    return shown;
}

/* The index of the handle under the pointer, or -1. An arrow's tail may be under another handle. */
static int find_handle(const ToolContext *context, const GArray *handles) {
    int nearest = -1;
    double least = HANDLE_REACH_PIXELS;
    Vec2 pixel = context->pointer.pixel, foot, tip;
    for (guint i = 0; context->has_pointer && i < handles->len; i++) {
        const ShownHandle *each = &g_array_index(handles, ShownHandle, i);
        if (!view3d_project(context->view, &each->to_view, each->handle.at, &foot) ||
            !view3d_project(context->view, &each->to_view, each->tip, &tip))
            continue;
        double distance = MIN(vec2_distance(pixel, tip),
                              vec2_distance(pixel, vec2_nearest_on_segment(pixel, foot, tip)) + 3);
        if (distance < least) {
            least = distance;
            nearest = (int)i;
        }
    }
    return nearest;
}

static void end_drag(ToolContext *context) {
    Press *press = context->state;
    if (press->dragger && press->dragger->clear) {
        ToolContext own = context_for(context, press->dragger);
        press->dragger->clear(&own);
    }
    press->dragger = NULL;
    g_clear_pointer(&press->state, g_free);
}

static void clear(ToolContext *context) {
    Press *press = context->state;
    end_drag(context);
    if (press->hint)
        g_string_free(press->hint, true);
    *press = (Press){0};
}

static bool offer_drag(ToolContext *context, const Dragger *dragger, const DragHandle *handle) {
    Press *press = context->state;
    press->dragger = dragger;
    press->state = g_malloc0(MAX(dragger->state_size, 1));
    ToolContext own = context_for(context, dragger);
    if (!dragger->begin || !dragger->begin(&own, handle))
        end_drag(context);
    return press->dragger != NULL;
}

static bool take_handle(ToolContext *context) {
    g_autoptr(GArray) handles = list_handles(context);
    int index = find_handle(context, handles);
    if (index < 0)
        return false;
    const ShownHandle *taken = &g_array_index(handles, ShownHandle, index);
    Pointer *pointer = &context->pointer;
    pointer_aim(pointer, &taken->to_view);
    pointer->point = taken->handle.at;
    pointer->pixel_size = view3d_pixel_size(context->view, &taken->to_view, pointer->point);
    return offer_drag(context, taken->dragger, &taken->handle);
}

static void press(ToolContext *context, G_GNUC_UNUSED GError **error) {
    Press *press = context->state;
    end_drag(context);
    press->is_down = true;
    press->has_strayed = false;
    press->pointer = context->pointer;
    const Pointer *pointer = &press->pointer;
    press->was_selected = pointer_is_on_selection(pointer, document_selection(context->document));
    /* The first of two clicks may have put a handle under the pointer. */
    if (!pointer->is_second_click && take_handle(context))
        return;
    context->pointer = press->pointer;
    view3d_prefer_image(context->view, &pointer->to_view);
}

static void begin_drag(ToolContext *context) {
    Press *press = context->state;
    Pointer now = context->pointer;
    context->pointer = press->pointer;
    pointer_aim(&context->pointer, NULL);
    if (!press->was_selected) {
        Selection *selection = selection_new();
        select_pointed(selection, &context->pointer);
        document_select(context->document, selection);
    }
    /* The faces of a closed group stay as they are. */
    bool can_drag = pointer_whole_item(&context->pointer).kind == ITEM_GROUP
                        ? item_is_thing(context->pointer.item)
                        : context->pointer.item.kind != ITEM_MAP;
    for (const Dragger *const *dragger = DRAGGERS;
         can_drag && *dragger && !offer_drag(context, *dragger, NULL);)
        dragger++;
    context->pointer = now;
}

static void motion(ToolContext *context, GError **error) {
    Press *press = context->state;
    if (press->is_down && !press->has_strayed &&
        vec2_distance(context->pointer.pixel, press->pointer.pixel) > DRAG_THRESHOLD_PIXELS) {
        press->has_strayed = true;
        if (!press->dragger)
            begin_drag(context);
    }
    if (press->has_strayed && press->dragger && press->dragger->motion) {
        ToolContext own = context_for(context, press->dragger);
        press->dragger->motion(&own, error);
    }
}

/* A click on what is selected goes from a face to its room, and from an object to its face. */
static Selection *select_again(const Selection *old, const Pointer *pointer) {
    Selection *selection = selection_new();
    Item item = pointer_whole_item(pointer);
    RecordFace face = {pointer->hit.record, pointer->hit.face};
    select_pointed(selection, pointer);
    if (selection_count(old) != selection_count(selection))
        return selection;
    if (item.kind == ITEM_SECTOR || item.kind == ITEM_WALL) {
        selection_free(selection);
        return selection_new_of(item_of_room((const Sector *)face.record));
    }
    if (item.kind == ITEM_OBJECT && !selection_has_face(old, face)) {
        selection_free(selection);
        selection = selection_new();
        selection_add_face(selection, face);
    }
    return selection;
}

static Selection *select_more(const Selection *old, const Pointer *pointer) {
    g_autoptr(Selection) pointed = selection_new();
    RecordFace face = {pointer->hit.record, pointer->hit.face};
    bool means_face =
        pointer->item.kind == ITEM_OBJECT && selection_is_narrowed(old, pointer->item);
    if (means_face)
        selection_add_face(pointed, face);
    else
        select_pointed(pointed, pointer);
    if (means_face ? selection_has_face(old, face) : pointer_is_on_selection(pointer, old))
        return selection_without(old, pointed);
    Selection *selection = selection_new();
    selection_add_all(selection, old);
    selection_add_all(selection, pointed);
    return selection;
}

static void click(ToolContext *context) {
    Press *press = context->state;
    Pointer *pointer = &press->pointer;
    const Selection *old = document_selection(context->document);
    bool adds = pointer->shift || pointer->control;
    pointer_aim(pointer, NULL);
    if (pointer->is_second_click && group_double_click(context->document, pointer->item)) {
        Selection *inside = selection_new();
        selection_add_all(inside, document_selection(context->document));
        if (pointer->item.kind != ITEM_MAP)
            select_pointed(inside, pointer);
        document_select(context->document, inside);
        return;
    }
    if (!pointer->is_second_click && (adds || press->was_selected)) {
        document_select(context->document, (adds ? select_more : select_again)(old, pointer));
        return;
    }
    Selection *selection = selection_new();
    if (adds)
        selection_add_all(selection, old);
    (pointer->is_second_click ? select_joined : select_pointed)(selection, pointer);
    document_select(context->document, selection);
}

static void release(ToolContext *context, GError **error) {
    Press *press = context->state;
    if (press->dragger && press->has_strayed && press->dragger->finish) {
        ToolContext own = context_for(context, press->dragger);
        press->dragger->finish(&own, error);
    } else if (press->is_down && !press->has_strayed) {
        click(context);
    }
    document_take_back(context->document);
    end_drag(context);
    press->is_down = press->has_strayed = false;
}

static bool wheel(ToolContext *context, int steps, GError **error) {
    for (const Dragger *const *each = DRAGGERS; *each; each++) {
        ToolContext own = context_for(context, *each);
        if (is_asked(context, *each) && (*each)->wheel && (*each)->wheel(&own, steps, error))
            return true;
    }
    return false;
}

static bool nudge(ToolContext *context, Vec2 by, GError **error) {
    for (const Dragger *const *each = DRAGGERS; *each; each++) {
        ToolContext own = context_for(context, *each);
        if (is_asked(context, *each) && (*each)->nudge && (*each)->nudge(&own, by, error))
            return true;
    }
    return false;
}

static bool drop(ToolContext *context, Table table, const char *id, GError **error) {
    for (const Dragger *const *each = DRAGGERS; *each; each++) {
        ToolContext own = context_for(context, *each);
        if (is_asked(context, *each) && (*each)->drop && (*each)->drop(&own, table, id, error))
            return true;
    }
    return false;
}

static bool is_busy(const ToolContext *context) {
    return ((const Press *)context->state)->is_down;
}

static const char *hint_at_click(const ToolContext *context) {
    const Pointer *pointer = &context->pointer;
    if (pointer->item.kind == ITEM_MAP)
        return NULL;
    if (pointer_whole_item(pointer).kind == ITEM_GROUP)
        return group_click_hint(context->document, pointer_whole_item(pointer));
    if (!pointer_is_on_selection(pointer, document_selection(context->document)))
        return _("Click to select · Shift adds · Double-click for all that is alike");
    if (pointer->item.kind == ITEM_SECTOR || pointer->item.kind == ITEM_WALL)
        return _("Click again for the room");
    return pointer->item.kind == ITEM_OBJECT ? _("Click again for one face") : NULL;
}

static void join_hint(GString *text, const char *part) {
    if (part)
        g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", part);
}

static const char *hint(const ToolContext *context) {
    Press *press = context->state;
    press->hint = press->hint ? g_string_truncate(press->hint, 0) : g_string_new(NULL);
    if (!press->dragger) {
        g_autoptr(GArray) handles = list_handles(context);
        int index = find_handle(context, handles);
        if (index >= 0 && g_array_index(handles, ShownHandle, index).handle.hint)
            return g_array_index(handles, ShownHandle, index).handle.hint;
        join_hint(press->hint, hint_at_click(context));
    }
    for (const Dragger *const *dragger = DRAGGERS; *dragger; dragger++) {
        ToolContext own = context_for(context, *dragger);
        if (is_asked(context, *dragger) && (*dragger)->hint)
            join_hint(press->hint, (*dragger)->hint(&own));
    }
    if (!press->dragger)
        join_hint(press->hint, _("Hold the right button to look, and W A S D to fly"));
    return press->hint->str;
}

static void show_pointed(const Pointer *pointer, GArray *overlay) {
    Mark3d mark = {MARK_3D_ITEM, ROLE_ACCENT, .item = pointer_whole_item(pointer)};
    if (mark.item.kind != ITEM_SECTOR && mark.item.kind != ITEM_WALL) {
        overlay_3d_add(overlay, mark);
        return;
    }
    g_autoptr(Selection) pointed = selection_new();
    select_pointed(pointed, pointer);
    g_autoptr(GArray) faces =
        selection_list_faces(pointed, document_map(view3d_document(pointer->view)));
    for (guint i = 0; i < faces->len; i++) {
        RecordFace face = g_array_index(faces, RecordFace, i);
        overlay_3d_add(overlay, (Mark3d){MARK_3D_FACE, ROLE_ACCENT, .face = face.name,
                                         .item = {ITEM_SECTOR, face.record->id, 0}});
    }
}

static void show_handles(const ToolContext *context, GArray *overlay) {
    g_autoptr(GArray) handles = list_handles(context);
    int pointed = find_handle(context, handles);
    if (pointed < 0 && context->has_pointer)
        show_pointed(&context->pointer, overlay);
    for (int i = 0; i < (int)handles->len; i++) {
        const ShownHandle *each = &g_array_index(handles, ShownHandle, i);
        Mark3d mark = {each->handle.is_round ? MARK_3D_KNOB : MARK_3D_HANDLE, each->handle.role,
                       each->handle.at, each->tip, .to_view = each->to_view};
        if (vec3_length(each->handle.axis) > 0)
            mark.kind = MARK_3D_ARROW;
        overlay_3d_add(overlay, mark);
        mark.kind = MARK_3D_TARGET;
        mark.start = each->tip;
        if (i == pointed)
            overlay_3d_add(overlay, mark);
    }
}

static void show_3d(const ToolContext *context, GArray *overlay) {
    for (const Dragger *const *dragger = DRAGGERS; *dragger; dragger++) {
        ToolContext own = context_for(context, *dragger);
        if (is_asked(context, *dragger) && (*dragger)->show)
            (*dragger)->show(&own, overlay);
    }
    const Press *press = context->state;
    if (!press->dragger || !press->has_strayed)
        show_handles(context, overlay);
}

const Tool select_3d_tool = {
    .name = "select",
    .cursor = "default",
    .works_in_3d = true,
    .state_size = sizeof(Press),
    .press = press,
    .motion = motion,
    .release = release,
    .wheel = wheel,
    .nudge = nudge,
    .drop = drop,
    .is_busy = is_busy,
    .clear = clear,
    .hint = hint,
    .show_3d = show_3d,
};
