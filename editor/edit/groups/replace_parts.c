#include "editor/edit/groups/replace_parts.h"

#include "editor/edit/groups/keep_whole.h"
#include "editor/edit/portals/links.h"
#include "editor/edit/portals/refit.h"
#include "editor/edit/records/contents.h"
#include "editor/edit/records/delete.h"
#include "formats/map/groups.h"
#include "formats/map/shape.h"

/* A change to the sectors of one copy. */
typedef struct RoomChange {
    Draft *draft;
    const Map *map;
    const Change *change;
    const char *group_id;
    GHashTable *before, *after; /* sector tables of those that it alters */
    bool is_recut;              /* sectors or walls come or go */
} RoomChange;

static void list_sectors(RoomChange *rooms) {
    for (guint i = 0; i < rooms->change->entries->len; i++) {
        const ChangeEntry *entry = change_entry(rooms->change, i);
        if (entry->table != TABLE_SECTORS)
            continue;
        const Sector *was = map_sector(rooms->map, entry->id);
        const Sector *is = (const Sector *)entry->record;
        if (was)
            sector_table_add(rooms->before, was);
        if (is)
            sector_table_add(rooms->after, is);
        rooms->is_recut |= !was || !is || was->shape.outline.count != is->shape.outline.count;
    }
}

static const Sector *find_piece_under(const RoomChange *rooms, Vec2 place) {
    g_autoptr(GPtrArray) found = map_list_in_box(rooms->map, TABLE_SECTORS, (Box2){place, place});
    for (guint i = 0; i < found->len; i++) {
        const Sector *sector = found->pdata[i];
        if (g_hash_table_lookup(rooms->after, sector->record.id) &&
            outline_contains(&sector->shape.outline, place))
            return sector;
    }
    return NULL;
}

/* The new wall that runs along the old one, nearest to `place`. Its sector is NULL if none does. */
static Wall find_wall_along(const RoomChange *rooms, Wall was, Vec2 place) {
    g_autoptr(GList) ids = sector_table_ids(rooms->after);
    Wall best = {NULL, 0};
    double least = INFINITY;
    for (const GList *id = ids; id; id = id->next) {
        const Sector *sector = map_sector(rooms->map, id->data);
        for (Wall wall = {sector, 0}; wall.index < sector->shape.outline.count; wall.index++) {
            Vec2 middle = vec2_between(wall_start(wall), wall_end(wall), 0.5);
            Vec2 old_middle = vec2_between(wall_start(was), wall_end(was), 0.5);
            double distance = vec2_distance(wall_nearest_point(wall, place), place);
            if (distance < least && vec2_dot(wall_direction(wall), wall_direction(was)) > 0 &&
                (wall_holds(was, middle) || wall_holds(wall, old_middle) ||
                 wall_holds(wall, place))) {
                best = wall;
                least = distance;
            }
        }
    }
    return best;
}

/* Moves an end to the face that is now where its own was. Returns false if there is none. */
static bool carry_end(const RoomChange *rooms, PortalEnd *end, bool keeps_frame) {
    const Sector *was = end->sector ? g_hash_table_lookup(rooms->before, end->sector) : NULL;
    int face = was ? shape_face_number(&was->shape, end->face) : -1;
    if (face < 0)
        return true;
    Vec3 origin = shape_face_frame(&was->shape, face, end->has_anchor ? &end->anchor : NULL).origin;
    Vec2 place = vec3_to_plan(origin);
    Wall wall = end->face.part == FACE_WALL
                    ? find_wall_along(rooms, (Wall){was, face}, place)
                    : (Wall){find_piece_under(rooms, place), end->face.index};
    if (!wall.sector)
        return false;
    record_set_text(&end->sector, wall.sector->record.id);
    end->face.index = wall.index;
    end->has_anchor |= keeps_frame;
    end->anchor =
        end->face.part == FACE_WALL ? (Vec2){wall_distance_along(wall, place), origin.z} : place;
    return true;
}

/* What finds no place goes with its sector, as it would in the copy that was edited. */
static void carry_guest(const RoomChange *rooms, const Record *guest) {
    g_autoptr(Record) copy = record_copy(guest, NULL);
    if (guest->table == TABLE_PORTALS) {
        Portal *portal = (Portal *)copy;
        bool keeps_frame = portal->has_window || portal->kind != PORTAL_NORMAL;
        if (!carry_end(rooms, &portal->from, keeps_frame) ||
            !carry_end(rooms, &portal->to, keeps_frame)) {
            edit_delete_record(rooms->draft, TABLE_PORTALS, guest->id);
            return;
        }
    } else {
        const Sector *home = find_piece_under(rooms, thing_place(guest));
        if (home)
            record_set_sector(copy, home->record.id);
    }
    draft_put(rooms->draft, copy);
}

