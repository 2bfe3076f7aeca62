/* Unsaved work in the journals of editors that have died. */
#pragma once

#include "editor/document/document.h"
#include "editor/document/journal_text.h"

/* It holds the journal's lock, so no other editor offers the same work. */
typedef struct Recovery {
    char *journal_path;
    int descriptor;
    gint64 time; /* of the last edit, in microseconds since 1970 */
    JournalContents *contents;
} Recovery;

/* A new array that owns them, newest first. Journals that hold nothing unsaved are deleted, and
 * those that cannot be read are left as they are. */
GPtrArray *recovery_list(const char *folder);

/* Whether something else has been written to the map's file since the work began. */
bool recovery_is_stale(const Recovery *recovery);

/* Puts the map that the work began from in the document, and the work on it as one undo step.
 * Stale work gets no path, so that saving it cannot replace the newer file unasked. */
void recovery_apply(const Recovery *recovery, Document *document, const char *label);

/* Deletes the journal. */
void recovery_discard(const Recovery *recovery);
