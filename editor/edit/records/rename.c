#include "editor/edit/records/rename.h"

#include "formats/base/error.h"
#include "formats/map/dependents.h"
#include "formats/map/groups.h"
#include "formats/map/names.h"
#include "formats/map/verify.h"

#include <glib/gi18n.h>

char *edit_rename_room(Draft *draft, const GPtrArray *sectors, const char *name) {
    char *room = room_find_by_name(draft_map(draft), name);
    for (guint i = 0; i < sectors->len; i++) {
        g_autoptr(Sector) sector = record_copy(sectors->pdata[i], NULL);
        record_set_text(&sector->room, room);
        draft_put(draft, sector);
    }
    return room;
}

bool edit_rename(Draft *draft, const void *record, const char *id, GError **error) {
    const Map *map = draft_map(draft);
    const Record *old = record;
    if (!id_is_valid(id)) {
        return error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                         _("An id cannot be empty or hold control characters."));
    }
    if (map_get(map, old->table, id)) {
        return g_str_equal(id, old->id) ||
               error_set(error, ENFILADE_ERROR_REFUSED, _("The id “%s” is taken."), id);
    }
    /* The other copies of its group go on knowing it. */
    g_autoptr(Record) kept = record_copy(old, NULL);
    record_set_text(&kept->part, old->group ? record_part(old) : NULL);
    draft_rename(draft, kept, id);
    return true;
}

static Selection *name_room(Draft *draft, Item room, const char *name, GError **error) {
    const Map *map = draft_map(draft);
    g_autofree char *namesake = room_find_by_name(map, name);
    if (item_exists((Item){ITEM_ROOM, namesake, 0}, map)) {
        error_set(error, ENFILADE_ERROR_REFUSED, _("Another room is called “%s”."), name);
        return NULL;
    }
    g_autoptr(GPtrArray) sectors = item_list_sectors(room, map);
    g_autofree char *renamed = edit_rename_room(draft, sectors, name);
    return selection_new_of((Item){ITEM_ROOM, renamed, 0});
}

Selection *edit_name_item(Draft *draft, Item item, const char *name, GError **error) {
    const Map *map = draft_map(draft);
    g_autofree char *old_name = item_name(item, map);
    if (g_str_equal(name, old_name))
        return selection_new_of(item);
    if (!id_is_valid(name) || !item_exists(item, map)) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("A name cannot be empty or hold control characters."));
        return NULL;
    }
    if (item.kind == ITEM_ROOM || item.kind == ITEM_SECTOR) {
        g_autofree Item *room =
            item_copy(item.kind == ITEM_ROOM ? item : item_of_room(item_record(item, map)));
        return name_room(draft, *room, name, error);
    }
    if (item.kind == ITEM_GROUP) {
        g_autoptr(Group) group = record_copy(item_record(item, map), NULL);
        record_set_text(&group->name, name);
        draft_put(draft, group);
        return selection_new_of(item);
    }
    return edit_rename(draft, item_record(item, map), name, error)
               ? selection_new_of((Item){item.kind, name, 0})
               : NULL;
}
