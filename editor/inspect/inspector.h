/* Reads and edits the settings of what is selected, with no toolkit. */
#pragma once

#include "editor/inspect/setting.h"

typedef struct Inspector Inspector;

/* One number, switch or other control of a setting. */
typedef struct Knob {
    const Section *section;
    const Setting *setting;
    int part;
} Knob;

typedef enum { READING_ABSENT, READING_SAME, READING_MIXED } Reading;

/* Every section, and then NULL. */
const Section *const *inspector_sections(void);

/* The document must outlive it. */
Inspector *inspector_new(Document *document);
void inspector_free(Inspector *inspector);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inspector, inspector_free)

/* Call after the map or the selection has changed. What the calls below return lasts until then. */
void inspector_refresh(Inspector *inspector);

/* What it is on. */
const Selection *inspector_items(const Inspector *inspector);

/* Whether any of the section's settings would show. */
bool inspector_has_section(Inspector *inspector, const Section *section);

Reading inspector_read(Inspector *inspector, Knob knob, Value *value);

/* A new array of Choices, translated. */
GArray *inspector_list_choices(Inspector *inspector, Knob knob);

/* Makes the edit, and refreshes. Edits of one knob in a row are one undo step. */
bool inspector_enter(Inspector *inspector, Knob knob, Value value, GError **error);
