/* Refuses an edit that would leave the map with more errors than it had. */
#pragma once

#include "editor/document/document.h"

/* Take this before the edit's first draft. */
guint guard_count_errors(Document *document);

/* As document_keep(), but it takes the change back, and names the fault, if errors have grown. */
bool guard_keep(Document *document, guint errors_before, const char *label, GError **error);
