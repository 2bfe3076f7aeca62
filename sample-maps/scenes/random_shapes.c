#include "sample-maps/scenes/random_parts.h"

int random_ring(GRand *random, Vec2 centre, double radius, Vec2 *points) {
    double squash = g_rand_double_range(random, 0.6, 1);
    if (random_chance(random, 1.0 / 3)) {
        for (int i = 0; i < 4; i++) {
            points[i] = (Vec2){round(centre.x + radius * (i == 1 || i == 2 ? 0.8 : -0.8)),
                               round(centre.y + radius * squash * (i >= 2 ? 0.8 : -0.8))};
        }
        return 4;
    }
    int count = 3 + random_index(random, 5);
    Vec2 axis = vec2_from_degrees(g_rand_double_range(random, 0, 360));
    for (int i = 0; i < count; i++) {
        Vec2 spoke = vec2_from_degrees((i + g_rand_double_range(random, 0, 0.5)) * 360 / count);
        points[i] =
            vec2_add(centre, vec2_add(vec2_scale(axis, radius * spoke.x),
                                      vec2_scale(vec2_left(axis), radius * squash * spoke.y)));
    }
    return count;
}

int random_ring_on_side(GRand *random, Vec2 start, Vec2 end, Vec2 *points) {
    Vec2 middle = vec2_between(start, end, 0.5), half = vec2_subtract(end, middle);
    Vec2 depth = vec2_scale(vec2_left(vec2_unit(half)), g_rand_double_range(random, 80, 260));
    points[0] = start;
    points[1] = end;
    if (random_chance(random, 0.4)) {
        points[2] = vec2_add(end, depth);
        points[3] = vec2_add(start, depth);
        return 4;
    }
    /* The other corners lie on half an ellipse. */
    int corners = 2 + random_index(random, 3);
    for (int i = 0; i < corners; i++) {
        Vec2 spoke = vec2_from_degrees((i + g_rand_double_range(random, 0.3, 0.7)) * 180 / corners);
        points[2 + i] =
            vec2_add(middle, vec2_add(vec2_scale(half, spoke.x), vec2_scale(depth, spoke.y)));
    }
    return 2 + corners;
}

/* Planes through one point: several make a gable or a vault of a ceiling, or a gutter of a floor.
 */
static void slope_caps(GRand *random, CapList *caps, Vec2 centre, double steepest) {
    double z = caps->items[0].z, bearing = g_rand_double_range(random, 0, 360);
    caps->count = random_chance(random, 0.5) ? 1 : 2 + random_index(random, 3);
    caps->items = g_renew(Cap, caps->items, caps->count);
    for (int i = 0; i < caps->count; i++) {
        Vec2 slope = vec2_scale(vec2_from_degrees(bearing + 360.0 * i / caps->count),
                                g_rand_double_range(random, 0.05, steepest));
        caps->items[i] = (Cap){SURFACE_DEFAULT, z - vec2_dot(slope, centre), slope};
    }
}

Shape random_shape(GRand *random, const Vec2 *points, int count, double floor_z, double height) {
    Vec2 divided[RANDOM_MOST_POINTS];
    int total = 0;
    for (int i = 0; i < count; i++) {
        divided[total++] = points[i];
        if (i > 0 && random_chance(random, 0.15))
            divided[total++] = vec2_between(points[i], points[(i + 1) % count], 0.5);
    }
    Shape shape = shape_new_prism(divided, total, floor_z, floor_z + height);
    Vec2 centre = outline_centre(&shape.outline);
    if (random_chance(random, 0.35))
        slope_caps(random, &shape.floor, centre, 0.25);
    if (random_chance(random, 0.5))
        slope_caps(random, &shape.ceiling, centre, random_chance(random, 0.2) ? 1.3 : 0.4);
    random_paint_shape(random, &shape);
    return shape;
}

void random_copy_plane(CapList *caps, const Cap *model) {
    while (caps->count > 1)
        surface_clear(&caps->items[--caps->count].surface);
    caps->items[0].z = model->z;
    caps->items[0].slope = model->slope;
}
