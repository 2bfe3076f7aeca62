/* How each thing on a plan looks. The plan and its legend are both drawn with these. They differ in
 * shape as well as in colour, for printers that have none. */
#pragma once

#include "formats/export/plan/sheet.h"

const char *symbol_name(Symbol symbol);
Colour symbol_colour(Symbol symbol);

/* Strokes, and perhaps fills, the current path, and notes that the legend needs the symbol. */
void symbol_paint(Sheet *sheet, Symbol symbol);

/* Draws a light, a marker or the start at a place on the sheet. */
void symbol_stamp(Sheet *sheet, Symbol symbol, Vec2 at, double yaw);

/* A specimen for the legend, `width` wide from `at`. */
void symbol_show(Sheet *sheet, Symbol symbol, Vec2 at, double width);