static void carry_guests(const RoomChange *rooms) {
    g_autoptr(GList) ids = sector_table_ids(rooms->before);
    g_autoptr(Change) guests = change_new();
    for (const GList *id = ids; id; id = id->next) {
        g_autoptr(GPtrArray) contents = map_list_contents(rooms->map, id->data);
        for (guint i = 0; i < contents->len; i++) {
            const Record *record = contents->pdata[i];
            if (!change_find(rooms->change, record->table, record->id) &&
                !record_is_in_group(rooms->map, record, rooms->group_id))
                change_put(guests, record);
        }
    }
    for (guint i = 0; i < guests->entries->len; i++)
        carry_guest(rooms, change_entry(guests, i)->record);
}

static void put_records(const RoomChange *rooms, bool only_sectors) {
    g_autoptr(Change) step = change_new();
    for (guint i = 0; i < rooms->change->entries->len; i++) {
        const ChangeEntry *entry = change_entry(rooms->change, i);
        if (entry->record && (!only_sectors || entry->table == TABLE_SECTORS))
            change_put(step, entry->record);
    }
    draft_apply(rooms->draft, step);
}

static void remove_records(const RoomChange *rooms) {
    for (guint i = 0; i < rooms->change->entries->len; i++) {
        const ChangeEntry *entry = change_entry(rooms->change, i);
        if (!entry->record)
            edit_delete_record(rooms->draft, entry->table, entry->id);
    }
}

static void recut_rooms(const RoomChange *rooms) {
    put_records(rooms, false);
    carry_guests(rooms);
    remove_records(rooms);
    g_autoptr(GHashTable) own = sector_table_new();
    g_autoptr(GPtrArray) contents = group_list_contents(rooms->map, rooms->group_id);
    for (guint i = 0; i < contents->len; i++)
        if (((const Record *)contents->pdata[i])->table == TABLE_SECTORS)
            sector_table_add(own, contents->pdata[i]);
    g_autoptr(GList) ids = sector_table_ids(rooms->after);
    for (const GList *id = ids; id; id = id->next)
        edit_link_to_neighbours(rooms->draft, map_sector(rooms->map, id->data), own);
    edit_relink(rooms->draft, rooms->after);
}

static bool is_own_sector(const RoomChange *rooms, const char *id) {
    return record_is_in_group(rooms->map, map_get(rooms->map, TABLE_SECTORS, id), rooms->group_id);
}

/* Takes back what has happened to the prefab's own records, since the change has all of that. */
static void restore_members(const RoomChange *rooms, guint first_step) {
    g_autoptr(Change) way_back = draft_way_back(rooms->draft, first_step);
    for (guint i = 0; i < way_back->entries->len; i++) {
        const ChangeEntry *entry = change_entry(way_back, i);
        const Portal *portal =
            entry->table == TABLE_PORTALS ? map_portal(rooms->map, entry->id) : NULL;
        if (entry->record && record_is_in_group(rooms->map, entry->record, rooms->group_id))
            draft_put(rooms->draft, entry->record);
        else if (portal && !entry->record && is_own_sector(rooms, portal->from.sector) &&
                 is_own_sector(rooms, portal->to.sector))
            draft_remove(rooms->draft, TABLE_PORTALS, entry->id);
    }
}

static void reshape_rooms(const RoomChange *rooms) {
    Refit *refit = refit_new(rooms->draft, rooms->before, false);
    guint first_step = draft_count_steps(rooms->draft);
    put_records(rooms, true);
    g_autoptr(GList) ids = sector_table_ids(rooms->before);
    for (const GList *id = ids; id; id = id->next)
        edit_carry_contents(rooms->draft, g_hash_table_lookup(rooms->before, id->data));
    g_autoptr(Change) carried = draft_way_back(rooms->draft, first_step);
    edit_keep_furniture_whole(rooms->draft, carried, rooms->group_id);
    refit_finish(refit, rooms->before);
    restore_members(rooms, first_step);
    put_records(rooms, false);
    remove_records(rooms);
}

void edit_replace_parts(Draft *draft, const Change *change, const char *group_id) {
    g_autoptr(GHashTable) before = sector_table_new();
    g_autoptr(GHashTable) after = sector_table_new();
    RoomChange rooms = {draft, draft_map(draft), change, group_id, before, after, false};
    list_sectors(&rooms);
    if (rooms.is_recut) {
        recut_rooms(&rooms);
    } else if (g_hash_table_size(before) > 0) {
        reshape_rooms(&rooms);
    } else {
        put_records(&rooms, false);
        remove_records(&rooms);
    }
}
