#include "formats/map/draft.h"

#include "formats/map/names.h"

struct Draft {
    Map *map;
    GRand *ids;
    guint next_number;
    GPtrArray *inverses; /* of each step, oldest first */
    bool locks_textures;
    RoomNumbers *room_numbers; /* NULL until a room is named */
};

Draft *draft_new(Map *map, GRand *ids) {
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){map, ids, 1, g_ptr_array_new_with_free_func((GDestroyNotify)change_free),
                     .locks_textures = true};
    return draft;
}

void draft_free(Draft *draft) {
    if (!draft)
        return;
    change_free(draft_finish(draft));
    g_ptr_array_unref(draft->inverses);
    g_clear_pointer(&draft->room_numbers, g_hash_table_unref);
    g_free(draft);
}

const Map *draft_map(const Draft *draft) {
    return draft->map;
}

bool draft_locks_textures(const Draft *draft) {
    return draft->locks_textures;
}

void draft_set_locks_textures(Draft *draft, bool locks_textures) {
    draft->locks_textures = locks_textures;
}

void draft_apply(Draft *draft, const Change *change) {
    g_ptr_array_add(draft->inverses, map_apply(draft->map, change));
}

void draft_put(Draft *draft, const void *record) {
    g_autoptr(Change) step = change_new();
    change_put(step, record);
    draft_apply(draft, step);
}

void draft_remove(Draft *draft, Table table, const char *id) {
    g_autoptr(Change) step = change_new();
    change_remove(step, table, id);
    draft_apply(draft, step);
}

void draft_set_start(Draft *draft, const char *marker_id) {
    g_autoptr(Change) step = change_new();
    change_set_start(step, marker_id);
    draft_apply(draft, step);
}

static char *propose_name(Draft *draft, const char *stem) {
    if (!draft->ids)
        return g_strdup_printf("%s-%u", stem, draft->next_number++);
    static const char letters[] = RANDOM_ENDING_LETTERS;
    char ending[RANDOM_ENDING_LENGTH + 1] = {0};
    for (int i = 0; i < RANDOM_ENDING_LENGTH; i++)
        ending[i] = letters[g_rand_int_range(draft->ids, 0, sizeof letters - 1)];
    return g_strconcat(stem, "-", ending, NULL);
}

char *draft_new_id(Draft *draft, Table table, const char *stem) {
    for (;;) {
        g_autofree char *id = propose_name(draft, stem);
        if (!map_get(draft->map, table, id))
            return g_steal_pointer(&id);
    }
}

char *draft_new_room_name(Draft *draft, const char *stem) {
    if (draft->ids && !draft->room_numbers)
        draft->room_numbers = room_numbers_new(draft->map);
    g_autofree char *numbered =
        draft->ids ? room_numbers_take(draft->room_numbers, stem) : g_strdup(stem);
    for (;;) {
        g_autofree char *name = propose_name(draft, numbered);
        g_autoptr(GPtrArray) pieces = map_list_room(draft->map, name);
        if (pieces->len == 0)
            return g_steal_pointer(&name);
    }
}

guint draft_count_steps(const Draft *draft) {
    return draft->inverses->len;
}

Change *draft_way_back(const Draft *draft, guint first) {
    Change *undo = change_new();
    for (guint i = draft->inverses->len; i > first; i--)
        change_append(undo, g_ptr_array_index(draft->inverses, i - 1));
    return undo;
}

Change *draft_finish(Draft *draft) {
    g_autoptr(Change) undo = draft_way_back(draft, 0);
    g_ptr_array_set_size(draft->inverses, 0);
    return map_apply(draft->map, undo);
}
