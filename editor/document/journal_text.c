#include "editor/document/journal_text.h"

#include "formats/3dm/read.h"
#include "formats/3dm/write.h"
#include "formats/base/error.h"
#include "formats/base/json_tree.h"
#include "formats/map/verify.h"

#include <gio/gio.h>

enum { JOURNAL_VERSION = 1, MOST_HEADING_BYTES = 1 << 16 };

void journal_append_heading(GString *out, const JournalHeading *heading) {
    g_string_append_printf(out, "{\"enfilade-journal\":%d,", JOURNAL_VERSION);
    /* A URI, because a path need not be UTF-8. */
    g_autofree char *uri = heading->path ? g_filename_to_uri(heading->path, NULL, NULL) : NULL;
    if (uri) {
        g_string_append(out, "\"file\":");
        json_text_append_string(out, uri);
        g_string_append_c(out, ',');
    }
    g_string_append_printf(out, "\"base\":%zu}\n", heading->base_size);
}

void journal_append_change(GString *out, const Change *change) {
    change_append_json(out, change);
    g_string_append_c(out, '\n');
}

static bool parse_heading(const char *line, gsize size, JournalHeading *heading, GError **error) {
    g_autoptr(json_t) json = size <= MOST_HEADING_BYTES ? json_loadb(line, size, 0, NULL) : NULL;
    json_int_t version = 0, base_size = 0;
    const char *uri = NULL;
    if (json_unpack(json, "{s:I, s?s, s:I}", "enfilade-journal", &version, "file", &uri, "base",
                    &base_size) != 0 ||
        version != JOURNAL_VERSION || base_size < 0) {
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "journal:1: this is not a journal of version %d", JOURNAL_VERSION);
    }
    *heading =
        (JournalHeading){uri ? g_filename_from_uri(uri, NULL, NULL) : NULL, (gsize)base_size};
    return true;
}

/* A power cut can leave anything at the end of a file, so a bad last line counts as torn. */
static void parse_changes(JournalContents *contents, const char *at, const char *end) {
    g_autoptr(Map) map = map_copy(contents->base);
    for (const char *stop; (stop = memchr(at, '\n', (gsize)(end - at))); at = stop + 1) {
        g_autoptr(Change) change = change_parse(at, (gsize)(stop - at), NULL);
        if (!change || !change_verify(change, map, NULL)) {
            contents->is_damaged = stop + 1 < end;
            return;
        }
        change_free(map_apply(map, change));
        change_append(contents->change, change);
    }
}

static JournalContents *refuse_partial(GError **error) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                "journal: it ends before its first change");
    return NULL;
}

JournalContents *journal_parse(const char *text, gsize size, GError **error) {
    const char *heading_end = size > 0 ? memchr(text, '\n', size) : NULL;
    if (!heading_end)
        return refuse_partial(error);
    g_autoptr(JournalContents) contents = g_new0(JournalContents, 1);
    if (!parse_heading(text, (gsize)(heading_end - text), &contents->heading, error))
        return NULL;
    const char *base = heading_end + 1, *end = text + size;
    gsize base_size = contents->heading.base_size;
    if (base_size >= (gsize)(end - base))
        return refuse_partial(error);
    contents->base = map_parse(base, base_size, "the journal's map", error);
    if (!contents->base)
        return NULL;
    contents->base_text = g_bytes_new(base, base_size);
    contents->change = change_new();
    parse_changes(contents, base + base_size + 1, end);
    return g_steal_pointer(&contents);
}

void journal_contents_free(JournalContents *contents) {
    g_free(contents->heading.path);
    g_clear_pointer(&contents->base_text, g_bytes_unref);
    g_clear_pointer(&contents->base, map_free);
    change_free(contents->change);
    g_free(contents);
}
