/* How each stock texture is painted. Only the build runs these; programs use stock.h. */
#pragma once

#include "editor/kit/textures/paint/canvas.h"
#include "formats/map/records.h"

typedef struct RecipeFamily {
    const char *title; /* untranslated */
    const Recipe *recipes;
    int count;
} RecipeFamily;

/* The one palette that they are all put on. */
extern const Palette catalogue_palette;

/* In the order that the editor shows them. Sets `count`. */
const RecipeFamily *catalogue_list(int *count);

/* A plaque for a sample map; see paint_sign(). The recipe borrows both strings. */
Recipe catalogue_sign(const char *name, const char *text);

/* On the palette. */
Texture *catalogue_paint(const Recipe *recipe);
