/* Carries a piece under the pointer, on the plan or in 3D, until a click mounts it. It is busy for
 * as long as it has one. */
#pragma once

#include "editor/edit/geometry/placement.h"
#include "editor/kit/pieces/piece.h"
#include "editor/tools/toolbox.h"

extern const Tool piece_tool;

/* Whether a designer's prefab is furniture: it has objects, and no rooms. */
bool piece_tool_can_mount(const Map *prefab);

/* Takes the prefab, which is the map of `piece`, or with that NULL a designer's furniture. */
void piece_tool_begin(Toolbox *toolbox, Map *prefab, const Piece *piece);

/* Turns or flips what is carried, by a placement about the origin. Returns false if nothing is. */
bool piece_tool_adjust(Toolbox *toolbox, Placement placement);
