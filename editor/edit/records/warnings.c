#include "editor/edit/records/warnings.h"

static guint restore(Draft *draft, const Record *record) {
    if (!record || record->silence.count == 0)
        return 0;
    g_autoptr(Record) copy = record_copy(record, NULL);
    while (copy->silence.count > 0)
        g_free(copy->silence.items[--copy->silence.count]);
    draft_put(draft, copy);
    return 1;
}

guint edit_restore_warnings(Draft *draft, const Selection *items) {
    const Map *map = draft_map(draft);
    guint count = 0;
    g_autoptr(Selection) expanded = selection_expanded(items, map);
    for (guint i = 0; i < selection_count(expanded); i++)
        count += restore(draft, item_record(selection_item(expanded, i), map));
    for (Table table = 0; selection_count(items) == 0 && table < TABLE_COUNT; table++) {
        g_autoptr(GPtrArray) records = table == TABLE_TEXTURES ? NULL : map_list(map, table);
        for (guint i = 0; records && i < records->len; i++)
            count += restore(draft, records->pdata[i]);
    }
    return count;
}
