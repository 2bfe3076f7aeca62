/* Finds the surface that the pointer is on, in 3D or on the plan. */
#pragma once

#include "editor/edit/geometry/face_frame.h"
#include "editor/edit/textures/align_commands.h"
#include "editor/tools/tool.h"

/* It holds references, so it outlives edits. All zeros is none. */
typedef struct PointedSurface {
    Record *record, *owner; /* as a Facet's */
    Sector *sector;         /* where it is seen */
    FaceName face;
    Vec3 at, right, up; /* the last two are zero on the plan */
} PointedSurface;

void pointed_surface_clear(PointedSurface *pointed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PointedSurface, pointed_surface_clear)

/* On the plan it is a wall, an object's top, or a floor. What is locked is none. */
PointedSurface pick_surface(const Document *document, const Pointer *pointer);

/* At a point of a face that is seen head-on. */
PointedSurface pointed_surface_in_frame(const FaceFrame *frame, Vec2 point);

/* As the cache's map has it. The facet is NULL if there is none. */
AlignTarget pointed_surface_target(const PointedSurface *pointed, FacetCache *cache);

/* The same, flooded as far as the document's filter lets it, or NULL. */
Flood *pointed_surface_flood(const PointedSurface *pointed, FacetCache *cache, FloodReach reach,
                             const Document *document);

/* One face; with Shift all that joins it in its room; with Ctrl too, in any room. */
FloodReach pointer_flood_reach(const Pointer *pointer);

/* Outlines what a flood from the pointer would take, within its room. */
void pointer_show_flood(const ToolContext *context, FloodReach reach, GArray *overlay);
