/* Finds items by where they are, on the plan or in space. Adding, removing and finding cost the
 * same in a map of any extent. */
#pragma once

#include "formats/geometry/vector.h"

typedef struct BoxIndex BoxIndex;

BoxIndex *box_index_new(void);
void box_index_free(BoxIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BoxIndex, box_index_free)

/* The index does not own `item`. An empty box is never found. A box on the plan takes in every
 * height. */
void box_index_add(BoxIndex *index, Box2 box, const void *item);
void box_index_add_3d(BoxIndex *index, Box3 box, const void *item);

/* `box` must be the one that the item was added with. */
void box_index_remove(BoxIndex *index, Box2 box, const void *item);

/* Appends the items whose boxes meet `box` to `found`, in an order that depends only on the calls
 * that filled the index. */
void box_index_find(const BoxIndex *index, Box2 box, GPtrArray *found);

/* The same, but it gives up and returns false rather than make `found` longer than `most`. */
bool box_index_find_3d(const BoxIndex *index, Box3 box, guint most, GPtrArray *found);
