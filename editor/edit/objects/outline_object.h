/* Makes objects of any outline, and holes through objects. An outline may be concave, and may wind
 * either way. These return what to select, or NULL for a refusal. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* Stands it on the floor of the sector and of those beside it, with a level top. It is a group if
 * it takes several pieces. Its texture runs on round the corners. */
Selection *edit_add_outline_object(Draft *draft, const Sector *sector, const Outline *outline,
                                   double height, GError **error);

/* Takes what is inside the outline out of the objects and groups among the items, from top to
 * bottom. An object that is left in several pieces becomes a group. */
Selection *edit_cut_hole(Draft *draft, const Selection *items, const Outline *outline,
                         GError **error);
