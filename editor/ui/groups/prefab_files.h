/* The dialogs that save a designer's prefabs, and pass them to and from other people. */
#pragma once

#include "editor/ui/core/editor.h"

/* The selection becomes the prefab's first linked copy. */
void prefab_files_save(Editor *editor);

/* Writes the selection to any file, and leaves the map alone. */
void prefab_files_export(Editor *editor);

/* Adds files to the library. */
void prefab_files_import(Editor *editor);
