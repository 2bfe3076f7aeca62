#include "editor/document/journal.h"

#include "editor/document/journal_text.h"
#include "formats/3dm/write.h"
#include "formats/base/file.h"
#include "formats/base/thread.h"
#include "formats/map/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

/* A journal is written afresh, with its changes merged, once it has doubled and grown by this. */
enum { SLACK_BYTES = 4 << 20 };

/* Queued in place of a descriptor, to end the thread that flushes. */
enum { STOP_FLUSHING = -1 };

struct Journal {
    Document *document;
    char *folder;
    GBytes *base; /* the text of the map as it was with no unsaved work */
    bool is_base_on_disk;
    Change *unsaved; /* all that has been done to it since */
    char *path;      /* NULL while there is no file */
    int descriptor;
    gsize size, most_size;
    GThread *flusher;      /* NULL if there was none to be had */
    GAsyncQueue *to_flush; /* descriptors with 1 added, since a queue takes no NULL */
    GError *failure;
};

char *journal_user_folder(void) {
    return g_build_filename(g_get_user_state_dir(), "enfilade", "recovery", NULL);
}

GBytes *journal_read_map_text(const char *path) {
    return path && g_file_test(path, G_FILE_TEST_IS_REGULAR)
               ? file_read(path, LIMIT_FILE_BYTES, NULL)
               : NULL;
}

static void flush_and_close(int descriptor) {
    g_fsync(descriptor);
    close(descriptor);
}

static gpointer flush_queued(gpointer queue) {
    for (int queued; (queued = GPOINTER_TO_INT(g_async_queue_pop(queue))) != STOP_FLUSHING;)
        flush_and_close(queued - 1);
    return NULL;
}

/* What is written survives the editor at once. Surviving a power cut takes a wait for the disk,
 * which an edit must not have. A flush that has yet to start will cover this write too. */
static void flush_soon(Journal *journal, bool is_new_file) {
    if (is_new_file || g_async_queue_length(journal->to_flush) <= 0) {
        int copy = fcntl(journal->descriptor, F_DUPFD_CLOEXEC, 0);
        if (copy >= 0 && journal->flusher)
            g_async_queue_push(journal->to_flush, GINT_TO_POINTER(copy + 1));
        else if (copy >= 0)
            flush_and_close(copy);
    }
}

void journal_discard(Journal *journal) {
    if (journal->path) {
        g_unlink(journal->path);
        close(journal->descriptor);
        g_clear_pointer(&journal->path, g_free);
    }
}

static bool write_whole(const Journal *journal, int descriptor, gsize *size) {
    gsize base_size = 0;
    const char *base = g_bytes_get_data(journal->base, &base_size);
    g_autoptr(GString) head = g_string_new(NULL);
    g_autoptr(GString) tail = g_string_new("\n");
    journal_append_heading(head,
                           &(JournalHeading){(char *)document_path(journal->document), base_size});
    journal_append_change(tail, journal->unsaved);
    *size = head->len + base_size + tail->len;
    return file_write_all(descriptor, head->str, head->len) &&
           file_write_all(descriptor, base, base_size) &&
           file_write_all(descriptor, tail->str, tail->len);
}

/* The file is locked while it is still empty, and recovery leaves empty files alone. An older file
 * goes only once this one is on the disk. */
static void write_afresh(Journal *journal) {
    g_autofree char *path = g_build_filename(journal->folder, JOURNAL_PREFIX "XXXXXX", NULL);
    int descriptor = g_mkdir_with_parents(journal->folder, 0700) == 0
                         ? g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, 0600)
                         : -1;
    gsize size = 0;
    if (descriptor < 0 || flock(descriptor, LOCK_EX) != 0 ||
        !write_whole(journal, descriptor, &size) || (journal->path && g_fsync(descriptor) != 0)) {
        file_fail_to_write(&journal->failure, journal->folder, errno);
        if (descriptor >= 0) {
            g_unlink(path);
            close(descriptor);
        }
        return;
    }
    journal_discard(journal);
    journal->path = g_steal_pointer(&path);
    journal->descriptor = descriptor;
    journal->size = size;
    journal->most_size = 2 * size + SLACK_BYTES;
    flush_soon(journal, true);
}

