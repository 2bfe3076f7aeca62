/* The parts of a plan, in the order that they are drawn. */
#pragma once

#include "formats/export/plan/sheet.h"

/* The floors, walls, openings and objects of the panel in hand. */
void plan_draw_fabric(Sheet *sheet);

/* Its caption, lights, markers and room names, and the tags that pair portals with where they lead.
 */
void plan_draw_labels(Sheet *sheet);

/* The sheet's title, scale bar and north arrow, and a legend of what has been drawn. */
void plan_draw_foot(Sheet *sheet);
