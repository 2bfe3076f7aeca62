/* A loose octree: an item goes, by its centre, into the smallest region that is still as large as
 * the item, so no item is ever split or moved. A region is halved only along the axes on which the
 * item fits in a half, so long walls and stacked storeys go as deep as small things do. */
#include "formats/geometry/box_index.h"

#define ROOT_HALF_WIDTH 2097152.0
#define LEAST_HALF_WIDTH 32.0

typedef struct Entry {
    Box3 box;
    const void *item;
} Entry;

struct BoxIndex {
    Box3 bounds;               /* of all that has ever been added under it */
    BoxIndex *children, *next; /* lists in rising order of `branch` */
    Entry *entries;
    guint count, capacity;
    int branch; /* which part of its parent it is, from descend() */
};

typedef struct Region {
    Vec3 centre, half_width;
} Region;

static const Region root_region = {{0, 0, 0}, {ROOT_HALF_WIDTH, ROOT_HALF_WIDTH, ROOT_HALF_WIDTH}};

/* Returns 1 for the lower half, 2 for the upper, or 0 if the extent takes the whole. */
static int halve(double *centre, double *half_width, double low, double high) {
    if (*half_width <= LEAST_HALF_WIDTH || high - low > *half_width)
        return 0;
    double offset = (low + high) / 2 - *centre;
    *half_width /= 2;
    *centre += offset >= 0 ? *half_width : -*half_width;
    return offset >= 0 ? 2 : 1;
}

/* Narrows the region to the part that takes the box, and numbers that part; 0 if the box stays. */
static int descend(Region *region, const Box3 *box) {
    Vec3 *centre = &region->centre, *half = &region->half_width;
    return halve(&centre->x, &half->x, box->low.x, box->high.x) +
           3 * halve(&centre->y, &half->y, box->low.y, box->high.y) +
           9 * halve(&centre->z, &half->z, box->low.z, box->high.z);
}

/* The link in the node's list where that branch is, or belongs. */
static BoxIndex **find_link(BoxIndex *node, int branch) {
    BoxIndex **link = &node->children;
    while (*link && (*link)->branch < branch)
        link = &(*link)->next;
    return link;
}

static Box3 at_every_height(Box2 box) {
    return (Box3){vec3_from_plan(box.low, -INFINITY), vec3_from_plan(box.high, INFINITY)};
}

BoxIndex *box_index_new(void) {
    BoxIndex *index = g_new(BoxIndex, 1);
    *index = (BoxIndex){.bounds = BOX3_EMPTY};
    return index;
}

void box_index_free(BoxIndex *index) {
    for (BoxIndex *next; index; index = next) {
        next = index->next;
        box_index_free(index->children);
        g_free(index->entries);
        g_free(index);
    }
}

static void widen(Box3 *bounds, const Box3 *box) {
    bounds->low = (Vec3){MIN(bounds->low.x, box->low.x), MIN(bounds->low.y, box->low.y),
                         MIN(bounds->low.z, box->low.z)};
    bounds->high = (Vec3){MAX(bounds->high.x, box->high.x), MAX(bounds->high.y, box->high.y),
                          MAX(bounds->high.z, box->high.z)};
}

void box_index_add_3d(BoxIndex *index, Box3 box, const void *item) {
    if (box3_is_empty(box))
        return;
    Region region = root_region;
    for (int branch; (branch = descend(&region, &box)) != 0;) {
        BoxIndex **link = find_link(index, branch);
        if (!*link || (*link)->branch != branch) {
            BoxIndex *child = g_new(BoxIndex, 1);
            *child = (BoxIndex){.bounds = box, .next = *link, .branch = branch};
            *link = child;
        }
        index = *link;
        widen(&index->bounds, &box);
    }
    if (index->count == index->capacity) {
        index->capacity = MAX(1, 2 * index->capacity);
        index->entries = g_renew(Entry, index->entries, index->capacity);
    }
    index->entries[index->count++] = (Entry){box, item};
}

void box_index_add(BoxIndex *index, Box2 box, const void *item) {
    if (!box2_is_empty(box))
        box_index_add_3d(index, at_every_height(box), item);
}

static void remove_under(BoxIndex *node, Region region, Box3 box, const void *item) {
    int branch = descend(&region, &box);
    if (branch != 0) {
        BoxIndex **link = find_link(node, branch), *child = *link;
        g_assert(child);
        remove_under(child, region, box, item);
        if (child->count == 0 && !child->children) {
            *link = g_steal_pointer(&child->next);
            box_index_free(child);
        }
        return;
    }
    for (guint i = node->count; i-- > 0;) {
        if (node->entries[i].item == item) {
            node->entries[i] = node->entries[--node->count];
            return;
        }
    }
}

void box_index_remove(BoxIndex *index, Box2 box, const void *item) {
    if (!box2_is_empty(box))
        remove_under(index, root_region, at_every_height(box), item);
}

static bool find_under(const BoxIndex *node, const Box3 *box, guint most, GPtrArray *found) {
    for (guint i = 0; i < node->count; i++) {
        if (!box3_meets(node->entries[i].box, *box))
            continue;
        if (found->len >= most)
            return false;
        g_ptr_array_add(found, (void *)node->entries[i].item);
    }
    for (const BoxIndex *child = node->children; child; child = child->next)
        if (box3_meets(child->bounds, *box) && !find_under(child, box, most, found))
            return false;
    return true;
}

bool box_index_find_3d(const BoxIndex *index, Box3 box, guint most, GPtrArray *found) {
    return find_under(index, &box, most, found);
}

void box_index_find(const BoxIndex *index, Box2 box, GPtrArray *found) {
    box_index_find_3d(index, at_every_height(box), G_MAXUINT, found);
}