static bool append(Journal *journal, const Change *change) {
    g_autoptr(GString) line = g_string_new(NULL);
    journal_append_change(line, change);
    journal->size += line->len;
    bool is_written = file_write_all(journal->descriptor, line->str, line->len);
    flush_soon(journal, false);
    return is_written;
}

static void record_edit(Journal *journal, const Change *change) {
    change_append(journal->unsaved, change);
    /* After a failure the file lacks an edit, or ends in a torn line. */
    bool can_append = journal->path && !journal->failure && journal->size < journal->most_size;
    g_clear_error(&journal->failure);
    if (!can_append || !append(journal, change))
        write_afresh(journal);
}

static void forget_edits(Journal *journal) {
    journal_discard(journal);
    g_clear_error(&journal->failure);
    change_free(journal->unsaved);
    journal->unsaved = change_new();
}

/* Copying a file's bytes is far quicker than writing a large map out again. */
static void take_base(Journal *journal) {
    forget_edits(journal);
    g_clear_pointer(&journal->base, g_bytes_unref);
    journal->base = journal_read_map_text(document_path(journal->document));
    journal->is_base_on_disk = journal->base != NULL;
    if (!journal->base)
        journal->base = g_string_free_to_bytes(map_to_text(document_map(journal->document)));
}

static void on_document(DocumentEvent event, const Change *change, void *data) {
    Journal *journal = data;
    if (event == DOCUMENT_REPLACED || event == DOCUMENT_SAVED)
        take_base(journal);
    else if (event == DOCUMENT_EDITED && document_is_modified(journal->document))
        record_edit(journal, change);
    else if (event == DOCUMENT_EDITED)
        forget_edits(journal);
}

Journal *journal_new(Document *document, const char *folder) {
    Journal *journal = g_new(Journal, 1);
    *journal = (Journal){
        .document = document,
        .folder = g_strdup(folder),
        .to_flush = g_async_queue_new(),
    };
    journal->flusher = thread_start("journal", flush_queued, journal->to_flush);
    take_base(journal);
    document_listen(document, on_document, journal);
    return journal;
}

void journal_free(Journal *journal) {
    document_stop_listening(journal->document, on_document, journal);
    if (journal->flusher) {
        g_async_queue_push(journal->to_flush, GINT_TO_POINTER(STOP_FLUSHING));
        g_thread_join(journal->flusher);
    }
    g_async_queue_unref(journal->to_flush);
    if (journal->path)
        close(journal->descriptor);
    g_clear_error(&journal->failure);
    change_free(journal->unsaved);
    g_bytes_unref(journal->base);
    g_free(journal->path);
    g_free(journal->folder);
    g_free(journal);
}

const GError *journal_error(const Journal *journal) {
    return journal->failure;
}

GBytes *journal_read_outside_change(const Journal *journal) {
    g_autoptr(GBytes) text = journal_read_map_text(document_path(journal->document));
    return text && !g_bytes_equal(text, journal->base) ? g_steal_pointer(&text) : NULL;
}

bool journal_has_lost_file(const Journal *journal) {
    return journal->is_base_on_disk &&
           !g_file_test(document_path(journal->document), G_FILE_TEST_EXISTS);
}

bool journal_has_only_copy(const Journal *journal) {
    const char *path = document_path(journal->document);
    if (document_is_modified(journal->document))
        return true;
    /* With no file, a map that has a path is new and empty, or was recovered after its file went.
     */
    return journal->is_base_on_disk
               ? !file_holds(path, journal->base)
               : path && map_count(document_map(journal->document), TABLE_SECTORS) > 0;
}

void journal_set_base(Journal *journal, GBytes *text) {
    if (text) {
        g_bytes_unref(journal->base);
        journal->base = g_bytes_ref(text);
        journal->is_base_on_disk = true;
    }
}

bool journal_save_document(Journal *journal, GError **error) {
    document_take_back(journal->document);
    const char *path = document_path(journal->document);
    g_autoptr(GBytes) text = map_encode(document_map(journal->document), path, error);
    GBytes *expected = g_file_test(path, G_FILE_TEST_EXISTS) ? journal->base : NULL;
    if (!text || !file_replace_if_unchanged(path, expected, text, error))
        return false;
    document_mark_saved(journal->document);
    journal_set_base(journal, text);
    return true;
}
