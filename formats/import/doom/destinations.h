/* Where teleporter lines and line portals lead. */
#pragma once

#include "formats/import/doom/builder.h"
#include "formats/import/doom/groups.h"

typedef struct Destinations {
    Groups *things_by_id, *things_by_tag; /* of their sectors */
    Groups *lines_by_id;
    Groups *front_edges; /* by line */
} Destinations;

/* Call after the markers are built. */
Destinations destinations_index(const Builder *builder);
void destinations_clear(Destinations *destinations);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Destinations, destinations_clear)

/* A thing that has a marker, or DOOM_NONE. */
int destinations_find_thing(const Destinations *destinations, const Builder *builder,
                            const DoomLine *teleporter);

/* A line other than the portal's own, or DOOM_NONE. */
int destinations_find_line(const Destinations *destinations, const Level *level, int portal_line);
