/* Turns the engine's `edit` events into those of the play tool. */
#pragma once

#include "editor/tools/toolbox.h"
#include "formats/base/json_tree.h"

/* Starts as all zeros. */
typedef struct RemoteEditState {
    Toolbox *toolbox; /* NULL until the first event */
} RemoteEditState;

void remote_edit_state_clear(RemoteEditState *remote_edits);

/* Returns a new line of text that says what came of it, or NULL. The engine may be behind, so an
 * event about a face that has gone does nothing. */
char *remote_edit_handle(RemoteEditState *remote_edits, Document *document, json_t *event);
