/* Carries out the engine's `edit` events, as the document's own undo steps. */
#pragma once

#include "editor/document/document.h"
#include "formats/base/json_tree.h"

/* Starts as all zeros. */
typedef struct Orders {
    Surface *copied; /* or NULL */
} Orders;

void orders_clear(Orders *orders);

/* Returns a new line of text that says what came of it, or NULL. The engine may be behind, so an
 * order about a face that has gone does nothing. */
char *orders_obey(Orders *orders, Document *document, json_t *event);
