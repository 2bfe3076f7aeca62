/* How the pointer opens and closes groups, alike on the plan and in the 3D view. */
#pragma once

#include "editor/document/document.h"

/* What a click on that part selects. */
Item group_click_item(const Document *document, Item part);

/* A double click opens the closed group that `part` is or is in, and on nothing that can be picked
 * it closes the open one. Returns whether it did either. */
bool group_double_click(Document *document, Item part);

/* For the status bar, while the pointer is on a closed group. */
const char *group_click_hint(const Document *document, Item group);

/* The things and groups of the open group that can be picked, as a new selection. */
Selection *open_group_members(const Document *document);
