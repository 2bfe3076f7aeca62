#include "engine/app/watch.h"

#include "formats/3dm/read.h"

static struct stat look_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

Watch watch_start(const char *path) {
    struct stat status = look_at(path);
    return (Watch){.path = path, .loaded = status, .seen = status};
}

static Change *find_difference(const Map *old, const Map *fresh) {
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
    change_set_title(change, map_title(fresh));
    change_set_start(change, map_start(fresh));
    if (!palette_equal(map_palette(old), map_palette(fresh)))
        change_set_palette(change, map_palette(fresh));
    return change;
}

bool watch_poll(Watch *watch, Stage *stage, GError **error) {
    gint64 now = g_get_monotonic_time();
    if (now - watch->looked < WATCH_INTERVAL_MS * G_TIME_SPAN_MILLISECOND)
        return false;
    watch->looked = now;
    struct stat status = look_at(watch->path);
    /* A file that is being written in place is left until it has stopped changing. */
    bool has_settled = is_same_file(&status, &watch->seen);
    watch->seen = status;
    if (!has_settled || is_same_file(&status, &watch->loaded))
        return false;
    watch->loaded = status;
    g_autoptr(Map) fresh = map_load(watch->path, error);
    if (!fresh)
        return false;
    g_autoptr(Change) change = find_difference(stage_map(stage), fresh);
    stage_apply(stage, change);
    return true;
}
