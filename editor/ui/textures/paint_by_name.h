/* A sheet of textures that opens beside the pointer, ready for a name to be typed. */
#pragma once

#include "editor/tools/pick_surface.h"
#include "editor/ui/core/editor.h"

/* Takes `pointed`. What is chosen becomes the brush, and is applied as surfaces_paint() does. */
void paint_by_name(Editor *editor, PointedSurface pointed);
