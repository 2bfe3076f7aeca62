#include "formats/convert/scan.h"

#include "formats/base/file.h"
#include "formats/convert/image_kind.h"
#include "formats/convert/names.h"

#include <errno.h>
#include <stdio.h>

typedef struct Scan {
    ConvertReport *report;
    GHashTable *seen; /* the identities of folders, and of files with their names */
    char *excluded;   /* an identity, or NULL */
    GCancellable *cancellable;
} Scan;

/* The stem, as a valid id. */
static char *name_from_path(const char *path) {
    g_autofree char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    g_autofree char *text = g_utf8_make_valid(stem, -1);
    GString *name = g_string_new(NULL);
    for (const char *letter = text; *letter; letter = g_utf8_next_char(letter)) {
        gunichar character = g_utf8_get_char(letter);
        g_string_append_unichar(name, g_unichar_iscntrl(character) ? '_' : character);
    }
    return g_string_free(name, FALSE);
}

static ConvertItem *add_item(Scan *scan, const char *path) {
    g_autofree char *name = name_from_path(path);
    return convert_report_add(scan->report, name, path);
}

static bool starts_as_image(const char *path) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    uint8_t header[IMAGE_HEADER_BYTES];
    gsize size = fread(header, 1, sizeof header, file);
    fclose(file);
    return image_kind_of((ByteView){header, size}) != IMAGE_UNKNOWN;
}

/* In a folder, an image under another ending is most likely a backup, and one that is hidden is a
 * thumbnail or a macOS resource fork. */
static bool is_image(const char *path, const char *base, bool was_named) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || (base[0] == '.' && !was_named))
        return false;
    return image_kind_in_name(base) || ((was_named || !strchr(base, '.')) && starts_as_image(path));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void scan_path(Scan *scan, const char *path, bool was_named);

static void scan_folder(Scan *scan, const char *path) {
    GError *error = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &error);
    if (!folder) {
        add_item(scan, path)->error = error;
        return;
    }
    g_autoptr(GPtrArray) children = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(folder));)
        g_ptr_array_add(children, g_build_filename(path, name, NULL));
    g_ptr_array_sort(children, compare_names);
    for (guint index = 0; index < children->len; index++)
        scan_path(scan, children->pdata[index], false);
}

static void scan_path(Scan *scan, const char *path, bool was_named) {
    if (g_cancellable_is_cancelled(scan->cancellable))
        return;
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *identity = file_identity(path);
    int cause = errno;
    if (!identity && (was_named || (base[0] != '.' && image_kind_in_name(base)))) {
        add_item(scan, path)->error = g_error_new(G_FILE_ERROR, g_file_error_from_errno(cause),
                                                  "%s: %s", path, g_strerror(cause));
    } else if (identity && g_file_test(path, G_FILE_TEST_IS_DIR)) {
        bool wanted = was_named || (base[0] != '.' && g_strcmp0(identity, scan->excluded) != 0);
        if (wanted && g_hash_table_add(scan->seen, g_strdup(identity)))
            scan_folder(scan, path);
    } else if (!is_image(path, base, was_named)) {
        g_ptr_array_add(scan->report->skipped, g_strdup(path));
    } else if (g_hash_table_add(scan->seen, g_strconcat(identity, "/", base, NULL))) {
        add_item(scan, path);
    }
}

static void name_items_distinctly(const ConvertReport *report) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint index = 0; index < report->items->len; index++)
        g_ptr_array_add(names, g_strdup(convert_report_item(report, index)->name));
    names_make_distinct(names);
    for (guint index = 0; index < report->items->len; index++) {
        ConvertItem *item = convert_report_item(report, index);
        item->renamed = !g_str_equal(item->name, names->pdata[index]);
        record_set_text(&item->name, names->pdata[index]);
    }
}

void scan_paths(ConvertReport *report, const char *const *paths, const char *excluded,
                GCancellable *cancellable) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *shunned_identity = file_identity(excluded);
    Scan scan = {report, seen, shunned_identity, cancellable};
    for (; *paths; paths++)
        scan_path(&scan, *paths, true);
    name_items_distinctly(report);
}

bool scan_protect_sources(const ConvertReport *report, const ConvertOptions *options,
                          GError **error) {
    if (!options->outputs)
        return true;
    for (guint index = 0; index < report->items->len; index++)
        outputs_add_input(options->outputs, convert_report_item(report, index)->path);
    for (guint index = 0; index < report->items->len; index++)
        if (!outputs_check(options->outputs, convert_report_item(report, index)->output, error))
            return false;
    return outputs_check(options->outputs, options->sheet, error);
}
