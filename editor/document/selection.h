/* A set of items of any kinds, in the order they were added. */
#pragma once

#include "editor/document/item.h"

typedef struct Selection Selection;

Selection *selection_new(void);
void selection_free(Selection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selection, selection_free)

/* Holds `item` alone, or nothing for ITEM_NONE. */
Selection *selection_new_of(Item item);

/* Copies the item, unless it is there already. */
void selection_add(Selection *selection, Item item);

void selection_add_all(Selection *selection, const Selection *more);

bool selection_contains(const Selection *selection, Item item);
guint selection_count(const Selection *selection);

/* The id lasts as long as the selection. */
Item selection_item(const Selection *selection, guint index);

/* Its one item, or ITEM_NONE if it has none or several. */
Item selection_only(const Selection *selection);

/* A copy with `item` left out if it was there, and added if it was not. */
Selection *selection_toggled(const Selection *selection, Item item);

/* A copy without the items that the map no longer has. */
Selection *selection_existing(const Selection *selection, const Map *map);

/* The same, with each room replaced by its sectors, so that every item has a record. */
Selection *selection_expanded(const Selection *selection, const Map *map);

/* Its sectors and those of its rooms, in its order: a new array with a reference to each. */
GPtrArray *selection_list_sectors(const Selection *selection, const Map *map);

Box2 selection_bounds(const Selection *selection, const Map *map);

/* From the lowest floor to the highest ceiling, over their middles, of the sectors that the items
 * are or are in. Returns false if there are none. */
bool selection_heights(const Selection *selection, const Map *map, double *low, double *high);
