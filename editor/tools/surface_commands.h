/* Commands on surfaces, each one undo step. They take the surface that is pointed at, and with it
 * the rest of the selection if its face is selected. With none pointed at, they take the selection.
 */
#pragma once

#include "editor/tools/pick_surface.h"

bool surfaces_align(Document *document, const PointedSurface *pointed, AlignCommand command,
                    GError **error);

bool surfaces_paint(Document *document, const PointedSurface *pointed, const Surface *model,
                    FloodReach reach, GError **error);

/* A copy of the first of them, without bands, for surface_free(). NULL if there is none. */
Surface *surfaces_pick_up(const Document *document, const PointedSurface *pointed, GError **error);
