/* The dialog that converts images to the map's palette, and shows the result before it is kept. */
#pragma once

#include "editor/ui/core/editor.h"

/* `paths` are files and folders, and end with NULL. With none, it only rebuilds the palette. */
void texture_review_run(Editor *editor, const char *const *paths);
