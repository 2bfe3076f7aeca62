#include "formats/base/outputs.h"

#include "formats/base/error.h"
#include "formats/base/file.h"
#include "formats/base/provenance.h"

#include <pthread.h>

struct Outputs {
    char *command;
    GHashTable *inputs, *written; /* from a file_identity() to a path */
    GPtrArray *backups;
    pthread_mutex_t lock; /* ThreadSanitizer cannot see into GLib's */
};

Outputs *outputs_new(const char *command) {
    Outputs *outputs = g_new(Outputs, 1);
    *outputs = (Outputs){.command = g_strdup(command),
                         .inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         .written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         .backups = g_ptr_array_new_with_free_func(g_free)};
    pthread_mutex_init(&outputs->lock, NULL);
    return outputs;
}

Outputs *outputs_new_copying(const char *command, const char *origin) {
    g_autofree char *whole = g_canonicalize_filename(origin, NULL);
    g_autofree char *words = g_strjoin(" ", command, whole, NULL);
    Outputs *outputs = outputs_new(words);
    outputs_add_input(outputs, origin);
    return outputs;
}

void outputs_free(Outputs *outputs) {
    pthread_mutex_destroy(&outputs->lock);
    g_ptr_array_unref(outputs->backups);
    g_hash_table_unref(outputs->written);
    g_hash_table_unref(outputs->inputs);
    g_free(outputs->command);
    g_free(outputs);
}

/* A terminal or /dev/null may well be both read and written. */
static void add_file(Outputs *outputs, GHashTable *files, const char *path) {
    char *identity = path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_identity(path) : NULL;
    if (!identity)
        return;
    pthread_mutex_lock(&outputs->lock);
    g_hash_table_insert(files, identity, g_filename_display_name(path));
    pthread_mutex_unlock(&outputs->lock);
}

void outputs_add_input(Outputs *outputs, const char *path) {
    add_file(outputs, outputs->inputs, path);
}

bool outputs_check(Outputs *outputs, const char *path, GError **error) {
    g_autofree char *identity = file_identity(path);
    if (!identity)
        return true;
    pthread_mutex_lock(&outputs->lock);
    g_autofree char *input = g_strdup(g_hash_table_lookup(outputs->inputs, identity));
    g_autofree char *written = g_strdup(g_hash_table_lookup(outputs->written, identity));
    pthread_mutex_unlock(&outputs->lock);
    g_autofree char *name = g_filename_display_name(path);
    if (input)
        return error_set(error, ENFILADE_ERROR_REFUSED,
                         "%s: this source would be overwritten by the output %s; send the output "
                         "elsewhere",
                         input, name);
    return !written ||
           error_set(error, ENFILADE_ERROR_REFUSED,
                     "%s: this is also the output %s; give each a file of its own", name, written);
}

typedef struct Replacement {
    Outputs *outputs;
    GBytes *contents;
    bool is_original;
} Replacement;

static bool back_up(Outputs *outputs, const char *path, GBytes *contents, GError **error) {
    char *backup = file_back_up(path, contents, error);
    if (!backup)
        return false;
    pthread_mutex_lock(&outputs->lock);
    g_ptr_array_add(outputs->backups, backup);
    pthread_mutex_unlock(&outputs->lock);
    return true;
}

/* Mapped, since a file that is in the way may be of any size. */
static GBytes *map_file(const char *path, GError **error) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, error);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

static bool save_what_would_be_lost(const char *target, const char *temporary, void *data,
                                    GError **error) {
    const Replacement *replacement = data;
    const char *command = replacement->outputs->command;
    g_autoptr(GBytes) old =
        g_file_test(target, G_FILE_TEST_EXISTS) ? map_file(target, error) : g_bytes_new(NULL, 0);
    if (!old)
        return false;
    if (g_bytes_get_size(old) > 0 && !(command && provenance_matches(target, command, old))) {
        /* Writing an original's own bytes over it does not make it ours to replace next time. */
        if (g_bytes_equal(old, replacement->contents))
            return true;
        if (!back_up(replacement->outputs, target, old, error))
            return false;
    }
    if (command && !replacement->is_original)
        provenance_record(target, temporary, command, replacement->contents);
    return true;
}

static bool replace(const char *path, Replacement replacement, GError **error) {
    FileApproval approval = {save_what_would_be_lost, &replacement};
    if (!outputs_check(replacement.outputs, path, error) ||
        !file_replace_if_approved(path, g_bytes_get_data(replacement.contents, NULL),
                                  g_bytes_get_size(replacement.contents), &approval, error))
        return false;
    add_file(replacement.outputs, replacement.outputs->written, path);
    return true;
}

bool outputs_write(Outputs *outputs, const char *path, GBytes *contents, GError **error) {
    return replace(path, (Replacement){outputs, contents, false}, error);
}

bool outputs_write_original(Outputs *outputs, const char *path, GBytes *contents, GError **error) {
    return replace(path, (Replacement){outputs, contents, true}, error);
}

const GPtrArray *outputs_backups(const Outputs *outputs) {
    return outputs->backups;
}

char *outputs_describe_backups(const Outputs *outputs) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < outputs->backups->len; i++) {
        g_autofree char *name = g_filename_display_name(outputs->backups->pdata[i]);
        g_string_append_printf(text, "The file that was replaced is kept as %s\n", name);
    }
    return g_string_free(text, false);
}
