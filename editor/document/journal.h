/* Writes each finished edit of a document to a file, from the first edit until the work is saved or
 * dropped. The file is locked meanwhile, so one that can be locked has lost its editor: see
 * recovery.h. journal_text.h has the layout. */
#pragma once

#include "editor/document/document.h"

#define JOURNAL_PREFIX "journal-"

typedef struct Journal Journal;

/* Where the user's journals are kept. */
char *journal_user_folder(void);

/* The document must have no unsaved work yet, and must outlive the journal. */
Journal *journal_new(Document *document, const char *folder);

/* Unsaved work stays on disk, to be recovered. */
void journal_free(Journal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Journal, journal_free)

/* For work that the user has chosen to drop, just before journal_free(). */
void journal_discard(Journal *journal);

/* Why the last edit is not in the journal, or NULL. The next edit tries again, and catches up. */
const GError *journal_error(const Journal *journal);

/* The text of the document's file, if something else has written it since it was opened or saved
 * here. Otherwise NULL. */
GBytes *journal_read_outside_change(const Journal *journal);

/* Whether the file that the document was read from or saved to is there no longer. */
bool journal_has_lost_file(const Journal *journal);

/* Whether dropping the document would lose its map: it has unsaved work, or its file has been
 * moved, deleted or replaced. */
bool journal_has_only_copy(const Journal *journal);

/* Gives the text that the document's map has just been read from, since the file may have been
 * saved again while it was opening. Does nothing if `text` is NULL. */
void journal_set_base(Journal *journal, GBytes *text);

/* Saves the document to its own path. Fails with ENFILADE_ERROR_CHANGED if something else has
 * written there since it was opened or saved here. */
bool journal_save_document(Journal *journal, GError **error);

/* What is at the path now. NULL if `path` is NULL, or is not a file that could hold a map. */
GBytes *journal_read_map_text(const char *path);
