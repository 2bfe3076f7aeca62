/* Deletes whatever is selected: records, rooms, walls and corners. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* A corner is merged with the one before it, and a wall loses its end. */
void edit_delete(Draft *draft, const Selection *items);
