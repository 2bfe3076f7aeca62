/* What an import mended or left out, counted by kind. */
#pragma once

#include "formats/map/map.h"

typedef enum { NOTE_MENDED, NOTE_LEFT_OUT } NoteKind;

typedef struct ImportNote {
    NoteKind kind;
    const char *what; /* a static string, in the plural: "lines that cross" */
    guint count;
    GPtrArray *examples; /* of strings: the first few different places or names */
    bool has_more;       /* than the examples */
} ImportNote;

typedef struct ImportSummary {
    GPtrArray *notes; /* of ImportNote, in the order first met */
} ImportSummary;

ImportSummary *import_summary_new(void);
void import_summary_free(ImportSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ImportSummary, import_summary_free)

/* Counts one more of `what`. The format gives the example: "line %d". */
void import_summary_add(ImportSummary *summary, NoteKind kind, const char *what, const char *format,
                        ...) G_GNUC_PRINTF(4, 5);

/* "line 4, line 9, ...". */
char *import_note_list_examples(const ImportNote *note);

/* "12 sectors, 1 marker". */
char *import_describe_counts(const Map *map);

/* Plain text: a line that counts the map's records, then one for each note. */
char *import_summary_describe(const ImportSummary *summary, const Map *map);
