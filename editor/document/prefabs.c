#include "editor/document/prefabs.h"

#include "formats/3dm/write.h"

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
    stem[strlen(stem) - strlen(ENDING)] = '\0';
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
