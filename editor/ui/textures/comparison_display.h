/* The pictures of texture_review.ui: before and after, their sliders, and the palette. */
#pragma once

#include "editor/ui/core/editor.h"
#include "editor/workspace/texture_comparison.h"

typedef struct ComparisonDisplay ComparisonDisplay;

/* It lasts as long as the builder. */
ComparisonDisplay *comparison_display_new(GtkBuilder *builder);

/* Takes the comparison, which may be NULL. */
void comparison_display_show(ComparisonDisplay *display, TextureComparison *comparison);
