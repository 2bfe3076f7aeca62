/* The solid of a sign or a picture: one convex board, whose bevelled edge is its frame. */
#pragma once

#include "formats/map/map.h"

typedef struct SignBoard {
    Vec3 centre; /* of its back */
    Vec2 facing; /* a unit vector */
    Vec2 size;   /* of its front */
} SignBoard;

/* How far the frame reaches beyond the front, on each side. */
double sign_board_border(SignFrame frame);

/* The front shows the texture, but is not yet fitted. */
Shape sign_board_shape_new(SignBoard board, SignFrame frame, const char *texture_id);

/* Finds the board in a shape that has since been moved, turned, flipped or scaled. Returns the
 * index of its front wall, or -1 if the shape is a board no longer. */
int sign_board_find(const Shape *shape, SignBoard *board);

/* Stretches the front's texture over it just once, if the shape is a board and the map has that. */
void sign_board_fit_front(Shape *shape, const Map *map);
