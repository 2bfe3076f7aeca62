/* The page that a plan is drawn on. Lengths on it are in points, with y running down. */
#pragma once

#include "formats/export/plan/panels.h"

#include <pango/pangocairo.h>

/* What the legend explains, in its order. */
typedef enum {
    SYMBOL_WALL,
    SYMBOL_STEP,
    SYMBOL_ROOM_EDGE,
    SYMBOL_BARRIER,
    SYMBOL_HATCH,
    SYMBOL_MIRROR,
    SYMBOL_WARP,
    SYMBOL_TELEPORTER,
    SYMBOL_OBJECT,
    SYMBOL_MOVER,
    SYMBOL_LIGHT,
    SYMBOL_MARKER,
    SYMBOL_START,
    SYMBOL_COUNT,
} Symbol;

enum { SHEET_MARGIN = 36, SHEET_FOOT_HEIGHT = 84 };
enum { INK = 0x22252b, INK_FAINT = 0x6b6f78 };

typedef struct Sheet {
    const Space *space;
    Panels panels;
    guint panel; /* the one in hand */
    Vec2 size;
    Box2 bounds;                        /* of the map */
    double lowest_floor, highest_floor; /* in units */
    int ratio;                          /* the scale is 1 to this */
    double zoom;                        /* points a unit */
    double weight;                      /* of lines: 1, or less where the plan is crowded */
    bool is_used[SYMBOL_COUNT];
    cairo_t *cairo;
    PangoLayout *layout;
    GString *svg_text; /* takes the lettering as SVG elements, or is NULL to have it drawn */
} Sheet;

typedef struct Lettering {
    double size;
    Colour colour;
    bool is_bold, is_centred;
} Lettering;

/* Chooses the paper and the scale. */
Sheet sheet_lay_out(const Space *space);
void sheet_clear(Sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

/* Starts drawing, on white. sheet_finish() ends it. */
void sheet_start(Sheet *sheet, cairo_t *cairo);
void sheet_finish(Sheet *sheet);

static inline const Panel *sheet_panel(const Sheet *sheet) {
    return panels_get(&sheet->panels, sheet->panel);
}

/* Whether the cell, which may be NULL, is on the panel in hand. */
static inline bool sheet_shows(const Sheet *sheet, const Cell *cell) {
    return cell && sheet->panels.by_cell[cell->index] == (int)sheet->panel;
}

/* Where a point of the map is, on the panel in hand. */
static inline Vec2 sheet_place(const Sheet *sheet, Vec2 point) {
    const Panel *panel = sheet_panel(sheet);
    Vec2 within = {point.x - panel->bounds.low.x, panel->bounds.high.y - point.y};
    return vec2_add(panel->corner, vec2_scale(within, sheet->zoom));
}

void sheet_set_colour(const Sheet *sheet, Colour colour);

/* Lower floors are darker. */
Colour sheet_floor_colour(const Sheet *sheet, double height);

/* Adds a line, or a closed outline on the map, to the path. */
void sheet_add_line(const Sheet *sheet, Vec2 from, Vec2 to);
void sheet_add_outline(const Sheet *sheet, const Outline *outline);

double sheet_measure(const Sheet *sheet, const char *text, Lettering lettering);

/* One line of plain text, whose baseline starts, or has its middle, at `at`. */
void sheet_write(const Sheet *sheet, Vec2 at, const char *text, Lettering lettering);
