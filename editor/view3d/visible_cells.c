#include "editor/view3d/visible_cells.h"

enum { MOST_SIGHTS = 2048, MOST_RECURSION = 4, MOST_POINTS = 96 };

/* An eye exactly on a seam would see the next cell edge on, and so not at all. */
#define EYE_INSET 1e-3

/* An opening that looks narrower than this is not looked through. */
#define LEAST_PIXELS 1.5

static const Plane *planes_of(const VisibleCells *cells, const VisibleCell *sight) {
    return &g_array_index(cells->planes, Plane, sight->first_plane);
}

/* Adds a sight through a convex window, which is in view space. */
static void add_sight(VisibleCells *cells, VisibleCell sight, const Vec3 *window, int count) {
    Vec3 inside = {0, 0, 0};
    for (int i = 0; i < count; i++)
        inside = vec3_add(inside, vec3_unit(window[i]));
    sight.first_plane = (int)cells->planes->len;
    for (int i = 0; i < count; i++) {
        Vec3 normal = vec3_cross(vec3_unit(window[i]), vec3_unit(window[(i + 1) % count]));
        if (vec3_length(normal) > 1e-7) {
            Plane side = {vec3_unit(vec3_scale(normal, vec3_dot(normal, inside))), 0};
            g_array_append_val(cells->planes, side);
            sight.plane_count++;
        }
    }
    int index = (int)cells->sights->len;
    g_array_append_val(cells->sights, sight);
    int first = GPOINTER_TO_INT(g_hash_table_lookup(cells->firsts, sight.cell));
    if (first == 0) {
        g_hash_table_insert(cells->firsts, (gpointer)sight.cell, GINT_TO_POINTER(index + 1));
        return;
    }
    VisibleCell *last = &g_array_index(cells->sights, VisibleCell, first - 1);
    while (last->next)
        last = &g_array_index(cells->sights, VisibleCell, last->next);
    last->next = index;
}

static bool is_wide_enough(const Vec3 *window, int count, double focal_length) {
    Box2 box = BOX2_EMPTY;
    for (int i = 0; i < count; i++) {
        box = box2_include(
            box, vec2_scale(vec3_to_plan(window[i]), focal_length / MAX(window[i].z, 1e-9)));
    }
    return MIN(box.high.x - box.low.x, box.high.y - box.low.y) >= LEAST_PIXELS;
}

static void look_through(VisibleCells *cells, const VisibleCell *from, const Opening *opening,
                         double focal_length) {
    Vec3 buffers[2][MOST_POINTS];
    /* Leaving out the corners of a very round window makes it only a little smaller. */
    int count = 0, stride = opening->polygon.count / (MOST_POINTS / 2) + 1, turn = 0;
    for (int i = 0; i < opening->polygon.count; i += stride)
        buffers[0][count++] = transform_point(&from->to_view, opening->polygon.points[i]);
    for (int i = 0; i < from->plane_count && count > 0 && count < MOST_POINTS; i++, turn = !turn)
        count =
            polygon_clip_points(buffers[turn], count, planes_of(cells, from)[i], buffers[!turn]);
    if (count == 0 || !is_wide_enough(buffers[turn], count, focal_length))
        return;
    VisibleCell sight = {opening->target, from->to_view, from->recursion, 0, 0, 0};
    if (opening->portal->kind != PORTAL_NORMAL) {
        Transform back = transform_invert(&opening->transform);
        sight.to_view = transform_chain(&back, &from->to_view);
        sight.recursion++;
    }
    add_sight(cells, sight, buffers[turn], count);
}

static void look_round(VisibleCells *cells, VisibleCell from, double focal_length) {
    Vec3 eye = transform_invert(&from.to_view).origin;
    for (int i = 0; i < from.cell->opening_count && cells->sights->len < MOST_SIGHTS; i++) {
        const Opening *opening = from.cell->openings[i];
        PortalKind kind = opening->portal->kind;
        if (kind != PORTAL_TELEPORTER &&
            (kind == PORTAL_NORMAL || from.recursion < MOST_RECURSION) &&
            plane_distance(from.cell->solid->faces[opening->face].plane, eye) > 0)
            look_through(cells, &from, opening, focal_length);
    }
}

VisibleCells *visible_cells_new(const Camera *camera, Vec2 size, double focal_length) {
    VisibleCells *cells = g_new(VisibleCells, 1);
    *cells = (VisibleCells){g_array_new(false, false, sizeof(VisibleCell)),
                            g_array_new(false, false, sizeof(Plane)), g_hash_table_new(NULL, NULL)};
    if (!camera->cell)
        return cells;
    Vec3 eye = camera->at;
    if (solid_depth(camera->cell->solid, eye) < EYE_INSET) {
        eye = vec3_add_scaled(eye, vec3_unit(vec3_subtract(camera->cell->solid->centre, eye)),
                              EYE_INSET);
    }
    Transform from_view = {camera->right, camera->up, camera->forward, eye};
    double x = size.x / 2, y = size.y / 2, z = focal_length;
    add_sight(cells, (VisibleCell){.cell = camera->cell, .to_view = transform_invert(&from_view)},
              (Vec3[]){{-x, -y, z}, {x, -y, z}, {x, y, z}, {-x, y, z}}, 4);
    for (guint i = 0; i < cells->sights->len; i++)
        look_round(cells, g_array_index(cells->sights, VisibleCell, i), focal_length);
    return cells;
}

void visible_cells_free(VisibleCells *cells) {
    g_array_unref(cells->sights);
    g_array_unref(cells->planes);
    g_hash_table_unref(cells->firsts);
    g_free(cells);
}

const VisibleCell *visible_cells_first(const VisibleCells *cells, const Cell *cell) {
    int first = GPOINTER_TO_INT(g_hash_table_lookup(cells->firsts, cell));
    return first > 0 ? &g_array_index(cells->sights, VisibleCell, first - 1) : NULL;
}

const VisibleCell *visible_cells_next(const VisibleCells *cells, const VisibleCell *sight) {
    return sight->next ? &g_array_index(cells->sights, VisibleCell, sight->next) : NULL;
}

bool line_clip(Plane plane, Vec3 *start, Vec3 *end) {
    double first = plane_distance(plane, *start), last = plane_distance(plane, *end);
    if (first < 0 && last < 0)
        return false;
    if (first < 0 || last < 0)
        *(first < 0 ? start : end) = vec3_between(*start, *end, first / (first - last));
    return true;
}

/* The edges of a doorway lie exactly on the planes of the sight through it. */
static Plane lenient(Plane side) {
    side.normal.z += 1e-4;
    return side;
}

bool visible_cells_clip_line(const VisibleCells *cells, const VisibleCell *sight, Vec3 *start,
                             Vec3 *end) {
    for (int i = 0; i < sight->plane_count; i++)
        if (!line_clip(lenient(planes_of(cells, sight)[i]), start, end))
            return false;
    return true;
}

bool visible_cells_clip_polygon(const VisibleCells *cells, const VisibleCell *sight,
                                Polygon *polygon) {
    for (int i = 0; i < sight->plane_count && polygon->count > 0; i++)
        polygon_clip(polygon, planes_of(cells, sight)[i]);
    return polygon->count > 0;
}
