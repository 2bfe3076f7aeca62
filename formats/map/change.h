/* A change: whole records replaced or removed by id, and new values for the map's own keys. It is
 * the undo step, the line sent to the preview, and the list of what to check. */
#pragma once

#include "formats/map/map_settings.h"

typedef struct ChangeEntry {
    Table table;
    char *id;
    const Record *record; /* NULL removes */
} ChangeEntry;

/* Read the members freely; alter them through the functions. */
typedef struct Change {
    GPtrArray *entries;   /* of ChangeEntry, at most one for each record, in the order first put */
    GHashTable *index;    /* the same entries, as a set */
    guint32 keys;         /* a bit for each row of map_settings_schema that it sets */
    MapSettings settings; /* their values, in which NULL removes; the rest are defaults */
} Change;

Change *change_new(void);
void change_free(Change *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Change, change_free)

/* Takes a reference of its own to any kind of record, which must not be altered afterwards. */
void change_put(Change *change, const void *record);
void change_remove(Change *change, Table table, const char *id);
/* Puts, or removes if `record` is NULL. */
void change_set(Change *change, Table table, const char *id, const void *record);

/* `key` is a MAP_KEY(), and `value` points to a value of that member's type, which is copied. */
void change_set_key(Change *change, const Field *key, const void *value);
bool change_sets(const Change *change, const Field *key);
/* Sets the keys in which `settings` differs from `old`, or all if `old` is NULL. */
void change_set_settings(Change *change, const MapSettings *settings, const MapSettings *old);
void change_set_title(Change *change, const char *title);
void change_set_start(Change *change, const char *marker_id);
void change_set_player(Change *change, const PlayerSettings *player);
void change_set_palette(Change *change, const Palette *palette);

/* Makes `change` do what it did and then what `later` does. */
void change_append(Change *change, const Change *later);

/* Returns NULL if the change leaves that record alone. */
const ChangeEntry *change_find(const Change *change, Table table, const char *id);

bool change_is_empty(const Change *change);

static inline const ChangeEntry *change_entry(const Change *change, guint index) {
    return g_ptr_array_index(change->entries, index);
}
