/* How each thing on a plan looks. The plan and its legend are both drawn with these. They differ in
 * shape as well as in colour, for printers that have none. */
#pragma once

#include "formats/export/plan/sheet.h"

const char *symbol_name(PlanSymbol symbol);
Colour symbol_colour(PlanSymbol symbol);

/* Strokes, and perhaps fills, the current path, and notes that the legend needs the symbol. */
void symbol_paint(PlanSheet *sheet, PlanSymbol symbol);

/* Draws a light, a marker or the start at a place on the sheet. */
void symbol_draw_at(PlanSheet *sheet, PlanSymbol symbol, Vec2 at, double yaw);

/* A sample for the legend, `width` wide from `at`. */
void symbol_draw_sample(PlanSheet *sheet, PlanSymbol symbol, Vec2 at, double width);
