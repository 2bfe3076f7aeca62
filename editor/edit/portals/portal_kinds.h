/* Turns one kind of portal into another, with its opening kept. */
#pragma once

#include "formats/map/draft.h"

/* A new teleporter lands in the middle of the sector that it led to. A mirror that is made
 * non-Euclidean leads to the most opposite face that has room, and a teleporter to such a face
 * where it landed. */
bool edit_set_portal_kind(Draft *draft, const Portal *portal, PortalKind kind, GError **error);

/* These alter a private portal. */

/* Leads it to the sector that backs the most of its opening, or leaves it alone if none does. */
bool portal_make_normal(const Map *map, Portal *portal, GError **error);

/* Adds its landing, and a glowing veil if it has none. */
void portal_make_teleporter(Draft *draft, Portal *portal, const Sector *sector, Vec2 place);
