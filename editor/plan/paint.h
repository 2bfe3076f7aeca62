/* The drawing calls that layers share. Points are on the plan, and widths and radii are in pixels.
 */
#pragma once

#include "editor/plan/plan.h"

Colour role_colour(const PlanCanvas *canvas, ColourRole role);
void paint_set_colour(const PlanCanvas *canvas, ColourRole role, double alpha);
void paint_background(const PlanCanvas *canvas);

/* These add to the path. */
void path_add_line(const PlanCanvas *canvas, Vec2 start, Vec2 end);
void path_add_lines(const PlanCanvas *canvas, const GArray *lines);
void path_add_outline(const PlanCanvas *canvas, const Outline *outline);
void path_add_circle(const PlanCanvas *canvas, Vec2 centre, double radius);

/* These draw the path, and clear it. A `dash` of 0 is solid. */
void paint_fill(const PlanCanvas *canvas, ColourRole role, double alpha);
void paint_stroke(const PlanCanvas *canvas, ColourRole role, double alpha, double width,
                  double dash);

/* A bowed arrow that stops short of the badges at its ends. */
void paint_arrow(const PlanCanvas *canvas, ColourRole role, Vec2 start, Vec2 end, bool both_ways,
                 double dash);

/* A point that can be dragged. */
void paint_handle(const PlanCanvas *canvas, ColourRole role, Vec2 point);

/* Drawn in place of an icon where there are too many. */
void paint_dot(const PlanCanvas *canvas, ColourRole role, Vec2 point);

/* Plain text in a rounded box, above the point. */
void paint_label(const PlanCanvas *canvas, ColourRole role, Vec2 point, const char *text);

/* Until cairo_restore(), draws in pixels around the point, with X along `heading`. */
void paint_begin_icon(const PlanCanvas *canvas, Vec2 point, Vec2 heading);

/* Lights up a sector's floor, and then its walls. `with_seams` is for one piece of a room. */
void paint_plan_sector(const PlanCanvas *canvas, const PlanSector *plan_sector, ColourRole role,
                       double strength);
void paint_plan_sector_walls(const PlanCanvas *canvas, const PlanSector *plan_sector,
                             ColourRole role, double strength, bool with_seams);

/* A dashed box round a group, turned as the group is. */
void paint_group_frame(const PlanCanvas *canvas, const Group *group, ColourRole role, double alpha);

/* Lights up an item; a `strength` of 1 is a selection's. */
void paint_item(const PlanCanvas *canvas, Item item, ColourRole role, double strength);
