#include "engine/motion/panels.h"

#include "formats/geometry/tolerance.h"

struct Panels {
    GPtrArray *by_cell; /* a GArray of Panels, or NULL, for each cell index */
};

static void clear_panel(void *data) {
    Panel *panel = data;
    polygon_clear(&panel->polygon);
    g_clear_pointer(&panel->rims, g_array_unref);
}

static GArray *panel_list_new(void) {
    GArray *list = g_array_new(false, false, sizeof(Panel));
    g_array_set_clear_func(list, clear_panel);
    return list;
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
                   opening, NULL};
    g_array_append_val(list, panel);
}

static GArray *cut_panels(const Cell *cell) {
    GArray *list = panel_list_new();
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

/* Adds a hairline along the part of one edge of an opening that a solid polygon touches. */
static void add_rim(GArray *rims, const Panel *open_panel, int edge, const Polygon *solid) {
    const Polygon *outline = &open_panel->polygon;
    Plane side = polygon_edge_plane(outline, edge, open_panel->plane.normal);
    g_auto(Polygon) touching = polygon_copy(solid);
    polygon_clip(&touching, plane_grow(side, TOLERANCE_ON));
    polygon_clip(&touching, plane_grow(plane_flip(side), TOLERANCE_ON));
    Vec3 start = outline->points[edge];
    Vec3 along = vec3_subtract(outline->points[(edge + 1) % outline->count], start);
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < touching.count; i++) {
        double distance = vec3_dot(vec3_subtract(touching.points[i], start), vec3_unit(along));
        low = fmin(low, fmax(distance, 0));
        high = fmax(high, fmin(distance, vec3_length(along)));
    }
    /* A face that only meets the edge at a corner is found along the next edge. */
    if (high - low < 4 * TOLERANCE_NARROW)
        return;
    Vec3 first = vec3_add_scaled(start, vec3_unit(along), low);
    Vec3 last = vec3_add_scaled(start, vec3_unit(along), high);
    Vec3 corners[] = {last, first, vec3_add_scaled(first, side.normal, -TOLERANCE_ON),
                      vec3_add_scaled(last, side.normal, -TOLERANCE_ON)};
    add_panel(rims, open_panel->opening->cell, open_panel->opening->face,
              &(Polygon){corners, G_N_ELEMENTS(corners)}, NULL);
}

static GArray *find_rims(Panels *panels, const Panel *open_panel) {
    GArray *rims = panel_list_new();
    const Opening *opening = open_panel->opening;
    if (opening->portal->one_way)
        return rims;
    Transform back = transform_invert(&opening->transform);
    Box3 box = transform_box(&opening->transform, box3_grow(open_panel->bounds, TOLERANCE_ON));
    const GArray *far_panels = panels_of(panels, opening->target);
    for (guint i = 0; i < far_panels->len; i++) {
        const Panel *far = &g_array_index(far_panels, Panel, i);
        if (!box3_meets(far->bounds, box) || (far->opening && opening_is_passable(far->opening)))
            continue;
        g_auto(Polygon) solid = polygon_copy(&far->polygon);
        polygon_transform(&solid, &back);
        polygon_clip(&solid, plane_grow(open_panel->plane, TOLERANCE_ON));
        for (int edge = 0; solid.count > 0 && edge < open_panel->polygon.count; edge++)
            add_rim(rims, open_panel, edge, &solid);
    }
    return rims;
}

const GArray *panels_rims(Panels *panels, const Panel *open_panel) {
    if (!open_panel->rims)
        ((Panel *)open_panel)->rims = find_rims(panels, open_panel);
    return open_panel->rims;
}

static void forget(Panels *panels, const Cell *cell) {
    if (cell->index < panels->by_cell->len)
        g_clear_pointer(&g_ptr_array_index(panels->by_cell, cell->index), g_array_unref);
}

void panels_follow_change(Panels *panels, const Space *space) {
    GHashTableIter touched;
    g_hash_table_iter_init(&touched, space_touched(space, TABLE_SECTORS));
    for (void *id; g_hash_table_iter_next(&touched, &id, NULL);) {
        const Cell *cell = space_cell(space, id);
        if (!cell)
            continue;
        forget(panels, cell);
        /* Its neighbours' rims depend on it. */
        for (int i = 0; i < cell->opening_count; i++)
            forget(panels, cell->openings[i]->target);
    }
}
