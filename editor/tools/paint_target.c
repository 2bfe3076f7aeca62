#include "editor/tools/paint_target.h"

#include "editor/edit/textures/paint.h"
#include "editor/tools/pick.h"

#include <glib/gi18n.h>

PaintTarget paint_target_at(const Space *space, const Pointer *pointer) {
    Item item = pick_item(space, pointer);
    if (item.kind == ITEM_OBJECT)
        return (PaintTarget){item, FACE_WALL};
    WallSegment segment;
    if (pick_wall_segment(space, pointer, PICK_REACH_PIXELS, &segment)) {
        Wall wall = segment.wall;
        Item one = {ITEM_WALL, wall.sector->record.id, wall.index};
        return (PaintTarget){pointer->shift ? item_of_room(wall.sector) : one, FACE_WALL};
    }
    const Sector *sector = pick_sector(space_map(space), pointer);
    return (PaintTarget){sector ? item_of_room(sector) : ITEM_NONE,
                         pointer->shift ? FACE_CEILING : FACE_FLOOR};
}

void paint_target_apply(PaintTarget target, Draft *draft, const char *texture_id) {
    g_autoptr(Selection) items = selection_new_of(target.item);
    ItemKind kind = target.item.kind;
    edit_paint(draft, items, target.part, texture_id);
    if (kind == ITEM_OBJECT) {
        edit_paint(draft, items, FACE_FLOOR, texture_id);
        edit_paint(draft, items, FACE_CEILING, texture_id);
    }
}

const char *paint_target_hint(PaintTarget target) {
    switch (target.item.kind) {
    case ITEM_MAP:
        return _("Drop the texture on a wall, a floor or an object.");
    case ITEM_OBJECT:
        return _("Drop to paint this object.");
    case ITEM_WALL:
        return _("Drop to paint this wall. Shift paints all the room’s walls.");
    default:
        return target.part == FACE_WALL ? _("Drop to paint all the room’s walls.")
               : target.part == FACE_FLOOR
                   ? _("Drop to paint this floor. Shift paints the ceiling.")
                   : _("Drop to paint this ceiling.");
    }
}
