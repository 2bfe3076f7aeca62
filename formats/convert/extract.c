#include "formats/convert/extract.h"

#include "formats/base/error.h"
#include "formats/convert/folder.h"
#include "formats/convert/image_kind.h"
#include "formats/convert/names.h"
#include "formats/convert/original.h"

/* At up to four bytes each, these and an ending fit in a file's name. */
enum { MOST_STEM_LETTERS = 60, MOST_STEM_BYTES = 4 * MOST_STEM_LETTERS };

GBytes *extract_texture(const Texture *texture, bool prefer_source, const char **ending) {
    GBytes *file =
        texture_file_from_base64(prefer_source && texture->source ? texture->source : texture->png);
    *ending = image_kind_name(image_kind_of(bytes_borrow(file)));
    return file;
}

static GPtrArray *list_wanted(const Map *map, const char *const *ids, GError **error) {
    if (map_count(map, TABLE_TEXTURES) == 0) {
        error_set(error, ENFILADE_ERROR_REFUSED, "the map has no textures");
        return NULL;
    }
    if (!*ids)
        return map_list(map, TABLE_TEXTURES);
    g_autoptr(GPtrArray) textures = g_ptr_array_new();
    for (; *ids; ids++) {
        const Texture *texture = map_texture(map, *ids);
        if (!texture) {
            error_set(error, ENFILADE_ERROR_REFUSED, "the map has no texture \"%s\"", *ids);
            return NULL;
        }
        g_ptr_array_add(textures, (void *)texture);
    }
    return g_steal_pointer(&textures);
}

/* An id is any text, and must neither lead out of the folder nor hide in it. */
static char *stem_from_id(const char *id) {
    char *stem =
        strlen(id) > MOST_STEM_BYTES ? g_utf8_substring(id, 0, MOST_STEM_LETTERS) : g_strdup(id);
    if (stem[0] == '.')
        stem[0] = '_';
    return g_strdelimit(stem, "/", '_');
}

static GPtrArray *list_paths(const GPtrArray *textures, bool prefer_sources, const char *folder) {
    g_autoptr(GPtrArray) stems = g_ptr_array_new_with_free_func(g_free);
    for (guint index = 0; index < textures->len; index++)
        g_ptr_array_add(stems, stem_from_id(((const Record *)textures->pdata[index])->id));
    names_make_distinct(stems);

    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint index = 0; index < textures->len; index++) {
        const char *ending;
        g_bytes_unref(extract_texture(textures->pdata[index], prefer_sources, &ending));
        g_autofree char *name = g_strconcat(stems->pdata[index], ".", ending, NULL);
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    return paths;
}

/* The map may lose its sources later, and leave an extracted one as the only copy. */
static bool write_texture(const Texture *texture, bool prefer_source, const char *path,
                          Outputs *outputs, GError **error) {
    const char *ending;
    g_autoptr(GBytes) file = extract_texture(texture, prefer_source, &ending);
    return prefer_source && texture->source ? outputs_write_original(outputs, path, file, error)
                                            : outputs_write(outputs, path, file, error);
}

GPtrArray *extract_textures(const Map *map, const char *const *ids, bool prefer_sources,
                            const char *folder, Outputs *outputs, const Progress *progress,
                            GError **error) {
    g_autoptr(GPtrArray) textures = list_wanted(map, ids, error);
    if (!textures)
        return NULL;
    g_autoptr(GPtrArray) paths = list_paths(textures, prefer_sources, folder);
    for (guint index = 0; index < paths->len; index++)
        if (!outputs_check(outputs, paths->pdata[index], error))
            return NULL;
    if (!folder_check_palette(folder, NULL, outputs, error) || !folder_make(folder, error))
        return NULL;
    for (guint index = 0; index < textures->len; index++)
        if (!progress_reach(progress, (double)index / textures->len, error) ||
            !write_texture(textures->pdata[index], prefer_sources, paths->pdata[index], outputs,
                           error))
            return NULL;
    bool saved = !map_palette(map) || folder_save_palette(folder, map_palette(map), outputs, error);
    return saved ? g_steal_pointer(&paths) : NULL;
}
