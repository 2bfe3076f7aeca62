/* The parts of a plan, in the order that they are drawn. */
#pragma once

#include "formats/export/plan/sheet.h"

/* The floors, walls, openings and objects of the current drawing. */
void plan_draw_geometry(PlanSheet *sheet);

/* Its caption, lights, markers and room names, and the tags that pair portals with where they lead.
 */
void plan_draw_labels(PlanSheet *sheet);

/* The sheet's title, scale bar and north arrow, and a legend of what has been drawn. */
void plan_draw_title_block(PlanSheet *sheet);
