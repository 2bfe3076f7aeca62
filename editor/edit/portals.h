/* Puts portals on walls, floors and ceilings. */
#pragma once

#include "editor/edit/flat.h"
#include "editor/edit/stretch.h"

/* The part of a face that a new portal takes, in place of any portal that is there. */
typedef struct Plot {
    Flat flat;
    Box2 box;
    bool is_whole; /* all of a wall, so that it needs no window */
    const Portal *replaced;
    bool is_riser; /* the side of a platform, a pit or a stair */
} Plot;

/* From the floor to the ceiling, or under a seam the riser alone. */
Plot plot_of_stretch(const Stretch *stretch);

/* A square on the floor or the ceiling over a point of the plan, or the opening that is there. */
Plot plot_of_pad(const Cell *cell, FacePart part, Vec2 point, double size);

/* Opens a solid stretch to every sector that stands behind it. */
bool edit_open_wall(Draft *draft, const Stretch *stretch, GError **error);

/* These return the new portal's id, to be freed. */

/* A normal portal to the sector that is behind the plot. */
char *edit_add_hatch(Draft *draft, const Plot *plot, GError **error);

char *edit_add_mirror(Draft *draft, const Plot *plot, GError **error);

/* Joins the middles of the two plots, floor to floor, by an opening that fits both. */
char *edit_add_non_euclidean(Draft *draft, const Plot *from, const Plot *to, GError **error);

/* Lands on a new marker at `place` in `sector`, which is refused if it is NULL. */
char *edit_add_teleporter(Draft *draft, const Plot *from, const Sector *sector, Vec2 place,
                          GError **error);

/* A normal portal with this window if a sector is behind it, and otherwise a mirror. */
char *edit_add_window(Draft *draft, const Flat *flat, const Outline *window, GError **error);
