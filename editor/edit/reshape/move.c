#include "editor/edit/reshape/move.h"

#include "editor/edit/geometry/faces.h"
#include "editor/edit/geometry/wall.h"
#include "editor/edit/records/contents.h"
#include "editor/edit/reshape/reshape.h"
#include "editor/edit/reshape/transform.h"
#include "formats/map/shape.h"
#include "formats/map/shift.h"

static void shift_corner(Reshape *reshape, const Sector *sector, int corner, Vec2 shift) {
    const Outline *outline = &sector->shape.outline;
    reshape_move_corner(reshape, sector, corner % outline->count,
                        vec2_add(outline_point(outline, corner), shift));
}

/* Both sides of a wall move, and so does whatever else backs on to either side. */
static void shift_wall(Reshape *reshape, const Map *map, Wall first, Vec2 shift) {
    g_autoptr(Selection) walls =
        selection_new_of((Item){ITEM_WALL, first.sector->record.id, first.index});
    for (guint i = 0; i < selection_count(walls); i++) {
        Item item = selection_item(walls, i);
        Wall wall = {item_record(item, map), item.index};
        shift_corner(reshape, wall.sector, wall.index, shift);
        shift_corner(reshape, wall.sector, wall.index + 1, shift);
        g_autoptr(GArray) touching = wall_list_touching(map, wall);
        for (guint j = 0; j < touching->len; j++) {
            Wall other = g_array_index(touching, Wall, j);
            selection_add(walls, (Item){ITEM_WALL, other.sector->record.id, other.index});
        }
    }
}

static bool leaves_room_behind(const Map *map, const Sector *sector, const Selection *items) {
    if (!sector->room || selection_contains(items, item_of_room(sector)))
        return false;
    g_autoptr(GPtrArray) pieces = map_list_room(map, sector->room);
    for (guint i = 0; i < pieces->len; i++) {
        const Record *piece = pieces->pdata[i];
        if (!selection_contains(items, (Item){ITEM_SECTOR, piece->id, 0}))
            return true;
    }
    return false;
}

/* A piece that `pulls` the rest of its room keeps its textures in line with theirs. */
static void shift_sector(Reshape *reshape, const Sector *sector, Vec2 shift, bool pulls,
                         bool locks_textures) {
    Sector *moved = reshape_sector(reshape, sector);
    shape_clear(&moved->shape);
    moved->shape = shape_copy(&sector->shape);
    sector_shift(moved, vec3_from_plan(shift, 0), locks_textures && !pulls);
    for (int i = 0; pulls && i < sector->shape.outline.count; i++)
        shift_corner(reshape, sector, i, shift);
}

static void shift_geometry(Draft *draft, const Selection *items, const Selection *parts, Vec2 shift,
                           bool keeps_pieces) {
    const Map *map = draft_map(draft);
    Reshape *reshape = reshape_new(draft);
    if (keeps_pieces)
        reshape_keep_pieces(reshape);
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i);
        const void *record = item_record(item, map);
        if (item.kind == ITEM_SECTOR) {
            shift_sector(reshape, record, shift, leaves_room_behind(map, record, items),
                         draft_locks_textures(draft));
        } else if (item.kind == ITEM_CORNER) {
            shift_corner(reshape, record, item.index, shift);
        } else if (item.kind == ITEM_WALL) {
            shift_wall(reshape, map, (Wall){record, item.index}, shift);
        } else if (item.kind == ITEM_PORTAL) {
            const Portal *portal = record;
            Wall wall = wall_of_end(map, &portal->from);
            if (portal->kind == PORTAL_NORMAL && wall.sector)
                shift_wall(reshape, map, wall, shift);
        }
    }
    reshape_finish(reshape);
}

static void move_ungrouped(Draft *draft, const Selection *items, Vec2 shift, bool keeps_pieces) {
    g_autoptr(Selection) parts = selection_expanded(items, draft_map(draft));
    g_autoptr(GPtrArray) loose = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i);
        const void *record = item_record(item, draft_map(draft));
        if (item_is_thing(item) &&
            !selection_contains(parts, (Item){ITEM_SECTOR, record_sector(record), 0}))
            g_ptr_array_add(loose, record_ref(record));
    }
    shift_geometry(draft, items, parts, shift, keeps_pieces);
    for (guint i = 0; i < loose->len; i++) {
        const Record *thing = loose->pdata[i];
        if (map_get(draft_map(draft), thing->table, thing->id))
            edit_move_thing(draft, thing, shift);
    }
}

void edit_move(Draft *draft, const Selection *items, Vec2 shift, bool keeps_pieces) {
    g_autoptr(Selection) groups = selection_new();
    for (guint i = 0; i < selection_count(items); i++)
        if (selection_item(items, i).kind == ITEM_GROUP)
            selection_add(groups, selection_item(items, i));
    g_autoptr(Selection) rest = selection_without(items, groups);
    if (selection_count(groups) > 0)
        edit_transform(draft, groups, placement_shift(shift), draft_locks_textures(draft));
    move_ungrouped(draft, rest, shift, keeps_pieces);
}

static bool moves_whole(const Map *map, const Selection *items) {
    for (guint i = 0; i < selection_count(items); i++) {
        Item item = selection_item(items, i);
        const Sector *sector = item.kind == ITEM_SECTOR ? item_record(item, map) : NULL;
        if (item.kind == ITEM_WALL || item.kind == ITEM_CORNER || item.kind == ITEM_PORTAL ||
            (sector && leaves_room_behind(map, sector, items)))
            return false;
    }
    return true;
}

void edit_drag(Draft *draft, const Selection *items, Vec2 shift, bool keeps_pieces,
               bool locks_textures) {
    if (moves_whole(draft_map(draft), items))
        edit_transform(draft, items, placement_shift(shift), locks_textures);
    else
        edit_move(draft, items, shift, keeps_pieces);
}

void edit_set_level(Draft *draft, const Selection *items, FacePart part, double level) {
    g_autoptr(Selection) parts = selection_expanded(items, draft_map(draft));
    Reshape *reshape = reshape_new(draft);
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i);
        if (item.kind != ITEM_SECTOR)
            continue;
        Shape *shape = &reshape_sector(reshape, item_record(item, draft_map(draft)))->shape;
        double old_level = shape_level(shape, part);
        CapList *caps = part == FACE_FLOOR ? &shape->floor : &shape->ceiling;
        for (int j = 0; j < caps->count; j++) {
            /* In this order a level plane lands on `level` exactly. */
            caps->items[j].z = caps->items[j].z - old_level + level;
        }
    }
    reshape_finish(reshape);
}
