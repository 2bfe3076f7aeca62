/* What the plan draws of each sector, worked out once and kept in step with a document, so that a
 * frame reads one small block of memory for each sector in view. */
#pragma once

#include "editor/document/document.h"
#include "editor/plan/swatch.h"

typedef enum { EDGE_WALL, EDGE_SEAM, EDGE_DOORWAY } EdgeKind;

/* A stretch of wall, from one point of a figure to the next. */
typedef struct Edge {
    guint8 kind;  /* an EdgeKind; a wall may carry a portal that is not a normal one */
    bool is_back; /* the sector on its other side draws it */
} Edge;

/* A sector. It lasts until the next change. */
typedef struct Figure {
    Box2 bounds;
    const Cell *cell;
    Swatch *swatch; /* of its floor */
    float floor_z, light;
    float wall_share; /* how much of its outline is solid */
    guint selection_stamp, filter_stamp;
    bool is_shown, is_locked, is_faulty;
    bool has_signs; /* it has portals other than doorways and seams in its walls */
    int count;
    Vec2 points[]; /* followed by as many Edges */
} Figure;

static inline Outline figure_outline(const Figure *figure) {
    return (Outline){(Vec2 *)figure->points, figure->count};
}
static inline const Edge *figure_edges(const Figure *figure) {
    return (const Edge *)(figure->points + figure->count);
}

typedef struct Chart Chart;

/* The document must outlive it. */
Chart *chart_new(Document *document);
void chart_free(Chart *chart);

/* Appends the figures that meet the box and that the document's filter shows. */
void chart_find(Chart *chart, Box2 box, GPtrArray *figures);

/* NULL if there is no such sector. */
const Figure *chart_figure(const Chart *chart, const char *sector_id);

/* Whether the sector or its room was selected at the last chart_find(). */
bool chart_is_selected(const Chart *chart, const Figure *figure);
