/* Finds the objects that a line or an outline is drawn over. */
#pragma once

#include "editor/document/document.h"

/* `points` are a line's two ends, or an outline. If it is over any selected objects or groups, the
 * result is those alone. Otherwise it is all that can be picked, with closed groups whole and
 * without rough ground. */
Selection *pick_objects_under(const Document *document, const Map *map, const Outline *points);
