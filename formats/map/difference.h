/* What tells one map from another. */
#pragma once

#include "formats/map/map.h"

/* The change that turns `old` into `fresh`, and touches nothing that they agree on. */
Change *map_difference(const Map *old, const Map *fresh);
