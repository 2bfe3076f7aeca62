#include "editor/tools/end_drag.h"

#include "editor/edit/portals/portal_ends.h"
#include "editor/tools/pick.h"
#include "editor/tools/pick_face.h"

bool end_drag_takes(const ToolContext *context, Item item, bool *is_far) {
    const Passage *passage =
        item.kind == ITEM_PORTAL ? space_passage(document_space(context->document), item.id) : NULL;
    if (!passage || !passage->forward || passage->portal->kind == PORTAL_NORMAL)
        return false;
    const Opening *forward = passage->forward;
    const Pointer *pointer = &context->pointer;
    Vec2 near = opening_badge_place(forward, pointer->pixel_size);
    Vec2 far =
        passage->back
            ? opening_badge_place(passage->back, pointer->pixel_size)
            : vec3_to_plan(transform_point(&forward->transform, polygon_centre(&forward->polygon)));
    *is_far = passage->portal->kind == PORTAL_NON_EUCLIDEAN &&
              vec2_distance(far, pointer->at) < vec2_distance(near, pointer->at);
    return true;
}

void end_drag_try(ToolContext *context, bool is_far, GError **error) {
    Document *document = context->document;
    document_take_back(document);
    Item item = selection_only(document_selection(document));
    FaceTarget aim;
    if (item.kind != ITEM_PORTAL || !pick_face(context, &context->pointer, 1, &aim))
        return;
    g_autoptr(Draft) draft = document_draft(document);
    if (edit_move_portal_end(draft, item_record(item, draft_map(draft)), is_far, &aim.area.frame,
                             aim.point, error))
        document_try(document, draft, error);
}
