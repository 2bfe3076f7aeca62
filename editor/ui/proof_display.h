/* The pictures of texture_review.ui: before and after, their sliders, and the palette. */
#pragma once

#include "editor/ui/editor.h"
#include "editor/workspace/proof.h"

typedef struct ProofDisplay ProofDisplay;

/* It lasts as long as the builder. */
ProofDisplay *proof_display_new(GtkBuilder *builder);

/* Takes the proof, which may be NULL. */
void proof_display_show(ProofDisplay *display, Proof *proof);
