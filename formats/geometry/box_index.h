/* Finds items by where they are on the plan. Adding, removing and finding cost the same in a map
 * of any extent. */
#pragma once

#include "formats/geometry/vector.h"

typedef struct BoxIndex BoxIndex;

BoxIndex *box_index_new(void);
void box_index_free(BoxIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BoxIndex, box_index_free)

/* The index does not own `item`. An empty box is never found. */
void box_index_add(BoxIndex *index, Box2 box, const void *item);

/* `box` must be the one that the item was added with. */
void box_index_remove(BoxIndex *index, Box2 box, const void *item);

/* Appends the items whose boxes meet `box` to `found`, in no set order. */
void box_index_find(const BoxIndex *index, Box2 box, GPtrArray *found);
