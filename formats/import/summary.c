#include "formats/import/summary.h"

enum { MOST_EXAMPLES = 4 };

static void note_free(void *data) {
    ImportNote *note = data;
    g_ptr_array_unref(note->examples);
    g_free(note);
}

ImportSummary *import_summary_new(void) {
    ImportSummary *summary = g_new(ImportSummary, 1);
    summary->notes = g_ptr_array_new_with_free_func(note_free);
    return summary;
}

void import_summary_free(ImportSummary *summary) {
    if (summary)
        g_ptr_array_unref(summary->notes);
    g_free(summary);
}

static ImportNote *find_note(ImportSummary *summary, NoteKind kind, const char *what) {
    for (guint i = 0; i < summary->notes->len; i++) {
        ImportNote *note = summary->notes->pdata[i];
        if (g_str_equal(note->what, what))
            return note;
    }
    ImportNote *note = g_new(ImportNote, 1);
    *note = (ImportNote){kind, what, .examples = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(summary->notes, note);
    return note;
}

void import_summary_add(ImportSummary *summary, NoteKind kind, const char *what, const char *format,
                        ...) {
    ImportNote *note = find_note(summary, kind, what);
    note->count++;
    if (note->has_more)
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *example = g_strdup_vprintf(format, values);
    va_end(values);
    if (g_ptr_array_find_with_equal_func(note->examples, example, g_str_equal, NULL))
        return;
    note->has_more = note->examples->len == MOST_EXAMPLES;
    if (!note->has_more)
        g_ptr_array_add(note->examples, g_steal_pointer(&example));
}

char *import_note_list_examples(const ImportNote *note) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < note->examples->len; i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", (char *)note->examples->pdata[i]);
    return g_string_free(g_string_append(text, note->has_more ? ", ..." : ""), false);
}

static void describe_notes(GString *text, const ImportSummary *summary, NoteKind kind,
                           const char *heading) {
    for (guint i = 0; i < summary->notes->len; i++) {
        const ImportNote *note = summary->notes->pdata[i];
        if (note->kind != kind)
            continue;
        g_autofree char *examples = import_note_list_examples(note);
        g_string_append_printf(text, "%s  %s: %u (%s)\n", heading, note->what, note->count,
                               examples);
        heading = "";
    }
}

char *import_describe_counts(const Map *map) {
    GString *text = g_string_new(NULL);
    for (Table table = 0; table < TABLE_COUNT; table++) {
        guint count = map_count(map, table);
        if (count > 0)
            g_string_append_printf(text, "%s%u %s", text->len ? ", " : "", count,
                                   count == 1 ? table_noun(table) : table_name(table));
    }
    return g_string_free(text, false);
}

char *import_summary_describe(const ImportSummary *summary, const Map *map) {
    g_autofree char *counts = import_describe_counts(map);
    GString *text = g_string_append_c(g_string_new(counts), '\n');
    describe_notes(text, summary, NOTE_MENDED, "Mended:\n");
    describe_notes(text, summary, NOTE_LEFT_OUT, "Left out:\n");
    return g_string_free(text, false);
}
