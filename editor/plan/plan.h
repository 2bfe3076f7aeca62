/* Draws the plan, as a stack of layers. To add one, define a PlanLayer in a file of its own under
 * layers/, and name it in layers.def. */
#pragma once

#include "editor/plan/viewport.h"
#include "editor/sight/eye.h"
#include "editor/tools/tool.h"

#include <cairo.h>

/* All that a frame shows. */
typedef struct PlanScene {
    Document *document;
    Viewport viewport;
    Grid grid;
    bool is_dark;
    const char *font;      /* a Pango family */
    const GArray *overlay; /* of Marks, or NULL */
    const Eye *camera;     /* the preview's, or NULL */
    Lookout lookout;
} PlanScene;

/* A frame being drawn. Cairo's space is the viewport's pixels. */
typedef struct Canvas {
    cairo_t *cairo;
    const PlanScene *scene;
    const Viewport *viewport;
    const Map *map;
    const Space *space;
    Box2 bounds;       /* the view, with a margin for badges */
    GPtrArray *cells;  /* those within the bounds */
    GArray *stretches; /* of their walls */
} Canvas;

typedef struct PlanLayer {
    void (*draw)(const Canvas *canvas);
} PlanLayer;

void plan_draw(cairo_t *cairo, const PlanScene *scene);
