/* Writes a map's textures as files, with their dialogs. */
#pragma once

#include "editor/ui/core/editor.h"

/* As an indexed PNG. */
void texture_export_one(Editor *editor, const char *id);

/* To a folder, with the palette. */
void texture_export_all(Editor *editor);
