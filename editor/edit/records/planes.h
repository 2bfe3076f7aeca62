/* Removes a plane from a floor or a ceiling that has several. */
#pragma once

#include "formats/map/draft.h"
#include "formats/map/shape.h"

/* The portals on it go too. The floor or ceiling must have another plane. */
void edit_remove_plane(Draft *draft, const void *record, FaceName plane);
