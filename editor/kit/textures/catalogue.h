/* The textures that the sample maps and a new map are made with. */
#pragma once

#include "editor/kit/textures/paint/canvas.h"
#include "formats/map/change.h"

/* Sets `count`. */
const Recipe *catalogue_list(int *count);

/* The name must be in the catalogue. */
const Recipe *catalogue_find(const char *name);

/* A plaque; see paint_sign(). The recipe borrows both strings. */
Recipe catalogue_sign(const char *name, const char *text);

/* The texture at life size, or as a sky if it is one. The surface borrows the recipe's name, so it
 * is for copying and must not be cleared. */
Surface catalogue_surface(const char *name);

/* Paints the recipes, and returns a change that holds them as textures, with their palette. With
 * `palette` NULL, one is made for them. */
Change *catalogue_embed(const Recipe *recipes, int count, const Palette *palette);
