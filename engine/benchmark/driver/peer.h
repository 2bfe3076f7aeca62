/* Times dsda-doom's software renderer as --bench times ours. */
#pragma once

#include "engine/benchmark/driver/bench_maps.h"

/* The mean of each view's best time at the start of one of Freedoom 2's maps, or NAN if dsda-doom
 * is not installed. */
double peer_frame_ms(const BenchMaps *maps, int map_number);
