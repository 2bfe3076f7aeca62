/* A loose quadtree: an item goes, by its centre, into the smallest square that is still as wide as
 * the item. It then overhangs by half a square at most, so no item is ever split or moved. */
#include "formats/geometry/box_index.h"

#define ROOT_HALF_WIDTH 2097152.0
#define LEAST_HALF_WIDTH 32.0

typedef struct Entry {
    Box2 box;
    const void *item;
} Entry;

struct BoxIndex {
    BoxIndex *quarters[4];
    GArray *entries; /* NULL if there are none */
};

typedef struct Square {
    Vec2 centre;
    double half_width;
} Square;

static const Square root_square = {{0, 0}, ROOT_HALF_WIDTH};

static Square square_quarter(Square square, int quarter) {
    double half = square.half_width / 2;
    Vec2 step = {quarter & 1 ? half : -half, quarter & 2 ? half : -half};
    return (Square){vec2_add(square.centre, step), half};
}

static Box2 square_reach(Square square) {
    return box2_grow((Box2){square.centre, square.centre}, 2 * square.half_width);
}

/* The quarter that takes the box, or -1 if it stays in this square. */
static int choose_quarter(Square square, Box2 box) {
    Vec2 size = vec2_subtract(box.high, box.low);
    Vec2 from_centre = vec2_subtract(vec2_between(box.low, box.high, 0.5), square.centre);
    if (square.half_width <= LEAST_HALF_WIDTH || MAX(size.x, size.y) > square.half_width ||
        MAX(fabs(from_centre.x), fabs(from_centre.y)) > square.half_width)
        return -1;
    return (from_centre.x >= 0) + 2 * (from_centre.y >= 0);
}

BoxIndex *box_index_new(void) {
    return g_new0(BoxIndex, 1);
}

void box_index_free(BoxIndex *index) {
    if (!index)
        return;
    for (int quarter = 0; quarter < 4; quarter++)
        box_index_free(index->quarters[quarter]);
    g_clear_pointer(&index->entries, g_array_unref);
    g_free(index);
}

void box_index_add(BoxIndex *index, Box2 box, const void *item) {
    if (box2_is_empty(box))
        return;
    Square square = root_square;
    for (int quarter; (quarter = choose_quarter(square, box)) >= 0;) {
        if (!index->quarters[quarter])
            index->quarters[quarter] = box_index_new();
        index = index->quarters[quarter];
        square = square_quarter(square, quarter);
    }
    if (!index->entries)
        index->entries = g_array_new(false, false, sizeof(Entry));
    Entry entry = {box, item};
    g_array_append_val(index->entries, entry);
}

static bool is_bare(const BoxIndex *node) {
    return !node->entries && !node->quarters[0] && !node->quarters[1] && !node->quarters[2] &&
           !node->quarters[3];
}

static void remove_under(BoxIndex *node, Square square, Box2 box, const void *item) {
    int quarter = choose_quarter(square, box);
    if (quarter >= 0) {
        remove_under(node->quarters[quarter], square_quarter(square, quarter), box, item);
        if (is_bare(node->quarters[quarter]))
            g_clear_pointer(&node->quarters[quarter], box_index_free);
        return;
    }
    for (guint i = node->entries->len; i-- > 0;) {
        if (g_array_index(node->entries, Entry, i).item == item) {
            g_array_remove_index_fast(node->entries, i);
            break;
        }
    }
    if (node->entries->len == 0)
        g_clear_pointer(&node->entries, g_array_unref);
}

void box_index_remove(BoxIndex *index, Box2 box, const void *item) {
    if (!box2_is_empty(box))
        remove_under(index, root_square, box, item);
}

static void find_under(const BoxIndex *node, Square square, Box2 box, GPtrArray *found) {
    for (guint i = 0; node->entries && i < node->entries->len; i++) {
        const Entry *entry = &g_array_index(node->entries, Entry, i);
        if (box2_meets(entry->box, box))
            g_ptr_array_add(found, (void *)entry->item);
    }
    for (int quarter = 0; quarter < 4; quarter++) {
        if (!node->quarters[quarter])
            continue;
        Square inner = square_quarter(square, quarter);
        if (box2_meets(square_reach(inner), box))
            find_under(node->quarters[quarter], inner, box, found);
    }
}

void box_index_find(const BoxIndex *index, Box2 box, GPtrArray *found) {
    find_under(index, root_square, box, found);
}
