/* Hangs an image file that is dropped on a wall. */
#pragma once

#include "editor/ui/core/editor.h"

/* `at` is in the window. Returns false if no wall is there, or if the path is a folder. */
bool picture_drop_hang(Editor *editor, const char *path, Vec2 at);
