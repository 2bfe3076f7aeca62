#include "engine/motion/panels.h"

struct Panels {
    GPtrArray *by_cell; /* a GArray of Panels, or NULL, for each cell index */
};

static void clear_panel(void *data) {
    polygon_clear(&((Panel *)data)->polygon);
}

static void free_list(void *list) {
    if (list)
        g_array_unref(list);
}

Panels *panels_new(void) {
    Panels *panels = g_new(Panels, 1);
    panels->by_cell = g_ptr_array_new_with_free_func(free_list);
    return panels;
}

void panels_free(Panels *panels) {
    g_ptr_array_unref(panels->by_cell);
    g_free(panels);
}

static void add_panel(GArray *list, const Cell *cell, int face, const Polygon *polygon,
                      const Opening *opening) {
    Panel panel = {polygon_copy(polygon), cell->solid->faces[face].plane, polygon_bounds(polygon),
                   face, opening};
    g_array_append_val(list, panel);
}

static GArray *cut_panels(const Cell *cell) {
    GArray *list = g_array_new(false, false, sizeof(Panel));
    g_array_set_clear_func(list, clear_panel);
    for (int face = 0; face < cell->solid->face_count; face++) {
        g_autoptr(GArray) parts = cell_solid_parts(cell, face);
        for (guint i = 0; i < parts->len; i++)
            add_panel(list, cell, face, &g_array_index(parts, Polygon, i), NULL);
    }
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        add_panel(list, cell, opening->face, &opening->polygon, opening);
    }
    return list;
}

const GArray *panels_of(Panels *panels, const Cell *cell) {
    if (cell->index >= panels->by_cell->len)
        g_ptr_array_set_size(panels->by_cell, (int)cell->index + 1);
    void **slot = &g_ptr_array_index(panels->by_cell, cell->index);
    if (!*slot)
        *slot = cut_panels(cell);
    return *slot;
}

void panels_follow_change(Panels *panels, const Space *space) {
    GHashTableIter touched;
    g_hash_table_iter_init(&touched, space_touched(space, TABLE_SECTORS));
    for (void *id; g_hash_table_iter_next(&touched, &id, NULL);) {
        const Cell *cell = space_cell(space, id);
        if (cell && cell->index < panels->by_cell->len)
            g_clear_pointer(&g_ptr_array_index(panels->by_cell, cell->index), g_array_unref);
    }
}
