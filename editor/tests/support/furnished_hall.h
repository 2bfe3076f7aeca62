/* The map that the tests of groups start from. */
#pragma once

#include "editor/tests/support/workbench.h"

/* "hall" is 1024 square, with the start in it. The linked group "chair" has its origin at (64, 64),
 * and there a "leg", 8 square and 16 tall, under a "seat", 32 square and 4 thick. */
Workbench *furnished_hall_new(void);
