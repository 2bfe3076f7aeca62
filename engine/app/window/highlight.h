/* Shows on a finished frame what is pointed at. */
#pragma once

#include "engine/library/pointing.h"

/* Outlines as much of the target's face as is in sight. */
void highlight_target(Frame *frame, Pointing *pointing, const Moment *moment, const Look *look,
                      const Target *target);

void highlight_middle(Frame *frame);

/* Names the target, as text for a card. */
char *target_describe(const Target *target);
