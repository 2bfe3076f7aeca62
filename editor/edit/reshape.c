#include "editor/edit/reshape.h"

#include "editor/document/selection.h"
#include "editor/edit/contents.h"
#include "editor/edit/corners.h"
#include "editor/edit/links.h"
#include "formats/geometry/tolerance.h"

struct Reshape {
    Draft *draft;
    GHashTable *before, *after; /* sector tables */
    Selection *moved;           /* the corners, which are also the work list of follow_corners() */
};

Reshape *reshape_new(Draft *draft) {
    Reshape *reshape = g_new(Reshape, 1);
    *reshape = (Reshape){draft, sector_table_new(), sector_table_new(), selection_new()};
    return reshape;
}

Sector *reshape_sector(Reshape *reshape, const Sector *sector) {
    if (!g_hash_table_contains(reshape->after, sector->record.id)) {
        g_autoptr(Sector) copy = record_copy(sector, NULL);
        sector_table_add(reshape->before, sector);
        sector_table_add(reshape->after, copy);
    }
    return g_hash_table_lookup(reshape->after, sector->record.id);
}

void reshape_move_corner(Reshape *reshape, const Sector *sector, int corner, Vec2 place) {
    Item item = {ITEM_CORNER, sector->record.id, corner};
    if (!selection_contains(reshape->moved, item)) {
        selection_add(reshape->moved, item);
        reshape_sector(reshape, sector)->shape.outline.items[corner] = place;
    }
}

/* Keeps a neighbour's corner, which lay on the wall `was`, on that wall as it now `is`. */
static void follow_wall(Reshape *reshape, Wall was, Wall is, const Sector *neighbour, int corner,
                        bool shared_only) {
    Vec2 point = neighbour->shape.outline.items[corner];
    if (!wall_holds(was, point)) {
        return;
    }
    Vec2 place = point;
    if (vec2_distance(point, wall_start(was)) <= TOLERANCE_ON) {
        place = wall_start(is);
    } else if (vec2_distance(point, wall_end(was)) <= TOLERANCE_ON) {
        place = wall_end(is);
    } else if (!shared_only) {
        double along = wall_distance_along(is, point);
        bool still_beside = along > TOLERANCE_ON && along < wall_length(is) - TOLERANCE_ON;
        double share = wall_distance_along(was, point) / wall_length(was);
        place = wall_point(is, still_beside ? along : share * wall_length(is));
    }
    if (vec2_distance(place, point) > TOLERANCE_ON) {
        reshape_move_corner(reshape, neighbour, corner, place);
    }
}

static void follow_corner(Reshape *reshape, Item corner, bool shared_only) {
    const Sector *old = g_hash_table_lookup(reshape->before, corner.id);
    int count = old->shape.outline.count;
    for (int side = 0; side < 2; side++) {
        Wall was = {old, (corner.index + count - side) % count};
        Wall is = {reshape_sector(reshape, old), was.index};
        g_autoptr(GArray) touching = wall_list_touching(draft_map(reshape->draft), was);
        for (guint i = 0; i < touching->len; i++) {
            Wall other = g_array_index(touching, Wall, i);
            int next = (other.index + 1) % other.sector->shape.outline.count;
            follow_wall(reshape, was, is, other.sector, other.index, shared_only);
            follow_wall(reshape, was, is, other.sector, next, shared_only);
        }
    }
}

/* Shared corners go first, so that a wall has both ends in place before anything is put on it. */
static void follow_corners(Reshape *reshape) {
    guint shared_done = 0;
    for (guint i = 0; i < selection_count(reshape->moved); i++) {
        while (shared_done < selection_count(reshape->moved)) {
            follow_corner(reshape, selection_item(reshape->moved, shared_done++), true);
        }
        follow_corner(reshape, selection_item(reshape->moved, i), false);
    }
}

void reshape_finish(Reshape *reshape) {
    follow_corners(reshape);
    g_autoptr(GList) ids = sector_table_ids(reshape->before);
    for (const GList *id = ids; id; id = id->next) {
        draft_put(reshape->draft, g_hash_table_lookup(reshape->after, id->data));
    }
    for (const GList *id = ids; id; id = id->next) {
        edit_carry_contents(reshape->draft, g_hash_table_lookup(reshape->before, id->data));
    }
    edit_relink(reshape->draft, reshape->before);
    for (const GList *id = ids; id; id = id->next) {
        edit_merge_corners(reshape->draft, id->data);
    }
    selection_free(reshape->moved);
    g_hash_table_unref(reshape->before);
    g_hash_table_unref(reshape->after);
    g_free(reshape);
}
