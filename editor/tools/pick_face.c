#include "editor/tools/pick_face.h"

#include "editor/edit/windows.h"
#include "editor/tools/pick.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

bool pick_face(const ToolContext *context, const Pointer *pointer, double pad_size, FaceAim *aim) {
    const Space *space = document_space(context->document);
    /* Half steps, so that a window as wide as the grid can lie between its lines. */
    Grid fine = context->grid;
    fine.size = fmax(GRID_FINEST, fine.size / 2);
    Vec2 place = grid_snap(&fine, pointer->at);
    const Sector *sector = pick_sector(space_map(space), pointer);
    if (!pointer->shift && pick_stretch_or_riser(space, pointer, &aim->stretch)) {
        aim->plot = plot_of_stretch(&aim->stretch);
    } else if (sector) {
        aim->plot = plot_of_pad(space_cell(space, sector->record.id),
                                pointer->shift ? FACE_CEILING : FACE_FLOOR, place, pad_size);
    } else {
        return false;
    }
    aim->point = flat_from_plan(&aim->plot.flat, place);
    return true;
}

Vec2 face_aim_place(const FaceAim *aim) {
    return vec3_to_plan(flat_to_world(&aim->plot.flat, box2_middle(aim->plot.box)));
}

void face_aim_show(const FaceAim *aim, Ink ink, GArray *overlay) {
    const Flat *flat = &aim->plot.flat;
    g_auto(Outline) corners = window_new(WINDOW_DOOR, aim->plot.box);
    for (int i = 0; i < (flat_is_wall(flat) ? 1 : corners.count); i++) {
        overlay_add(overlay, (Mark){.kind = flat_is_wall(flat) ? MARK_BAR : MARK_LINE,
                                    .ink = ink,
                                    .start = vec3_to_plan(flat_to_world(flat, corners.items[i])),
                                    .end = vec3_to_plan(
                                        flat_to_world(flat, outline_point(&corners, i + 1)))});
    }
}

Vec2 snap_inside(const ToolContext *context) {
    Pointer snapped = context->pointer;
    snapped.at = grid_snap(&context->grid, snapped.at);
    Stretch wall;
    bool is_clear = pick_sector(document_map(context->document), &snapped) &&
                    !pick_stretch(document_space(context->document), &snapped, 1, &wall);
    return is_clear ? snapped.at : grid_snap(&(Grid){0}, context->pointer.at);
}

const Sector *pick_spot(const ToolContext *context, Vec2 *place, GError **error) {
    Pointer snapped = context->pointer;
    *place = snapped.at = snap_inside(context);
    const Sector *sector = pick_sector(document_map(context->document), &snapped);
    if (!sector) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("Click inside a room."));
    }
    return sector;
}

void spot_show(const ToolContext *context, GArray *overlay) {
    Mark ring = {.kind = MARK_TARGET, .ink = INK_ACCENT};
    if (context->has_pointer && pick_spot(context, &ring.start, NULL)) {
        overlay_add(overlay, ring);
    }
}
