#include "editor/workspace/room_index.h"

#include "editor/workspace/search.h"
#include "formats/map/names.h"

struct RoomIndex {
    Document *document;
    GHashTable *sectors; /* by id, as they were counted; NULL until the map is first read */
    GHashTable *entries; /* by item */
    GPtrArray *ordered;  /* owns the entries, and keeps those that have emptied until a search */
    bool is_in_order;
    GPtrArray *found;
};

static guint hash_item(gconstpointer item) {
    return g_str_hash(((const Item *)item)->id);
}

static gboolean are_equal(gconstpointer a, gconstpointer b) {
    return item_equal(*(const Item *)a, *(const Item *)b);
}

static void entry_free(gpointer data) {
    RoomEntry *entry = data;
    g_free((char *)entry->item.id);
    g_free(entry->folded_name);
    g_free(entry);
}

static RoomEntry *find_entry(RoomIndex *index, const Sector *sector) {
    Item item = item_of_room(sector);
    RoomEntry *entry = g_hash_table_lookup(index->entries, &item);
    if (!entry) {
        g_autofree char *name = room_name(item.id);
        entry = g_new(RoomEntry, 1);
        *entry = (RoomEntry){{item.kind, g_strdup(item.id), 0}, .folded_name = search_fold(name)};
        g_hash_table_insert(index->entries, &entry->item, entry);
        g_ptr_array_add(index->ordered, entry);
        index->is_in_order = false;
    }
    return entry;
}

static void count(RoomIndex *index, const Sector *sector, int sign) {
    RoomEntry *entry = find_entry(index, sector);
    entry->sector_count += sign;
    entry->area += sign * fabs(outline_area(&sector->shape.outline));
}

/* `sector` is NULL if it has gone. */
static void note_sector(RoomIndex *index, const char *id, const Sector *sector) {
    const Sector *counted = g_hash_table_lookup(index->sectors, id);
    if (counted) {
        count(index, counted, -1);
        g_hash_table_remove(index->sectors, id);
    }
    if (sector) {
        count(index, sector, 1);
        g_hash_table_insert(index->sectors, sector->record.id, record_ref(sector));
    }
}

static void on_document(DocumentEvent event, const Change *change, void *data) {
    RoomIndex *index = data;
    if (event == DOCUMENT_REPLACED)
        g_clear_pointer(&index->sectors, g_hash_table_unref);
    for (guint i = 0; event == DOCUMENT_CHANGED && index->sectors && i < change->entries->len;
         i++) {
        const ChangeEntry *entry = change_entry(change, i);
        if (entry->table == TABLE_SECTORS)
            note_sector(index, entry->id, (const Sector *)entry->record);
    }
}

RoomIndex *room_index_new(Document *document) {
    RoomIndex *index = g_new(RoomIndex, 1);
    *index = (RoomIndex){
        .document = document,
        .entries = g_hash_table_new(hash_item, are_equal),
        .ordered = g_ptr_array_new_with_free_func(entry_free),
        .found = g_ptr_array_new(),
    };
    document_listen(document, on_document, index);
    return index;
}

void room_index_free(RoomIndex *index) {
    document_stop_listening(index->document, on_document, index);
    g_clear_pointer(&index->sectors, g_hash_table_unref);
    g_hash_table_unref(index->entries);
    g_ptr_array_unref(index->ordered);
    g_ptr_array_unref(index->found);
    g_free(index);
}

static void read_map(RoomIndex *index) {
    g_hash_table_remove_all(index->entries);
    g_ptr_array_set_size(index->ordered, 0);
    index->sectors =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)record_unref);
    MapCursor cursor = map_cursor(document_map(index->document), TABLE_SECTORS);
    for (const Sector *sector; (sector = map_cursor_next(&cursor));)
        note_sector(index, sector->record.id, sector);
}

static int compare_names(gconstpointer a, gconstpointer b) {
    return strverscmp((*(RoomEntry *const *)a)->folded_name, (*(RoomEntry *const *)b)->folded_name);
}

static void drop_empty_entries(RoomIndex *index) {
    void **entries = index->ordered->pdata;
    int kept = 0;
    for (guint i = 0; i < index->ordered->len; i++) {
        RoomEntry *entry = entries[i];
        if (entry->sector_count == 0) {
            g_hash_table_remove(index->entries, &entry->item);
        } else {
            entries[i] = entries[kept];
            entries[kept++] = entry;
        }
    }
    g_ptr_array_set_size(index->ordered, kept);
}

const GPtrArray *room_index_search(RoomIndex *index, const char *query) {
    if (!index->sectors)
        read_map(index);
    drop_empty_entries(index);
    if (!index->is_in_order) {
        g_ptr_array_sort(index->ordered, compare_names);
        index->is_in_order = true;
    }
    g_autofree char *folded = search_fold(query);
    g_ptr_array_set_size(index->found, 0);
    for (guint i = 0; i < index->ordered->len; i++) {
        RoomEntry *entry = index->ordered->pdata[i];
        if (search_matches(entry->folded_name, folded))
            g_ptr_array_add(index->found, entry);
    }
    return index->found;
}
