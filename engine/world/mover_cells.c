#include "engine/world/mover_cells.h"

#include "engine/world/bsp.h"
#include "formats/geometry/tolerance.h"

typedef struct Reached {
    const Cell **cells;
    guint count;
} Reached;

static void reach(Reached *reached, const Body *body, const Cell *cell) {
    for (guint i = 0; i < reached->count; i++)
        if (reached->cells[i] == cell)
            return;
    if (g_ptr_array_find(body->cells, cell, NULL))
        reached->cells[reached->count++] = cell;
}

/* Its own cell while any of it is there, and then the one that its centre is deepest in. */
static const Cell *find_host(Arena *arena, const Body *body, const Transform *pose) {
    const Cell *host = body->cells->pdata[0];
    ClipPlanes within =
        clip_planes_near(arena, host->solid, transform_box(pose, body->solid->bounds));
    for (int face = 0; face < body->solid->face_count; face++)
        if (fragment_cut(arena, &body->solid->faces[face].polygon, pose, within))
            return host;
    Vec3 centre = transform_point(pose, body->solid->centre);
    for (guint i = 1; i < body->cells->len; i++) {
        const Cell *cell = body->cells->pdata[i];
        if (solid_depth(cell->solid, centre) > solid_depth(host->solid, centre))
            host = cell;
    }
    return host;
}

/* To touch an opening is not to pass through it. */
static bool passes_through(Arena *arena, const Body *body, const Transform *to_rest,
                           const Opening *opening) {
    if (opening->portal->kind != PORTAL_NORMAL)
        return false;
    Box3 bounds = transform_box(to_rest, polygon_bounds(&opening->polygon));
    const Fragment *inside = fragment_cut(arena, &opening->polygon, to_rest,
                                          clip_planes_near(arena, body->solid, bounds));
    return inside && solid_depth(body->solid, polygon_centre(&inside->polygon)) > TOLERANCE_ON;
}

bool mover_is_in_cell(Arena *arena, const Body *body, const Transform *pose, const Cell *cell) {
    if (cell == body->cells->pdata[0])
        return true;
    Transform to_rest = transform_invert(pose);
    Reached reached = {ARENA_NEW(arena, const Cell *, body->cells->len), 0};
    reach(&reached, body, find_host(arena, body, pose));
    for (guint next = 0; next < reached.count; next++) {
        const Cell *from = reached.cells[next];
        if (from == cell)
            return true;
        for (int i = 0; i < from->opening_count; i++) {
            const Opening *opening = from->openings[i];
            if (passes_through(arena, body, &to_rest, opening))
                reach(&reached, body, opening->target);
        }
    }
    return false;
}
