/* Imports another program's map, with its dialogs. The result opens as an unsaved map. */
#pragma once

#include "editor/ui/core/editor.h"

/* Asks for the file first. */
void map_import_choose(Editor *editor);

void map_import_path(Editor *editor, const char *path);
