/* Where sectors touch, and openings worked out from a map alone, as a draft needs them. */
#pragma once

#include "formats/map/draft.h"
#include "formats/map/opening.h"

/* The opening that a normal portal would make. */
typedef struct Contact {
    int face, far_face;
    Opening opening; /* has no portal and no cells */
} Contact;

/* Each pair of faces that a normal portal could join, as a new array that owns its Contacts, or
 * NULL if there is none. */
GArray *contact_list(OpeningSide near, OpeningSide far);

/* Opens a normal portal there, unless one is in the way. Returns whether it did. */
bool contact_link(Draft *draft, const Sector *near, const Sector *far, const Contact *contact);

/* As opening_cut(), for a portal that need not be in the map. If the portal is sound, `forward`
 * and `back` receive its opening on each end, whose polygons the caller must clear; the one in
 * `back` is empty unless the portal is two-way. Either may be NULL. */
PortalFault contact_cut_portal(const Map *map, const Portal *portal, Opening *forward,
                               Opening *back);

/* Whether a portal of the map overlaps this opening on a sector's face. The
 * opening may wind either way. */
bool contact_is_taken(const Map *map, const Sector *sector, int face, const Opening *opening);
