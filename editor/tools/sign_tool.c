#include "editor/tools/sign_tool.h"

#include "editor/tools/pick.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

extern const Tool sign_tool;

typedef struct SignToolState {
    char *request;
} SignToolState;

static bool spot_of_hit(const Pick *hit, WallSpot *spot) {
    if (!hit->record || hit->record->table != TABLE_SECTORS || hit->face.part != FACE_WALL)
        return false;
    *spot = (WallSpot){{(const Sector *)hit->record, hit->face.index},
                       {round(hit->at.x), round(hit->at.y), round(hit->at.z)}};
    return true;
}

bool pick_wall_spot(const Space *space, const Pointer *pointer, WallSpot *spot) {
    if (pointer->view)
        return spot_of_hit(&pointer->hit, spot);
    WallSegment segment;
    if (!pick_wall_segment(space, pointer, WALL_REACH_PIXELS, &segment) || segment.opening)
        return false;
    *spot = wall_spot_at_eye(space_map(space), segment.wall,
                             (Vec2){round(pointer->at.x), round(pointer->at.y)});
    return true;
}

static const Object *lettered_object(const ToolContext *context, Item item) {
    const Object *object =
        item.kind == ITEM_OBJECT ? item_record(item, document_map(context->document)) : NULL;
    return object && object->sign && object->sign->text ? object : NULL;
}

/* A sign is too thin to click on from above, so it is found by the wall that it covers. */
static const Object *pointed_sign(const ToolContext *context) {
    const Pointer *pointer = &context->pointer;
    if (pointer->view) {
        const Record *hit = pointer->hit.record;
        return hit ? lettered_object(context, item_of_record(hit->table, hit->id)) : NULL;
    }
    Box2 reach =
        box2_grow((Box2){pointer->at, pointer->at}, PICK_REACH_PIXELS * pointer->pixel_size);
    const Map *map = document_map(context->document);
    g_autoptr(GPtrArray) objects = map_list_in_box(map, TABLE_OBJECTS, reach);
    for (guint i = 0; i < objects->len; i++) {
        Item item = {ITEM_OBJECT, ((const Record *)objects->pdata[i])->id, 0};
        if (lettered_object(context, item) && filter_can_pick_item(pointer->filter, map, item))
            return objects->pdata[i];
    }
    return NULL;
}

static char *hang(ToolContext *context, GError **error) {
    WallSpot spot;
    if (!pick_wall_spot(document_space(context->document), &context->pointer, &spot)) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("Click a solid wall to hang a sign on it."));
        return NULL;
    }
    const Object *last =
        lettered_object(context, selection_only(document_selection(context->document)));
    g_autoptr(Sign) sign = sign_new(last ? last->sign : NULL);
    record_set_text(&sign->text, _("Sign"));
    g_autoptr(Draft) draft = document_draft(context->document);
    g_autofree char *id = edit_hang_sign(draft, spot, sign, error);
    return id && document_commit(context->document, draft, _("Add Sign"), NULL, error)
               ? g_steal_pointer(&id)
               : NULL;
}

/* On release, since the window then takes the pointer for the text. */
static void release(ToolContext *context, GError **error) {
    const Object *sign = pointed_sign(context);
    g_autofree char *id = sign ? g_strdup(sign->record.id) : hang(context, error);
    if (!id)
        return;
    record_set_text(&((SignToolState *)context->state)->request, id);
    document_select(context->document, selection_new_of((Item){ITEM_OBJECT, id, 0}));
}

static void clear(ToolContext *context) {
    g_free(((SignToolState *)context->state)->request);
}

char *sign_tool_take_request(Toolbox *toolbox) {
    return toolbox->tool == &sign_tool
               ? g_steal_pointer(&((SignToolState *)toolbox->context.state)->request)
               : NULL;
}

static const char *hint(const ToolContext *context) {
    return context->has_pointer && pointed_sign(context)
               ? _("Click to change what this sign says")
               : _("Click a wall and type · Drop an image file on a wall to hang it as a picture");
}

const Tool sign_tool = {
    .name = "sign",
    .label = N_("Sign"),
    .icon = "enfilade-sign-symbolic",
    .tooltip = N_("Hang signs on walls, and change their text"),
    .shortcut = "e",
    .cursor = "text",
    .works_in_3d = true,
    .state_size = sizeof(SignToolState),
    .release = release,
    .clear = clear,
    .hint = hint,
};
