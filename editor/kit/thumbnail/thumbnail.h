/* Small pictures drawn by the engine, with smooth edges. Each call has an engine of its own, so any
 * thread may make it. */
#pragma once

#include "formats/map/map.h"
#include "formats/texture/image.h"

typedef struct Lens {
    int width, height;
    double fov, pitch; /* degrees: across the picture, and up from level */
} Lens;

/* The view from the map's start. Both return NULL if the engine can show nothing there. */
Image *thumbnail_draw(const Map *map, Lens lens);

/* The view of an eye that is at the marker's point, not standing on it. */
Image *thumbnail_draw_from(const Map *map, const Marker *eye, Lens lens);
