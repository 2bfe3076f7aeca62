/* The strokes that layers share. Points are on the plan, and widths and radii are in pixels. */
#pragma once

#include "editor/plan/plan.h"

Colour ink_colour(const Canvas *canvas, Ink ink);
void paint_ink(const Canvas *canvas, Ink ink, double alpha);
void paint_background(const Canvas *canvas);

/* These add to the path. */
void trace_line(const Canvas *canvas, Vec2 start, Vec2 end);
void trace_lines(const Canvas *canvas, const GArray *traces);
void trace_outline(const Canvas *canvas, const Outline *outline);
void trace_circle(const Canvas *canvas, Vec2 centre, double radius);

/* These draw the path, and clear it. A `dash` of 0 is solid. */
void paint_fill(const Canvas *canvas, Ink ink, double alpha);
void paint_stroke(const Canvas *canvas, Ink ink, double alpha, double width, double dash);

/* A bowed arrow that stops short of the badges at its ends. */
void paint_arrow(const Canvas *canvas, Ink ink, Vec2 start, Vec2 end, bool both_ways, double dash);

/* A point that can be dragged. */
void paint_handle(const Canvas *canvas, Ink ink, Vec2 point);

/* What stands for a sign in a crowd of them. */
void paint_dot(const Canvas *canvas, Ink ink, Vec2 point);

/* Plain text in a pill, above the point. */
void paint_label(const Canvas *canvas, Ink ink, Vec2 point, const char *text);

/* Until cairo_restore(), draws in pixels around the point, with X along `heading`. */
void paint_begin_sign(const Canvas *canvas, Vec2 point, Vec2 heading);

/* Lights up a sector's floor, and then its walls. `with_seams` is for one piece of a room. */
void paint_figure(const Canvas *canvas, const Figure *figure, Ink ink, double strength);
void paint_figure_walls(const Canvas *canvas, const Figure *figure, Ink ink, double strength,
                        bool with_seams);

/* Lights up an item; a `strength` of 1 is a selection's. */
void paint_item(const Canvas *canvas, Item item, Ink ink, double strength);
