/* Puts a window together from the parts in parts.def. */
#pragma once

#include "editor/ui/core/editor.h"

/* Shows a window on the document, which it takes. It frees itself when the window goes. */
Editor *editor_open(GtkApplication *application, Document *document);
