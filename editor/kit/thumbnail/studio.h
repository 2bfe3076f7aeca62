/* The library's pictures. Objects are lit against a plain ground, and rooms are seen from inside.
 * Any thread may call these. They return NULL if there is nothing to show. */
#pragma once

#include "editor/kit/pieces/piece.h"
#include "formats/texture/image.h"

Image *studio_draw_piece(const Piece *piece, int width, int height);
Image *studio_draw_prefab(const Map *prefab, int width, int height);
