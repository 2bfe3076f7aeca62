/* The pictures of texture_review.ui: before and after, their sliders, and the palette. */
#pragma once

#include "editor/ui/editor.h"
#include "editor/workspace/swatch.h"

typedef struct SwatchDisplay SwatchDisplay;

/* It lasts as long as the builder. */
SwatchDisplay *swatch_display_new(GtkBuilder *builder);

/* Takes the swatch, which may be NULL. */
void swatch_display_show(SwatchDisplay *display, Swatch *swatch);
