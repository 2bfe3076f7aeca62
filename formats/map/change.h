/* A change: whole records replaced or removed by id, and new values for the title, the start, the
 * player and the palette. It is the undo step, the line sent to the preview, and the list of what
 * to check. */
#pragma once

#include "formats/map/player_settings.h"
#include "formats/map/records.h"
#include "formats/texture/palette.h"

typedef struct ChangeEntry {
    Table table;
    char *id;
    const Record *record; /* NULL removes */
} ChangeEntry;

/* Read the members freely; alter them through the functions. */
typedef struct Change {
    GPtrArray *entries; /* of ChangeEntry, at most one for each record, in the order first put */
    GHashTable *index;  /* the same entries, as a set */
    bool sets_title, sets_start, sets_player, sets_palette;
    char *title, *start; /* NULL removes */
    Palette *palette;    /* NULL removes */
    PlayerSettings player;
} Change;

Change *change_new(void);
void change_free(Change *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Change, change_free)

/* Takes a reference of its own to any kind of record, which must not be altered afterwards. */
void change_put(Change *change, const void *record);
void change_remove(Change *change, Table table, const char *id);
/* Puts, or removes if `record` is NULL. */
void change_set(Change *change, Table table, const char *id, const void *record);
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
