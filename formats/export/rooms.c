#include "formats/export/rooms.h"

#include "formats/map/names.h"

static void room_clear(void *data) {
    g_free(((ExportRoom *)data)->name);
    g_ptr_array_unref(((ExportRoom *)data)->cells);
}

GArray *export_list_rooms(const Space *space) {
    GArray *rooms = g_array_new(false, false, sizeof(ExportRoom));
    g_array_set_clear_func(rooms, room_clear);
    g_autoptr(GHashTable) cells_by_room = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) sectors = map_list(space_map(space), TABLE_SECTORS);
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        const Cell *cell = space_cell(space, sector->record.id);
        if (!cell->solid)
            continue;
        GPtrArray *cells = sector->room ? g_hash_table_lookup(cells_by_room, sector->room) : NULL;
        if (!cells) {
            cells = g_ptr_array_new();
            ExportRoom room = {sector->room ? sector->room : sector->record.id,
                               sector_room_name(sector), cells};
            g_array_append_val(rooms, room);
            if (sector->room)
                g_hash_table_insert(cells_by_room, sector->room, cells);
        }
        g_ptr_array_add(cells, (void *)cell);
    }
    return rooms;
}
