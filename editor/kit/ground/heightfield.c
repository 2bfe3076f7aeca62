#include "editor/kit/ground/heightfield.h"

#include "formats/geometry/convex_hull.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/solid.h"

#define LEAST_PIECE_WIDTH (1.0 / 16)

typedef struct HeightSample {
    LatticePoint point; /* first, so that a sample is its own key */
    double height;
} HeightSample;

/* Takes off floating-point error, so that round numbers are saved as such. */
static double round_finely(double number) {
    return round(number * 1e6) / 1e6 + 0.0;
}

Vec2 lattice_place(const Lattice *lattice, LatticePoint point) {
    return vec2_add(lattice->origin, vec2_add(vec2_scale(lattice->x_step, point.x),
                                              vec2_scale(lattice->y_step, point.y)));
}

LatticePoint lattice_find_cell(const Lattice *lattice, Vec2 place) {
    Vec2 way = vec2_subtract(place, lattice->origin);
    double area = vec2_cross(lattice->x_step, lattice->y_step);
    return (LatticePoint){(int)floor(vec2_cross(way, lattice->y_step) / area),
                          (int)floor(vec2_cross(lattice->x_step, way) / area)};
}

double lattice_spacing(const Lattice *lattice) {
    return fmin(vec2_length(lattice->x_step), vec2_length(lattice->y_step));
}

Outline lattice_clip_cell(const Lattice *lattice, LatticePoint cell, const Outline *within) {
    Vec3 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vec3_from_plan(lattice_place(lattice, lattice_corner(cell, i)), 0);
    g_auto(Polygon) part = polygon_from_points(corners, 4);
    for (int i = 0; i < within->count && part.count > 0; i++) {
        Vec2 start = within->items[i];
        Vec2 inward = vec2_left(vec2_unit(vec2_subtract(outline_point(within, i + 1), start)));
        polygon_clip(&part, plane_through(vec3_from_plan(start, 0), vec3_from_plan(inward, 0)));
    }
    if (part.count == 0 || polygon_is_narrower(&part, LEAST_PIECE_WIDTH))
        return (Outline){0};
    g_autofree Vec2 *points = g_new(Vec2, part.count);
    for (int i = 0; i < part.count; i++)
        points[i] = (Vec2){round_finely(part.points[i].x), round_finely(part.points[i].y)};
    return convex_hull(points, part.count, TOLERANCE_NARROW);
}

static guint hash_point(gconstpointer key) {
    const LatticePoint *point = key;
    return (guint)point->x * 65599U + (guint)point->y;
}

static int compare_points(gconstpointer a, gconstpointer b) {
    const LatticePoint *first = a, *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static gboolean points_equal(gconstpointer a, gconstpointer b) {
    return compare_points(a, b) == 0;
}

Heightfield *heightfield_new(void) {
    return g_hash_table_new_full(hash_point, points_equal, g_free, NULL);
}

bool heightfield_has(const Heightfield *field, LatticePoint point) {
    return g_hash_table_contains((Heightfield *)field, &point);
}

double heightfield_get(const Heightfield *field, LatticePoint point) {
    const HeightSample *sample = g_hash_table_lookup((Heightfield *)field, &point);
    return sample ? sample->height : 0;
}

void heightfield_set(Heightfield *field, LatticePoint point, double height) {
    HeightSample sample = {point, height};
    g_hash_table_add(field, g_memdup2(&sample, sizeof sample));
}

GArray *heightfield_list_points(const Heightfield *field) {
    GArray *points = g_array_new(false, false, sizeof(LatticePoint));
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, (Heightfield *)field);
    for (gpointer sample; g_hash_table_iter_next(&cursor, &sample, NULL);)
        g_array_append_vals(points, sample, 1);
    g_array_sort(points, compare_points);
    return points;
}

/* The plane through a corner and the two beside it. */
static Cap cap_at_corner(const Vec3 *corners, int corner, const Cap *floor) {
    Vec3 at = corners[corner];
    Vec3 normal = vec3_cross(vec3_subtract(corners[(corner + 1) % 4], at),
                             vec3_subtract(corners[(corner + 3) % 4], at));
    Vec2 slope = {-normal.x / normal.z + 0.0, -normal.y / normal.z + 0.0};
    return (Cap){surface_copy(&floor->surface), floor->z + at.z - vec2_dot(slope, vec3_to_plan(at)),
                 vec2_add(floor->slope, slope)};
}

bool heightfield_make_shape(const Heightfield *field, const Lattice *lattice, LatticePoint cell,
                            const Outline *outline, const Cap *floor, Shape *shape) {
    Vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        LatticePoint corner = lattice_corner(cell, i);
        corners[i] = vec3_from_plan(lattice_place(lattice, corner), heightfield_get(field, corner));
    }
    double twist = corners[0].z + corners[2].z - corners[1].z - corners[3].z;
    *shape = shape_new_prism(outline->items, outline->count, floor->z, 0);
    shape->floor.items[0].slope = floor->slope;
    for (int face = 0; face <= outline->count; face++)
        surface_assign(shape_face_surface(shape, face), &floor->surface);
    CapList *top = &shape->ceiling;
    top->count = fabs(twist) < TOLERANCE_ON ? 1 : 2;
    top->items = g_renew(Cap, top->items, top->count);
    for (int i = 0; i < top->count; i++)
        top->items[i] = cap_at_corner(corners, 2 * i + (twist > 0), floor);
    g_autoptr(Solid) solid = solid_new(shape, NULL, NULL);
    if (!solid)
        shape_clear(shape);
    return solid != NULL;
}

void heightfield_read_shape(Heightfield *field, const Lattice *lattice, const Shape *shape) {
    LatticePoint cell = lattice_find_cell(lattice, outline_centre(&shape->outline));
    for (int i = 0; i < 4; i++) {
        Vec2 place = lattice_place(lattice, lattice_corner(cell, i));
        double height = shape_ceiling_height(shape, place) - shape_floor_height(shape, place);
        heightfield_set(field, lattice_corner(cell, i), fmax(0, round(height * 1024) / 1024));
    }
}
