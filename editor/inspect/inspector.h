/* Reads and edits the settings of what is selected, with no toolkit. */
#pragma once

#include "editor/inspect/setting.h"

typedef struct Inspector Inspector;

/* One number, switch or other control of a setting. */
typedef struct InspectorControl {
    const InspectorSection *section;
    const Setting *setting;
    int part;
} InspectorControl;

typedef enum { VALUE_ABSENT, VALUE_SAME, VALUE_MIXED } ValueState;

/* Every section, and then NULL. */
const InspectorSection *const *inspector_sections(void);

/* The document must outlive it. */
Inspector *inspector_new(Document *document);
void inspector_free(Inspector *inspector);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inspector, inspector_free)

/* Call after the map or the selection has changed. What the calls below return lasts until then. */
void inspector_refresh(Inspector *inspector);

/* What it is on. */
const Selection *inspector_items(const Inspector *inspector);

/* Whether any of the section's settings would show. */
bool inspector_has_section(Inspector *inspector, const InspectorSection *section);

ValueState inspector_read(Inspector *inspector, InspectorControl control, SettingValue *value);

/* A new array of SettingChoices, translated. */
GArray *inspector_list_choices(Inspector *inspector, InspectorControl control);

/* Makes the edit, and refreshes. Edits of one control in a row are one undo step. */
bool inspector_enter(Inspector *inspector, InspectorControl control, SettingValue value,
                     GError **error);
