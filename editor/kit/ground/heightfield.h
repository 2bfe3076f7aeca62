/* Rough ground: heights at the points of a square lattice, and the objects' shapes that follow.
 *
 * A cell is folded along whichever diagonal makes a ridge. It is then convex, so each cell costs
 * one object with two top planes, and a cell that lies on the floor costs nothing. */
#pragma once

#include "formats/map/records.h"

/* Also names the cell between it and the point one further each way. */
typedef struct LatticePoint {
    int x, y;
} LatticePoint;

typedef struct Lattice {
    Vec2 origin, x_step, y_step;
} Lattice;

Vec2 lattice_place(const Lattice *lattice, LatticePoint point);
LatticePoint lattice_find_cell(const Lattice *lattice, Vec2 place);

/* The shorter side of a cell. */
double lattice_spacing(const Lattice *lattice);

/* Corners 0 to 3 of a cell run round it. */
static inline LatticePoint lattice_corner(LatticePoint cell, int corner) {
    return (LatticePoint){cell.x + (corner == 1 || corner == 2), cell.y + (corner >= 2)};
}

/* The part of a cell that is inside a convex outline, counter-clockwise. It has no points if that
 * is nothing or a sliver. Free its items. */
Outline lattice_clip_cell(const Lattice *lattice, LatticePoint cell, const Outline *within);

/* A number for each point of a lattice, which is 0 until it is set. */
typedef GHashTable Heightfield;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Heightfield, g_hash_table_unref)

Heightfield *heightfield_new(void);
bool heightfield_has(const Heightfield *field, LatticePoint point);
double heightfield_get(const Heightfield *field, LatticePoint point);
void heightfield_set(Heightfield *field, LatticePoint point, double height);

/* The points that have been set, row by row: a new array of LatticePoints. */
GArray *heightfield_list_points(const Heightfield *field);

/* The ground over `outline`, which is a part of the cell. Heights count from `floor`, whose surface
 * it wears. Returns false, and no shape, where it has no thickness. */
bool heightfield_make_shape(const Heightfield *field, const Lattice *lattice, LatticePoint cell,
                            const Outline *outline, const Cap *floor, Shape *shape);

/* Sets the corners of the cell that such a shape was made for. */
void heightfield_read_shape(Heightfield *field, const Lattice *lattice, const Shape *shape);
