/* Carries out the engine's `edit` events, as the document's own undo steps. */
#pragma once

#include "editor/document/document.h"
#include "formats/base/json_tree.h"

/* Starts as all zeros. */
typedef struct RemoteEditState {
    Surface *copied; /* or NULL */
} RemoteEditState;

void remote_edit_state_clear(RemoteEditState *remote_edits);

/* Returns a new line of text that says what came of it, or NULL. The engine may be behind, so an
 * event about a face that has gone does nothing. */
char *remote_edit_handle(RemoteEditState *remote_edits, Document *document, json_t *event);
