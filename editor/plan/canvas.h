/* One frame of the plan while it is drawn: what it shows, and the surface that layers draw on. */
#pragma once

#include "editor/plan/chart.h"
#include "editor/sight/eye.h"
#include "editor/tools/tool.h"

#include <cairo.h>

/* What is kept from one frame of a document to the next. */
typedef struct PlanCache {
    Chart *chart;
    cairo_surface_t *surface;
    GPtrArray *picture; /* a pyramid of the tracing's image, or NULL */
    guint picture_revision;
} PlanCache;

/* All zeros is an empty one. Clear it before the document goes. */
void plan_cache_clear(PlanCache *cache);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlanCache, plan_cache_clear)

/* All that a frame shows. */
typedef struct PlanScene {
    Document *document;
    Viewport viewport;
    Grid grid;
    PlanCache *cache; /* with none, a frame costs as much as the whole map */
    bool is_dark, shows_textures, hides_problems;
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
    Box2 bounds;        /* the view, with a margin for badges */
    GPtrArray *figures; /* of the sectors that are shown within the bounds */
    PlanCache *cache;
    Raster raster; /* the pixels that Cairo draws to */
} Canvas;

/* Starts a frame with no sectors, for paint_background() to clear. canvas_finish() copies it to
 * `target` and frees it. */
Canvas canvas_begin(cairo_t *target, const PlanScene *scene, PlanCache *cache);
void canvas_finish(Canvas *canvas, cairo_t *target);

/* Signs cost far more than lines, and past so many in view they only hide the map. */
enum { PLAN_MOST_SIGNS = 250 };

/* The objects, lights or markers that are shown within the bounds, as a new array. */
GPtrArray *canvas_find(const Canvas *canvas, Table table);

/* Whether a figure is so small on the screen that one blot of colour stands for it. */
static inline bool canvas_is_speck(const Canvas *canvas, const Figure *figure) {
    double size = MAX(figure->bounds.high.x - figure->bounds.low.x,
                      figure->bounds.high.y - figure->bounds.low.y);
    return size * canvas->viewport->zoom < (canvas->figures->len > 20000 ? 5 : 1);
}

typedef struct PlanLayer {
    void (*draw)(const Canvas *canvas);
} PlanLayer;
