/* Where spaces overlap on the plan, which of them an edit means. */
#pragma once

#include "editor/document/filter.h"

/* Sectors that the filter hides or locks are left alone. Of the rest, those that are selected come
 * first, and then those with the highest floor. Either member may be NULL. */
typedef struct Site {
    const Filter *filter;
    const Selection *selection;
} Site;

/* The sound sectors whose bounds meet the box, in that order, as map_list_in_box() gives them. */
GPtrArray *site_list_sectors(Site site, const Map *map, Box2 box);

/* The first of those that holds the point, or NULL. */
const Sector *site_find_sector(Site site, const Map *map, Vec2 point);
