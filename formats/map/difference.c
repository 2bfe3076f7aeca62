#include "formats/map/difference.h"

Change *map_difference(const Map *old, const Map *fresh) {
    Change *change = change_new();
    for (Table table = 0; table < TABLE_COUNT; table++) {
        g_autoptr(GPtrArray) before = map_list(old, table);
        g_autoptr(GPtrArray) after = map_list(fresh, table);
        for (guint i = 0; i < before->len; i++) {
            const Record *record = g_ptr_array_index(before, i);
            if (!map_get(fresh, table, record->id))
                change_remove(change, table, record->id);
        }
        for (guint i = 0; i < after->len; i++) {
            const Record *record = g_ptr_array_index(after, i);
            if (!record_equal(record, map_get(old, table, record->id)))
                change_put(change, record);
        }
    }
    change_set_settings(change, map_settings(fresh), map_settings(old));
    return change;
}
