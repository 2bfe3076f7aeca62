#include "editor/document/recovery.h"

#include "editor/document/journal.h"
#include "formats/3dm/write.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/file.h>

static void recovery_free(gpointer data) {
    Recovery *recovery = data;
    g_clear_pointer(&recovery->contents, journal_contents_free);
    if (recovery->descriptor >= 0)
        close(recovery->descriptor);
    g_free(recovery->journal_path);
    g_free(recovery);
}

void recovery_discard(const Recovery *recovery) {
    g_unlink(recovery->journal_path);
}

/* An empty file is about to be locked by its writer. One with no link was dropped by its writer
 * between the opening and the locking here. */
static bool claim(Recovery *recovery) {
    int descriptor = g_open(recovery->journal_path, O_RDWR | O_CLOEXEC | O_NONBLOCK, 0);
    recovery->descriptor = descriptor;
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0 || status.st_size == 0 ||
        flock(descriptor, LOCK_EX | LOCK_NB) != 0 || fstat(descriptor, &status) != 0)
        return false;
    recovery->time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
    return status.st_nlink > 0;
}

/* An editor that died just after a save leaves a journal of what the file now holds. */
static bool has_unsaved_work(const JournalContents *contents) {
    g_autoptr(Map) map = map_copy(contents->base);
    g_autoptr(Change) inverse = map_apply(map, contents->change);
    if (change_is_empty(inverse))
        return false;
    g_autoptr(GBytes) on_disk = journal_read_map_text(contents->heading.path);
    g_autoptr(GBytes) text = on_disk ? g_string_free_to_bytes(map_to_text(map)) : NULL;
    return !text || !g_bytes_equal(text, on_disk);
}

static bool examine(Recovery *recovery) {
    g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(recovery->descriptor, false, NULL);
    if (!file)
        return false;
    g_autoptr(GError) error = NULL;
    JournalContents *contents = recovery->contents =
        journal_parse(g_mapped_file_get_contents(file), g_mapped_file_get_length(file), &error);
    if (contents && has_unsaved_work(contents))
        return true;
    if (contents ? !contents->is_damaged
                 : g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
        recovery_discard(recovery);
    return false;
}

static int compare_newest_first(gconstpointer a, gconstpointer b) {
    gint64 first = (*(Recovery *const *)a)->time, second = (*(Recovery *const *)b)->time;
    return (first < second) - (first > second);
}

GPtrArray *recovery_list(const char *folder) {
    GPtrArray *found = g_ptr_array_new_with_free_func(recovery_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (!g_str_has_prefix(name, JOURNAL_PREFIX))
            continue;
        Recovery *recovery = g_new0(Recovery, 1);
        recovery->journal_path = g_build_filename(folder, name, NULL);
        if (claim(recovery) && examine(recovery))
            g_ptr_array_add(found, recovery);
        else
            recovery_free(recovery);
    }
    g_ptr_array_sort(found, compare_newest_first);
    return found;
}

bool recovery_is_stale(const Recovery *recovery) {
    g_autoptr(GBytes) on_disk = journal_read_map_text(recovery->contents->heading.path);
    return on_disk && !g_bytes_equal(on_disk, recovery->contents->base_text);
}

void recovery_apply(const Recovery *recovery, Document *document, const char *label) {
    const JournalContents *contents = recovery->contents;
    document_replace(document, map_copy(contents->base),
                     recovery_is_stale(recovery) ? NULL : contents->heading.path);
    g_autoptr(Draft) draft = document_draft(document);
    draft_apply(draft, contents->change);
    bool is_made = document_try_verbatim(document, draft, NULL);
    g_assert(is_made); /* journal_parse() has verified it */
    document_keep(document, label);
}
