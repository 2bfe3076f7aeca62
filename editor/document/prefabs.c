#include "editor/document/prefabs.h"

#include "formats/3dm/read.h"
#include "formats/3dm/write.h"
#include "formats/base/error.h"
#include "formats/map/difference.h"
#include "formats/map/groups.h"
#include "formats/map/limits.h"
#include "formats/map/schema.h"

#include <glib/gi18n.h>

static const char ENDING[] = ".3dm";

char *prefabs_user_folder(void) {
    return g_build_filename(g_get_user_data_dir(), "enfilade", "prefabs", NULL);
}

char *prefab_path(const char *folder, const char *name) {
    g_autofree char *stem = g_uri_escape_string(name, " (),'+&", true);
    g_autofree char *file = g_strconcat(stem, ENDING, NULL);
    return g_build_filename(folder, file, NULL);
}

char *prefab_name(const char *path) {
    g_autofree char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && g_ascii_strcasecmp(dot, ENDING) == 0)
        *dot = '\0';
    g_autofree char *name = g_uri_unescape_string(stem, NULL);
    return g_utf8_make_valid(name ? name : stem, -1);
}

static int compare_paths(const void *a, const void *b) {
    g_autofree char *first = prefab_name(*(const char *const *)a);
    g_autofree char *second = prefab_name(*(const char *const *)b);
    return g_utf8_collate(first, second);
}

GPtrArray *prefabs_list(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *file; listing && (file = g_dir_read_name(listing));) {
        g_autofree char *lower = g_ascii_strdown(file, -1);
        if (g_str_has_suffix(lower, ENDING))
            g_ptr_array_add(paths, g_build_filename(folder, file, NULL));
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

bool prefab_save(const Map *clip, const char *folder, const char *name, GError **error) {
    /* If this fails, so does the save, which says why. */
    g_mkdir_with_parents(folder, 0700);
    g_autofree char *path = prefab_path(folder, name);
    return map_save(clip, path, error);
}

/* Returns a group that is inside itself or inside a copy of its own prefab, or NULL. */
static const Group *find_loop(const Map *map) {
    MapCursor cursor = map_cursor(map, TABLE_GROUPS);
    for (const Group *group; (group = map_cursor_next(&cursor));) {
        const Group *outer = group;
        for (int depth = 1; (outer = map_group(map, outer->record.group)); depth++)
            if (depth == LIMIT_NESTING ||
                (group->prefab && g_strcmp0(group->prefab, outer->prefab) == 0))
                return group;
    }
    return NULL;
}

static GPtrArray *list_outermost(const Map *map, Box2 *bounds) {
    GPtrArray *outermost = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (Table table = 0; table < TABLE_COUNT; table++) {
        MapCursor cursor = map_cursor(map, table);
        for (const Record *record;
             !table_schemas[table].is_asset && (record = map_cursor_next(&cursor));) {
            *bounds = box2_union(*bounds, record_bounds(record));
            if (!map_group(map, record->group))
                g_ptr_array_add(outermost, record_ref(record));
        }
    }
    return outermost;
}

static Group *wrap(Map *map, const GPtrArray *records, Vec2 middle) {
    g_autofree char *id = g_strdup("prefab");
    for (int number = 2; map_group(map, id); number++) {
        g_free(id);
        id = g_strdup_printf("prefab-%d", number);
    }
    for (guint i = 0; i < records->len; i++) {
        g_autoptr(Record) member = record_copy(records->pdata[i], NULL);
        record_set_text(&member->group, id);
        record_set_text(&member->part, NULL);
        map_put(map, member);
    }
    Group *group = record_new(TABLE_GROUPS, id);
    group->origin = vec3_from_plan(middle, 0);
    return group;
}

Map *prefab_load(const char *path, GError **error) {
    g_autoptr(Map) map = map_load(path, error);
    if (!map)
        return NULL;
    g_autofree char *file = g_filename_display_name(path);
    Box2 bounds = BOX2_EMPTY;
    g_autoptr(GPtrArray) outermost = list_outermost(map, &bounds);
    const Group *loop = find_loop(map);
    if (loop) {
        error_set(error, ENFILADE_ERROR_INVALID, _("%s:%d: the group “%s” holds itself"), file,
                  loop->record.line, group_label(loop));
        return NULL;
    }
    if (box2_is_empty(bounds)) {
        error_set(error, ENFILADE_ERROR_INVALID, _("%s: there is nothing in it to place"), file);
        return NULL;
    }
    const Record *first = outermost->pdata[0];
    g_autoptr(Group) group = outermost->len == 1 && first->table == TABLE_GROUPS
                                 ? record_copy(first, NULL)
                                 : wrap(map, outermost, vec2_between(bounds.low, bounds.high, 0.5));
    g_autofree char *name = prefab_name(path);
    record_set_text(&group->record.group, NULL);
    record_set_text(&group->name, name);
    /* The prefix keeps a file called "chair" apart from a piece of that name inside it. */
    if (!group->prefab)
        group->prefab = g_strconcat("file:", name, NULL);
    map_put(map, group);
    return g_steal_pointer(&map);
}

static bool holds_another(const char *path, const Map *map) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return false;
    g_autoptr(Map) present = map_load(path, NULL);
    g_autoptr(Change) difference = present ? map_difference(present, map) : NULL;
    return !difference || !change_is_empty(difference);
}

static bool import(const char *path, const char *folder, GError **error) {
    g_autoptr(Map) checked = prefab_load(path, error);
    g_autoptr(Map) map = checked ? map_load(path, error) : NULL;
    if (!map)
        return false;
    g_autofree char *stem = prefab_name(path);
    for (int number = 1;; number++) {
        g_autofree char *name =
            number > 1 ? g_strdup_printf("%s %d", stem, number) : g_strdup(stem);
        g_autofree char *target = prefab_path(folder, name);
        if (!holds_another(target, map))
            return prefab_save(map, folder, name, error);
    }
}

guint prefabs_import(const char *const *paths, const char *folder, GError **error) {
    guint count = 0;
    g_autoptr(GString) failures = g_string_new(NULL);
    for (; *paths; paths++) {
        g_autoptr(GError) failure = NULL;
        if (import(*paths, folder, &failure))
            count++;
        else
            g_string_append_printf(failures, "%s%s", failures->len ? "\n" : "", failure->message);
    }
    if (failures->len > 0)
        error_set(error, ENFILADE_ERROR_INVALID, "%s", failures->str);
    return count;
}
