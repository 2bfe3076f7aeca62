#include "editor/edit/groups/group_move.h"

#include "editor/edit/ground/ground.h"
#include "editor/edit/groups/furniture.h"
#include "editor/edit/records/contents.h"
#include "formats/map/groups.h"
#include "formats/map/shape.h"

typedef enum { GROUP_STAYS, GROUP_GOES_WITH_ROOM, GROUP_CROSSES_FLOOR } GroupTravel;

typedef struct NotedGroup {
    GPtrArray *records; /* itself and its contents, as they were */
    Sector *sector;     /* that it stood in, as it was; may be NULL */
    Vec2 place;
    GroupTravel travel;
} NotedGroup;

struct GroupMove {
    Draft *draft;
    GArray *groups;
    Selection *carried;
};

static void note_group(GroupMove *move, const Selection *parts, const Group *group,
                       GroupTravel travel) {
    const Map *map = draft_map(move->draft);
    const char *id = group->record.id;
    if (selection_contains(move->carried, (Item){ITEM_GROUP, id, 0}))
        return;
    const Sector *sector = group_sector(map, id);
    if (sector && selection_contains(parts, (Item){ITEM_SECTOR, sector->record.id, 0}))
        travel = GROUP_GOES_WITH_ROOM;
    NotedGroup noted = {group_list_contents(map, id), sector ? record_ref(sector) : NULL,
                        group_place(map, id), travel};
    g_ptr_array_add(noted.records, record_ref(group));
    for (guint i = 0; i < noted.records->len; i++) {
        const Record *record = noted.records->pdata[i];
        selection_add(move->carried, item_of_record(record->table, record->id));
    }
    g_array_append_val(move->groups, noted);
}

GroupMove *group_move_new(Draft *draft, const Selection *items) {
    const Map *map = draft_map(draft);
    GroupMove *move = g_new(GroupMove, 1);
    *move = (GroupMove){draft, g_array_new(false, false, sizeof(NotedGroup)), selection_new()};
    if (map_count(map, TABLE_GROUPS) == 0)
        return move;
    g_autoptr(Selection) parts = selection_expanded(items, map);
    g_autoptr(FurnitureFinder) finder = furniture_finder_new(map, NULL);
    for (guint i = 0; i < selection_count(items); i++) {
        Item item = selection_item(items, i);
        const Group *group = item.kind == ITEM_GROUP ? map_group(map, item.id) : NULL;
        if (group)
            note_group(move, parts, group,
                       furniture_find(finder, &group->record) ? GROUP_CROSSES_FLOOR
                                                              : GROUP_GOES_WITH_ROOM);
    }
    g_autoptr(GPtrArray) sectors = selection_list_sectors(parts, map);
    for (guint i = 0; i < sectors->len; i++) {
        g_autoptr(GPtrArray) contents =
            map_list_contents(map, ((const Record *)sectors->pdata[i])->id);
        for (guint j = 0; j < contents->len; j++) {
            const Group *furniture = furniture_find(finder, contents->pdata[j]);
            if (furniture)
                note_group(move, parts, furniture, GROUP_STAYS);
        }
    }
    return move;
}

bool group_move_carries(const GroupMove *move, Item thing) {
    return selection_contains(move->carried, thing);
}

static void place_group(Draft *draft, PlacementContext placing, const NotedGroup *group) {
    const Map *map = draft_map(draft);
    const Sector *home = NULL;
    if (group->travel == GROUP_STAYS) {
        placing.placement = PLACEMENT_NONE;
        home = group->sector;
    } else if (group->travel == GROUP_CROSSES_FLOOR && group->sector) {
        Vec2 to = placement_point(placing.placement, group->place);
        home = thing_find_home(map, group->sector, to);
        placing.placement.rise +=
            shape_floor_height(&home->shape, to) -
            shape_floor_height(&group->sector->shape, group->place) +
            ground_climb(map, group->records->pdata[0], group->sector, group->place, home, to);
    }
    edit_place_members(draft, &placing, group->records,
                       home ? map_sector(map, home->record.id) : NULL);
}

void group_move_finish(GroupMove *move, const PlacementContext *placing) {
    for (guint i = 0; i < move->groups->len; i++) {
        NotedGroup *group = &g_array_index(move->groups, NotedGroup, i);
        place_group(move->draft, *placing, group);
        g_ptr_array_unref(group->records);
        record_unref(group->sector);
    }
    g_array_unref(move->groups);
    selection_free(move->carried);
    g_free(move);
}
