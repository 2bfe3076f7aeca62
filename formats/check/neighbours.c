#include "formats/check/neighbours.h"

#include "formats/check/inspection.h"

enum { LEAF_CELLS = 8 };

typedef struct Entry {
    Box3 bounds;
    const Cell *cell;
} Entry;

struct Neighbours {
    const Space *space;
    /* Node n of the tree covers a run of entries; 2n and 2n + 1 cover its halves. */
    GArray *entries; /* NULL if there is no tree */
    Box3 *nodes;
    const Cell *cell; /* that `found` is for */
    GPtrArray *found;
};

static int compare_along(gconstpointer a, gconstpointer b, gpointer axis) {
    const Box3 *first = a, *second = b;
    double difference = vec3_dot(vec3_add(first->low, first->high), *(Vec3 *)axis) -
                        vec3_dot(vec3_add(second->low, second->high), *(Vec3 *)axis);
    return (difference > 0) - (difference < 0);
}

/* A run that is already in order along the axis that it is to be halved on is not sorted again. */
static void build_node(Box3 *nodes, guint node, Entry *entries, guint count, Vec3 sorted_along) {
    Box3 centres = nodes[node] = BOX3_EMPTY;
    for (guint i = 0; i < count; i++) {
        nodes[node] = box3_union(nodes[node], entries[i].bounds);
        centres = box3_include(centres, vec3_add(entries[i].bounds.low, entries[i].bounds.high));
    }
    if (count <= LEAF_CELLS)
        return;
    Vec3 size = vec3_subtract(centres.high, centres.low);
    Vec3 axis = size.x >= size.y ? (Vec3){1, 0, 0} : (Vec3){0, 1, 0};
    axis = size.z > vec3_dot(size, axis) ? VEC3_UP : axis;
    if (4 * vec3_dot(size, sorted_along) > vec3_dot(size, axis))
        axis = sorted_along;
    else
        g_qsort_with_data(entries, (int)count, sizeof *entries, compare_along, &axis);
    build_node(nodes, 2 * node, entries, count / 2, axis);
    build_node(nodes, 2 * node + 1, entries + count / 2, count - count / 2, axis);
}

static void build_tree(Neighbours *neighbours) {
    GArray *entries = neighbours->entries = g_array_new(false, false, sizeof(Entry));
    for (guint i = 0; i < space_cell_capacity(neighbours->space); i++) {
        const Cell *cell = space_cell_at(neighbours->space, i);
        if (cell && cell->solid)
            g_array_append_vals(entries, &(Entry){cell->solid->bounds, cell}, 1);
    }
    neighbours->nodes = g_new(Box3, 4 * (entries->len / LEAF_CELLS + 1));
    build_node(neighbours->nodes, 1, (Entry *)entries->data, entries->len, (Vec3){0});
}

Neighbours *neighbours_new(const Space *space, bool for_all) {
    Neighbours *neighbours = g_new(Neighbours, 1);
    *neighbours = (Neighbours){.space = space, .found = g_ptr_array_new()};
    if (for_all)
        build_tree(neighbours);
    return neighbours;
}

void neighbours_free(Neighbours *neighbours) {
    g_clear_pointer(&neighbours->entries, g_array_unref);
    g_free(neighbours->nodes);
    g_ptr_array_unref(neighbours->found);
    g_free(neighbours);
}

static void find_in_tree(Neighbours *neighbours, Box3 box, guint node, guint first, guint count) {
    if (neighbours->found->len > CHECK_CROWD || !box3_meets(neighbours->nodes[node], box))
        return;
    if (count > LEAF_CELLS) {
        find_in_tree(neighbours, box, 2 * node, first, count / 2);
        find_in_tree(neighbours, box, 2 * node + 1, first + count / 2, count - count / 2);
        return;
    }
    for (guint i = first; i < first + count; i++) {
        const Entry *entry = &g_array_index(neighbours->entries, Entry, i);
        if (box3_meets(entry->bounds, box))
            g_ptr_array_add(neighbours->found, (gpointer)entry->cell);
    }
}

static void find_in_map(Neighbours *neighbours, Box3 box) {
    g_autoptr(GPtrArray) sectors = g_ptr_array_new();
    map_find_in_box(space_map(neighbours->space), TABLE_SECTORS, box3_to_plan(box), sectors);
    for (guint i = 0; i < sectors->len && neighbours->found->len <= CHECK_CROWD; i++) {
        const Cell *cell = space_cell(neighbours->space, ((const Record *)sectors->pdata[i])->id);
        if (cell->solid && box3_meets(cell->solid->bounds, box))
            g_ptr_array_add(neighbours->found, (gpointer)cell);
    }
}

static int compare_ids(gconstpointer a, gconstpointer b) {
    return strcmp((*(const Cell *const *)a)->sector->record.id,
                  (*(const Cell *const *)b)->sector->record.id);
}

static double plan_size(const Cell *cell) {
    Vec3 size = vec3_subtract(cell->solid->bounds.high, cell->solid->bounds.low);
    return size.x * size.y;
}

static bool is_larger(const Cell *other, const Cell *cell) {
    double difference = plan_size(other) - plan_size(cell);
    return difference > 0 || (difference == 0 && compare_ids(&other, &cell) < 0);
}

const GPtrArray *neighbours_of(Neighbours *neighbours, const Cell *cell) {
    GPtrArray *found = neighbours->found;
    if (neighbours->cell == cell)
        return found;
    neighbours->cell = cell;
    g_ptr_array_set_size(found, 0);
    if (!cell->solid)
        return found;
    Box3 box = box3_grow(cell->solid->bounds, NEIGHBOUR_GAP);
    if (neighbours->entries)
        find_in_tree(neighbours, box, 1, 0, neighbours->entries->len);
    else
        find_in_map(neighbours, box);
    if (found->len > CHECK_CROWD)
        g_ptr_array_set_size(found, 0);
    for (guint i = found->len; i-- > 0;)
        if (!is_larger(found->pdata[i], cell))
            g_ptr_array_remove_index_fast(found, i);
    g_ptr_array_sort(found, compare_ids);
    return found;
}
