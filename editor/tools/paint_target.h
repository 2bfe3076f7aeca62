/* What a texture that is dropped on the plan would paint. */
#pragma once

#include "editor/tools/tool.h"
#include "formats/map/draft.h"

/* The id lasts until the next change. */
typedef struct PaintTarget {
    Item item; /* a wall, a room or an object; ITEM_NONE over the void */
    FacePart part;
} PaintTarget;

/* A wall, or with Shift all its room's walls; an object; a room's floor, or with Shift its
 * ceiling. */
PaintTarget paint_target_at(const Space *space, const Pointer *pointer);

/* An object is painted all over. */
void paint_target_apply(PaintTarget target, Draft *draft, const char *texture_id);

/* What dropping will do, translated. */
const char *paint_target_hint(PaintTarget target);
