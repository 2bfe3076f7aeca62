/* The bytes of a journal: a line of JSON that heads it, the text of the map that the work began
 * from, a line break, and then a line of JSON for each change. */
#pragma once

#include "formats/map/map.h"

typedef struct JournalHeading {
    char *path; /* where the map is saved, or NULL */
    gsize base_size;
} JournalHeading;

typedef struct JournalContents {
    JournalHeading heading;
    GBytes *base_text;
    Map *base;
    Change *change;  /* every whole line, as one; the map stays within the format after it */
    bool is_damaged; /* reading stopped at a bad line that was not the last */
} JournalContents;

void journal_append_heading(GString *out, const JournalHeading *heading);
void journal_append_change(GString *out, const Change *change);

/* Reads up to the first line that is torn or bad. A journal that ends before its base does is
 * refused with G_IO_ERROR_PARTIAL_INPUT: it holds no finished edit. */
JournalContents *journal_parse(const char *text, gsize size, GError **error);

void journal_contents_free(JournalContents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JournalContents, journal_contents_free)
