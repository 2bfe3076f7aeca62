/* A picture that lies under the plan to be traced. It is no part of the map, or of its history. */
#pragma once

#include "formats/geometry/outline.h"
#include "formats/texture/image.h"

typedef struct Tracing {
    char *path;
    Image *image;   /* NULL if there is no picture */
    guint revision; /* differs for each image */
    Vec2 corner;    /* where its top left is on the plan */
    double width;   /* in units */
    double opacity;
    bool is_shown;
} Tracing;

/* Takes the image, and fits it into the middle of the box. With a NULL image there is none. */
void tracing_set_picture(Tracing *tracing, const char *path, Image *image, Box2 box);

/* Empty if there is no picture. */
Box2 tracing_bounds(const Tracing *tracing);

/* Scales it about `first`, so that the two points of the picture are `length` apart. */
bool tracing_set_length(Tracing *tracing, Vec2 first, Vec2 second, double length, GError **error);
