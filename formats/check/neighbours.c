#include "formats/check/neighbours.h"

#include "formats/check/check_context.h"
#include "formats/geometry/box_index.h"

struct Neighbours {
    const Space *space;
    BoxIndex *cells;  /* or NULL */
    const Cell *cell; /* the cell that `found` is for */
    GPtrArray *found;
};

static BoxIndex *index_cells(const Space *space) {
    BoxIndex *cells = box_index_new();
    for (guint i = 0; i < space_cell_capacity(space); i++) {
        const Cell *cell = space_cell_at(space, i);
        if (cell && cell->solid)
            box_index_add_3d(cells, cell->solid->bounds, cell);
    }
    return cells;
}

Neighbours *neighbours_new(const Space *space, bool for_all) {
    Neighbours *neighbours = g_new(Neighbours, 1);
    *neighbours = (Neighbours){.space = space, .found = g_ptr_array_new()};
    if (for_all)
        neighbours->cells = index_cells(space);
    return neighbours;
}

void neighbours_free(Neighbours *neighbours) {
    box_index_free(neighbours->cells);
    g_ptr_array_unref(neighbours->found);
    g_free(neighbours);
}

static void find_in_map(Neighbours *neighbours, Box3 box) {
    g_autoptr(GPtrArray) sectors = g_ptr_array_new();
    map_find_in_box(space_map(neighbours->space), TABLE_SECTORS, box3_to_plan(box), sectors);
    for (guint i = 0; i < sectors->len && neighbours->found->len <= CHECK_MOST_NEIGHBOURS; i++) {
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
    if (neighbours->cells)
        box_index_find_3d(neighbours->cells, box, CHECK_MOST_NEIGHBOURS + 1, found);
    else
        find_in_map(neighbours, box);
    if (found->len > CHECK_MOST_NEIGHBOURS)
        g_ptr_array_set_size(found, 0);
    for (guint i = found->len; i-- > 0;)
        if (!is_larger(found->pdata[i], cell))
            g_ptr_array_remove_index_fast(found, i);
    g_ptr_array_sort(found, compare_ids);
    return found;
}
