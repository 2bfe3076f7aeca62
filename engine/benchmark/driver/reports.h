/* Each report prints its tables, in Markdown. A figure that needs a missing package is "nan". */
#pragma once

#include "engine/benchmark/driver/workshop.h"

void report_doom(const Workshop *workshop);
void report_scenes(const Workshop *workshop);
void report_scale(const Workshop *workshop);
void report_heavy(const Workshop *workshop);
