#include "engine/app/watch.h"

#include "formats/3dm/read.h"
#include "formats/map/difference.h"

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

bool watch_poll(Watch *watch, Session *session, GError **error) {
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
    g_autoptr(Change) change = map_difference(session_map(session), fresh);
    session_apply(session, change);
    return true;
}
