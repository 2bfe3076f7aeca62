#include "formats/map/shape.h"

static CapList level_cap(double z) {
    Cap cap = {.surface = SURFACE_DEFAULT, .z = z};
    return (CapList){g_memdup2(&cap, sizeof cap), 1};
}

Shape shape_new_prism(const Vec2 *points, int count, double floor_z, double ceiling_z) {
    Shape shape = {.floor = level_cap(floor_z), .ceiling = level_cap(ceiling_z)};
    shape_set_outline(&shape, points, count, NULL);
    return shape;
}

void shape_set_outline(Shape *shape, const Vec2 *points, int count, const Surface *const *walls) {
    Shape old = {.outline = shape->outline, .walls = shape->walls};
    shape->outline = (Outline){g_memdup2(points, sizeof *points * (gsize)count), count};
    shape->walls = (SurfaceList){g_new(Surface, count), count};
    for (int i = 0; i < count; i++)
        shape->walls.items[i] = walls && walls[i] ? surface_copy(walls[i]) : SURFACE_DEFAULT;
    shape_clear(&old);
}

int shape_face_number(const Shape *shape, FaceName name) {
    const int counts[] = {shape->outline.count, shape->floor.count, shape->ceiling.count};
    const int firsts[] = {0, counts[0], counts[0] + counts[1]};
    return name.index >= 0 && name.index < counts[name.part] ? firsts[name.part] + name.index : -1;
}

FaceName shape_face_name(const Shape *shape, int face) {
    int cap = face - shape->outline.count;
    if (cap < 0)
        return (FaceName){FACE_WALL, face};
    if (cap < shape->floor.count)
        return (FaceName){FACE_FLOOR, cap};
    return (FaceName){FACE_CEILING, cap - shape->floor.count};
}

static Cap *named_cap(const Shape *shape, FaceName name) {
    return &(name.part == FACE_FLOOR ? shape->floor : shape->ceiling).items[name.index];
}

Surface *shape_face_surface(const Shape *shape, int face) {
    FaceName name = shape_face_name(shape, face);
    return name.part == FACE_WALL ? &shape->walls.items[face] : &named_cap(shape, name)->surface;
}

static Vec2 wall_side(const Shape *shape, int wall) {
    return vec2_subtract(outline_point(&shape->outline, wall + 1), shape->outline.items[wall]);
}

Plane shape_face_plane(const Shape *shape, int face) {
    FaceName name = shape_face_name(shape, face);
    if (name.part == FACE_WALL) {
        Vec2 normal = vec2_left(vec2_unit(wall_side(shape, face)));
        return plane_through(vec3_from_plan(shape->outline.items[face], 0),
                             vec3_from_plan(normal, 0));
    }
    const Cap *cap = named_cap(shape, name);
    Plane upward =
        plane_through((Vec3){0, 0, cap->z}, vec3_unit((Vec3){-cap->slope.x, -cap->slope.y, 1}));
    return name.part == FACE_FLOOR ? upward : plane_flip(upward);
}

double shape_floor_height(const Shape *shape, Vec2 point) {
    double highest = -INFINITY;
    for (int i = 0; i < shape->floor.count; i++)
        highest = MAX(highest, cap_height(&shape->floor.items[i], point));
    return highest;
}

double shape_ceiling_height(const Shape *shape, Vec2 point) {
    double lowest = INFINITY;
    for (int i = 0; i < shape->ceiling.count; i++)
        lowest = MIN(lowest, cap_height(&shape->ceiling.items[i], point));
    return lowest;
}

Vec2 shape_default_anchor(const Shape *shape, int face) {
    if (face >= shape->outline.count)
        return outline_centre(&shape->outline);
    Vec2 side = wall_side(shape, face);
    Vec2 middle = vec2_add(shape->outline.items[face], vec2_scale(side, 0.5));
    return (Vec2){vec2_length(side) / 2, shape_floor_height(shape, middle)};
}

Transform shape_face_frame(const Shape *shape, int face, const Vec2 *anchor) {
    Vec2 at = anchor ? *anchor : shape_default_anchor(shape, face);
    FaceName name = shape_face_name(shape, face);
    Transform frame = {.z = shape_face_plane(shape, face).normal};
    if (name.part == FACE_WALL) {
        Vec2 along = vec2_scale(vec2_unit(wall_side(shape, face)), at.x);
        frame.y = VEC3_UP;
        frame.origin = vec3_from_plan(vec2_add(shape->outline.items[face], along), at.y);
    } else {
        frame.y = vec3_unit(vec3_add_scaled((Vec3){0, 1, 0}, frame.z, -frame.z.y));
        frame.origin = vec3_from_plan(at, cap_height(named_cap(shape, name), at));
    }
    frame.x = vec3_cross(frame.y, frame.z);
    return frame;
}

const Surface *surface_at_height(const Surface *surface, double z) {
    for (int i = surface->bands.count - 1; i >= 0; i--)
        if (z >= surface->bands.items[i].above)
            return &surface->bands.items[i].surface;
    return surface;
}

TexelMapping surface_texel_mapping(const Surface *surface, FacePart part, Vec3 normal) {
    Vec3 s = part == FACE_WALL ? vec3_cross(VEC3_UP, normal) : (Vec3){1, 0, 0};
    Vec3 t = part == FACE_WALL ? (Vec3){0, 0, -1} : (Vec3){0, -1, 0};
    Vec2 turn = vec2_from_degrees(surface->turn);
    Vec3 across = vec3_add_scaled(vec3_scale(s, turn.x), t, -turn.y);
    Vec3 down = vec3_add_scaled(vec3_scale(s, turn.y), t, turn.x);
    return (TexelMapping){vec3_scale(across, 1 / surface->scale.x),
                          vec3_scale(down, 1 / surface->scale.y), surface->offset};
}
