#include "formats/3dm/map_file.h"

#include "formats/3dm/read.h"
#include "formats/3dm/write.h"
#include "formats/base/file.h"
#include "formats/map/limits.h"

bool map_file_load(MapFile *file, const char *path, GError **error) {
    map_file_clear(file);
    file->text = file_read(path, LIMIT_FILE_BYTES, error);
    if (!file->text)
        return false;
    g_autofree char *name = g_filename_display_name(path);
    file->map =
        map_parse(g_bytes_get_data(file->text, NULL), g_bytes_get_size(file->text), name, error);
    return file->map != NULL;
}

void map_file_clear(MapFile *file) {
    g_clear_pointer(&file->text, g_bytes_unref);
    g_clear_pointer(&file->map, map_free);
}

bool map_file_save(const MapFile *file, const char *path, GError **error) {
    g_autoptr(GBytes) text = map_encode(file->map, path, error);
    return text && file_replace_if_unchanged(path, file->text, text, error);
}
