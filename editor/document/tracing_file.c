#include "editor/document/tracing_file.h"

#include "formats/base/file.h"
#include "formats/map/limits.h"

#include <glib/gstdio.h>

static const char GROUP[] = "Picture";

char *tracing_user_folder(void) {
    return g_build_filename(g_get_user_state_dir(), "enfilade", "pictures", NULL);
}

static char *file_for(const char *folder, const char *map_path) {
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, map_path, -1);
    return g_build_filename(folder, name, NULL);
}

bool tracing_remember(const Tracing *tracing, const char *folder, const char *map_path,
                      GError **error) {
    g_autofree char *path = file_for(folder, map_path);
    if (!tracing->image) {
        g_remove(path);
        return true;
    }
    g_autoptr(GKeyFile) keys = g_key_file_new();
    /* A key file holds only UTF-8, and a path may be any bytes. */
    g_autofree char *picture = g_uri_escape_string(tracing->path, "/", false);
    g_key_file_set_string(keys, GROUP, "path", picture);
    g_key_file_set_double(keys, GROUP, "west", tracing->corner.x);
    g_key_file_set_double(keys, GROUP, "north", tracing->corner.y);
    g_key_file_set_double(keys, GROUP, "width", tracing->width);
    g_key_file_set_double(keys, GROUP, "opacity", tracing->opacity);
    g_key_file_set_boolean(keys, GROUP, "shown", tracing->is_shown);
    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
    g_autofree char *old = NULL;
    if (g_file_get_contents(path, &old, NULL, NULL) && g_str_equal(old, text))
        return true;
    g_mkdir_with_parents(folder, 0700);
    return file_replace(path, text, strlen(text), error);
}

static double read_number(GKeyFile *keys, const char *key, double least, double most) {
    return fmin(fmax(g_key_file_get_double(keys, GROUP, key, NULL), least), most);
}

char *tracing_recall(Tracing *placement, const char *folder, const char *map_path) {
    g_autofree char *path = file_for(folder, map_path);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL))
        return NULL;
    double far = 2 * LIMIT_COORDINATE;
    placement->corner =
        (Vec2){read_number(keys, "west", -far, far), read_number(keys, "north", -far, far)};
    placement->width = read_number(keys, "width", 1, far);
    placement->opacity = read_number(keys, "opacity", 0, 1);
    placement->is_shown = g_key_file_get_boolean(keys, GROUP, "shown", NULL);
    g_autofree char *picture = g_key_file_get_string(keys, GROUP, "path", NULL);
    return g_uri_unescape_string(picture, NULL);
}
