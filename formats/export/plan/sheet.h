/* The page that a plan is drawn on. Lengths on it are in points, with y running down. */
#pragma once

#include "formats/export/plan/drawings.h"

#include <pango/pangocairo.h>

/* What the legend explains, in its order. */
typedef enum {
    SYMBOL_WALL,
    SYMBOL_STEP,
    SYMBOL_ROOM_EDGE,
    SYMBOL_BARRIER,
    SYMBOL_HATCH,
    SYMBOL_MIRROR,
    SYMBOL_NON_EUCLIDEAN,
    SYMBOL_TELEPORTER,
    SYMBOL_OBJECT,
    SYMBOL_MOVER,
    SYMBOL_LIGHT,
    SYMBOL_MARKER,
    SYMBOL_START,
    SYMBOL_COUNT,
} PlanSymbol;

enum { SHEET_MARGIN = 36, TITLE_BLOCK_HEIGHT = 84 };
enum { INK = 0x22252b, INK_FAINT = 0x6b6f78 };

typedef struct PlanSheet {
    const Space *space;
    PlanDrawings drawings;
    guint drawing; /* the current one */
    Vec2 size;
    Box2 bounds;                        /* of the map */
    double lowest_floor, highest_floor; /* in units */
    int ratio;                          /* the scale is 1 to this */
    double zoom;                        /* points a unit */
    double weight;                      /* of lines: 1, or less where the plan is crowded */
    bool is_used[SYMBOL_COUNT];
    cairo_t *cairo;
    PangoLayout *layout;
    GString *svg_text; /* takes the text as SVG elements, or is NULL to have it drawn */
} PlanSheet;

typedef struct TextStyle {
    double size;
    Colour colour;
    bool is_bold, is_centred;
} TextStyle;

/* Chooses the paper and the scale. */
PlanSheet sheet_lay_out(const Space *space);
void sheet_clear(PlanSheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlanSheet, sheet_clear)

/* Starts drawing, on white. sheet_finish() ends it. */
void sheet_start(PlanSheet *sheet, cairo_t *cairo);
void sheet_finish(PlanSheet *sheet);

static inline const PlanDrawing *sheet_drawing(const PlanSheet *sheet) {
    return drawings_get(&sheet->drawings, sheet->drawing);
}

/* Whether the cell, which may be NULL, is on the current drawing. */
static inline bool sheet_shows(const PlanSheet *sheet, const Cell *cell) {
    return cell && sheet->drawings.by_cell[cell->index] == (int)sheet->drawing;
}

/* Where a point of the map is, on the current drawing. */
static inline Vec2 sheet_place(const PlanSheet *sheet, Vec2 point) {
    const PlanDrawing *drawing = sheet_drawing(sheet);
    Vec2 within = {point.x - drawing->bounds.low.x, drawing->bounds.high.y - point.y};
    return vec2_add(drawing->corner, vec2_scale(within, sheet->zoom));
}

void sheet_set_colour(const PlanSheet *sheet, Colour colour);

/* Lower floors are darker. */
Colour sheet_floor_colour(const PlanSheet *sheet, double height);

/* Adds a line, or a closed outline on the map, to the path. */
void sheet_add_line(const PlanSheet *sheet, Vec2 from, Vec2 to);
void sheet_add_outline(const PlanSheet *sheet, const Outline *outline);

double sheet_measure(const PlanSheet *sheet, const char *text, TextStyle style);

/* One line of plain text, whose baseline starts, or has its middle, at `at`. */
void sheet_write(const PlanSheet *sheet, Vec2 at, const char *text, TextStyle style);
