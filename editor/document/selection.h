/* A set of items of any kinds, in the order they were added.
 *
 * A sector or an object may be *narrowed* to some of its faces, as a click in the 3D view does.
 * What has no use for faces takes it whole. */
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

typedef struct RecordFace {
    const Record *record; /* a sector or an object */
    FaceName name;
} RecordFace;

/* A sector's wall is an item of its own. Any other face adds its record, narrowed; one that is
 * there whole stays so. */
void selection_add_face(Selection *selection, RecordFace face);

/* Whether that face was added by itself. */
bool selection_has_face(const Selection *selection, RecordFace face);

bool selection_is_narrowed(const Selection *selection, Item item);

/* A new array of the RecordFaces that it means: its walls, the faces of what is narrowed, and all
 * those of its other rooms, sectors and objects. They last until the next change. */
GArray *selection_list_faces(const Selection *selection, const Map *map);

/* A copy without the items and faces of `less`. */
Selection *selection_without(const Selection *selection, const Selection *less);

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

/* The same, with each room replaced by its sectors and each group by its sectors and things, so
 * that every item has a record with a place. */
Selection *selection_expanded(const Selection *selection, const Map *map);

/* A copy with each item replaced by item_outermost(). */
Selection *selection_outermost(const Selection *selection, const Map *map, const char *open_group);

/* Its sectors and those of its rooms, in its order: a new array with a reference to each. */
GPtrArray *selection_list_sectors(const Selection *selection, const Map *map);

Box2 selection_bounds(const Selection *selection, const Map *map);

/* From the lowest floor to the highest ceiling, over their middles, of the sectors that the items
 * are or are in. Returns false if there are none. */
bool selection_heights(const Selection *selection, const Map *map, double *low, double *high);
