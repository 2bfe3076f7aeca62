/* The shape of a convex hull. A part has a few dozen corners, so every three are tried. */
#include "editor/kit/build/kit_private.h"

#include "formats/geometry/convex_hull.h"
#include "formats/geometry/tolerance.h"

/* A face whose normal rises less than this is left to the wall that stands nearly where it does. */
#define LEAST_TILT 0.02

/* Its texture is mapped from above: turns it to run down the slope, and undoes the stretch. */
static void add_cap(Shape *shape, Vec3 through, Vec3 outward, const char *texture, double yaw) {
    Vec2 slope = vec2_scale(vec3_to_plan(outward), -1 / outward.z);
    Surface surface = stock_surface_borrowed(texture);
    bool is_level = vec2_length(slope) < TOLERANCE_ROUNDING;
    surface.turn = round(is_level ? remainder(yaw + 90, 360)
                                  : degrees_from_radians(atan2(-kit_round(slope.x), slope.y)));
    surface.scale.y = kit_round(surface.scale.y * fabs(outward.z));
    caps_add(outward.z < 0 ? &shape->floor : &shape->ceiling, through, slope, &surface);
}

/* The outward normal of the face through three corners, or zero if they span none. */
static Vec3 find_face(Corners corners, int a, int b, int c) {
    const Vec3 *points = corners.points;
    Vec3 cross =
        vec3_cross(vec3_subtract(points[b], points[a]), vec3_subtract(points[c], points[a]));
    Vec3 normal = vec3_unit(cross);
    bool has_above = false, has_below = false;
    for (int i = 0; i < corners.count && !(has_above && has_below); i++) {
        double height = vec3_dot(normal, vec3_subtract(points[i], points[a]));
        has_above |= height > TOLERANCE_ON;
        has_below |= height < -TOLERANCE_ON;
    }
    bool is_face = has_above != has_below && vec3_length(cross) > TOLERANCE_ON;
    return vec3_scale(normal, !is_face ? 0 : has_above ? -1 : 1);
}

static bool is_new(const GArray *normals, Vec3 normal) {
    for (guint i = 0; i < normals->len; i++)
        if (vec3_distance(g_array_index(normals, Vec3, i), normal) < LEAST_TILT)
            return false;
    return true;
}

static void add_caps(Shape *shape, Corners corners, const char *texture, double yaw) {
    g_autoptr(GArray) normals = g_array_new(false, false, sizeof(Vec3));
    for (int a = 0; a < corners.count; a++) {
        for (int b = a + 1; b < corners.count; b++) {
            for (int c = b + 1; c < corners.count; c++) {
                Vec3 normal = find_face(corners, a, b, c);
                if (fabs(normal.z) >= LEAST_TILT && is_new(normals, normal)) {
                    g_array_append_val(normals, normal);
                    add_cap(shape, corners.points[a], normal, texture, yaw);
                }
            }
        }
    }
}

Shape hull_shape(Corners corners, const char *caps, const char *walls, double yaw) {
    g_autofree Vec2 *plan = g_new(Vec2, corners.count);
    double top = -INFINITY;
    for (int i = 0; i < corners.count; i++) {
        plan[i] = (Vec2){kit_round(corners.points[i].x), kit_round(corners.points[i].y)};
        top = MAX(top, corners.points[i].z);
    }
    Outline outline = convex_hull(plan, corners.count, TOLERANCE_NARROW);
    Shape shape = shape_new_prism(outline.items, outline.count, 0, 0);
    g_free(outline.items);
    caps_empty(&shape.floor);
    caps_empty(&shape.ceiling);
    add_caps(&shape, corners, caps, yaw);
    Surface wall = kit_hang(walls, top);
    for (int i = 0; i < shape.walls.count; i++)
        surface_assign(&shape.walls.items[i], &wall);
    return shape;
}
