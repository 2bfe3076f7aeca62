/* Each report prints one table, in Markdown. A figure that needs a missing package is "nan". */
#pragma once

#include "engine/benchmark/driver/workshop.h"

void report_doom(const Workshop *workshop);
void report_scenes(const Workshop *workshop);
void report_scale(const Workshop *workshop);
