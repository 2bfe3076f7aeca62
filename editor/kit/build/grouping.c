/* Puts what has been built into groups. */
#include "editor/kit/build/kit_private.h"

static const Record *find_made(const Kit *kit, guint index) {
    const Record *made = kit->made->pdata[index];
    return map_get(kit->map, made->table, made->id);
}

static void join(Kit *kit, const Record *record, const char *group, const char *part) {
    g_autoptr(Record) member = record_copy(record, NULL);
    member->group = g_strdup(group);
    member->part = g_strdup(part);
    draft_put(kit->draft, member);
}

/* Counted from `first`; negative if it was not made since. */
static int find_sector_number(const Kit *kit, guint first, const char *id) {
    for (guint i = first; i < kit->made->len; i++) {
        const Record *made = kit->made->pdata[i];
        if (made->table == TABLE_SECTORS && g_strcmp0(made->id, id) == 0)
            return (int)(i - first);
    }
    return -1;
}

/* The portals among its rooms, which were linked as they were added. */
static void join_links(Kit *kit, guint first, const char *sector, const char *group) {
    g_autoptr(GPtrArray) records = map_list_dependents(kit->map, TABLE_SECTORS, sector);
    for (guint i = 0; i < records->len; i++) {
        const Portal *portal = records->pdata[i];
        if (portal->record.table != TABLE_PORTALS || portal->record.group ||
            portal->kind != PORTAL_NORMAL)
            continue;
        int from = find_sector_number(kit, first, portal->from.sector);
        int to = find_sector_number(kit, first, portal->to.sector);
        g_autofree char *part = g_strdup_printf("%d-%d", from + 1, to + 1);
        if (from >= 0 && to >= 0)
            join(kit, &portal->record, group, part);
    }
}

/* A part is named by its place in the order of building, which every copy of a piece shares. */
void kit_group(Kit *kit, guint first, const char *name, const char *prefab) {
    guint end = kit->made->len;
    g_autoptr(Group) group = kit_new_record(kit, TABLE_GROUPS, kit->name);
    group->name = g_strdup(name);
    group->prefab = g_strdup(prefab);
    group->origin = stance_point(kit->origin, (Vec3){0});
    Vec2 forward = vec2_from_degrees(kit->origin.yaw);
    group->x_axis = (Vec2){kit_round(1e6 * forward.x) / 1e6, kit_round(1e6 * forward.y) / 1e6};
    group->y_axis = vec2_left(group->x_axis);
    draft_put(kit->draft, group);
    for (guint i = first; i < end; i++) {
        const Record *made = kit->made->pdata[i];
        g_autofree char *part = prefab ? g_strdup_printf("%u", i - first + 1) : NULL;
        if (!find_made(kit, i)->group)
            join(kit, find_made(kit, i), group->record.id, part);
        if (made->table == TABLE_SECTORS)
            join_links(kit, first, made->id, group->record.id);
    }
}

void kit_end_thing(Kit *kit) {
    if (kit->piece_depth > 0)
        return;
    if (kit->name && kit->made->len - kit->thing_start > 1)
        kit_group(kit, kit->thing_start, NULL, NULL);
    kit->name = NULL;
}
