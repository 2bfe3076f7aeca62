/* Shows on a finished frame what is pointed at. */
#pragma once

#include "engine/view/picker.h"

/* Outlines as much of the target's face as is in sight. */
void highlight_target(Frame *frame, Picker *picker, const Snapshot *snapshot,
                      const DrawOptions *draw_options, const Pick *target);

void highlight_middle(Frame *frame);

/* Names the target, as text for a card. */
char *target_describe(const Pick *target);
