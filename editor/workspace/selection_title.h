/* A heading for what is selected. */
#pragma once

#include "editor/document/selection.h"

/* "Room 3", "Floor of Room 3", "4 Items", or "Map" for nothing: a new string. */
char *selection_title(const Selection *selection, const Map *map);
