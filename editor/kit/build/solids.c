#include "editor/kit/build/parts.h"

enum { MOST_SIDES = 16 };

void kit_begin(Kit *kit, const char *name, Stance stance) {
    kit->name = name;
    kit->stance = stance;
    g_clear_pointer(&kit->motion, motion_free);
}

static Motion *motion_copy(const Motion *motion) {
    Motion *copy = g_memdup2(motion, sizeof *motion);
    copy->path.items = g_memdup2(motion->path.items, motion->path.count * sizeof(Vec3));
    copy->group = g_strdup(motion->group);
    return copy;
}

void kit_move(Kit *kit, Motion motion) {
    g_clear_pointer(&kit->motion, motion_free);
    kit->motion = motion_copy(&motion);
    Motion *defaults = motion_new();
    kit->motion->speed = motion.speed > 0 ? motion.speed : defaults->speed;
    kit->motion->wait = motion.wait > 0 ? motion.wait : defaults->wait;
    kit->motion->reach = motion.reach > 0 ? motion.reach : defaults->reach;
    motion_free(defaults);
    for (int i = 0; i < motion.path.count; i++) {
        kit->motion->path.items[i] =
            stance_point(AT(0, 0, 0, kit->stance.yaw), motion.path.items[i]);
    }
    if (motion.spin != 0) {
        kit->motion->has_pivot = true;
        kit->motion->pivot = (Vec2){kit->stance.x, kit->stance.y};
    }
}

static const char *sector_for(const Kit *kit, Vec3 point) {
    const Sector *sector = kit_find_sector(kit, point);
    return (sector ? sector : kit_stance_sector(kit, kit->stance))->record.id;
}

/* Takes over the shape. */
static void add_object(Kit *kit, Shape shape) {
    g_autoptr(Object) object = kit_new_record(kit, TABLE_OBJECTS, kit->name);
    shape_clear(&object->shape);
    object->shape = shape;
    Vec2 centre = outline_centre(&shape.outline);
    double z = (shape_floor_height(&shape, centre) + shape_ceiling_height(&shape, centre)) / 2;
    object->sector = g_strdup(sector_for(kit, vec3_from_plan(centre, z)));
    object->motion = kit->motion ? motion_copy(kit->motion) : NULL;
    draft_put(kit->draft, object);
}

static Shape painted_prism(const Kit *kit, const Vec2 *local, int count, Vec2 heights,
                           const char *texture) {
    Vec2 points[MOST_SIDES];
    for (int i = 0; i < count; i++)
        points[i] = vec3_to_plan(stance_point(kit->stance, vec3_from_plan(local[i], 0)));
    Shape shape = shape_new_prism(points, count, kit_round(kit->stance.z + heights.x),
                                  kit_round(kit->stance.z + heights.y));
    Surface level = stock_surface_borrowed(texture),
            upright = kit_hang(texture, kit->stance.z + heights.y);
    for (int face = 0; face < shape_face_count(&shape); face++)
        surface_assign(shape_face_surface(&shape, face), face < count ? &upright : &level);
    return shape;
}

/* Wall 1 is its front, and wall 3 its back. */
static Shape block_shape(const Kit *kit, Box3 box, const char *texture) {
    Vec2 corners[] = {{box.low.x, box.low.y},
                      {box.high.x, box.low.y},
                      {box.high.x, box.high.y},
                      {box.low.x, box.high.y}};
    return painted_prism(kit, corners, 4, (Vec2){box.low.z, box.high.z}, texture);
}

void kit_block(Kit *kit, Box3 box, const char *texture) {
    add_object(kit, block_shape(kit, box, texture));
}

void kit_pair(Kit *kit, Box3 box, const char *texture) {
    kit_block(kit, box, texture);
    kit_block(kit, BOX(box.low.x, -box.high.y, box.low.z, box.high.x, -box.low.y, box.high.z),
              texture);
}

void kit_panel(Kit *kit, Box3 box, const char *texture, FacePart part, const char *picture) {
    Shape shape = block_shape(kit, box, texture);
    if (part == FACE_CEILING) {
        Surface top = kit_fit_level(kit, picture, outline_bounds(&shape.outline));
        surface_assign(&shape.ceiling.items[0].surface, &top);
    }
    for (int back = 0; part == FACE_WALL && back < 2; back++) {
        Stance foot =
            stance_shift(kit->stance, 0, (box.low.y + box.high.y) / 2, box.low.z, back * 180);
        Surface side = kit_fit_upright(kit, picture, foot,
                                       (Vec2){box.high.y - box.low.y, box.high.z - box.low.z});
        if ((box.low.y + box.high.y) * (back ? -1 : 1) > 0) {
            side.scale.x *= -1;
            side.offset.x *= -1;
        }
        surface_assign(&shape.walls.items[1 + 2 * back], &side);
    }
    add_object(kit, shape);
}

/* The plane through two points of a profile that lies along `across` from `origin`. A profile that
 * runs outwards is an underside. */
static void add_facet(const Kit *kit, Shape *shape, Vec2 origin, Vec2 across, const Vec2 ends[2],
                      const char *texture) {
    Vec2 step = vec2_subtract(ends[1], ends[0]);
    if (step.x == 0)
        return;
    Vec2 forward = vec2_from_degrees(kit->stance.yaw);
    Vec2 bearing =
        vec2_add(vec2_scale(forward, across.x), vec2_scale(vec2_left(forward), across.y));
    /* The texture is mapped from above: turn it to run down the slope, and undo the stretch. */
    Surface surface = stock_surface_borrowed(texture);
    if (step.y != 0) {
        Vec2 uphill = vec2_scale(bearing, step.x * step.y);
        surface.turn = round(degrees_from_radians(atan2(-uphill.x, uphill.y)));
        surface.scale.y = kit_round(surface.scale.y * fabs(step.x) / vec2_length(step));
    }
    Vec3 through = vec3_from_plan(vec2_add(origin, vec2_scale(across, ends[0].x)), ends[0].y);
    caps_add(step.x > 0 ? &shape->floor : &shape->ceiling, stance_point(kit->stance, through),
             vec2_scale(bearing, step.y / step.x), &surface);
}

void kit_slab(Kit *kit, double back, double front, Profile profile, const char *texture,
              const char *ends) {
    Box2 bounds = outline_bounds(&(Outline){(Vec2 *)profile.points, profile.count});
    Shape shape = block_shape(
        kit, BOX(back, bounds.low.x, bounds.low.y, front, bounds.high.x, bounds.high.y), ends);
    caps_empty(&shape.floor);
    caps_empty(&shape.ceiling);
    for (int i = 0; i < profile.count; i++) {
        Vec2 side[] = {profile.points[i], profile.points[(i + 1) % profile.count]};
        add_facet(kit, &shape, (Vec2){0}, (Vec2){0, 1}, side, texture);
    }
    add_object(kit, shape);
}

void kit_turned(Kit *kit, Vec2 centre, int sides, Profile profile, const char *texture) {
    Box2 bounds = outline_bounds(&(Outline){(Vec2 *)profile.points, profile.count});
    Vec2 corners[MOST_SIDES] = {0};
    for (int i = 0; i < sides; i++) {
        Vec2 spoke = vec2_from_degrees((i - 0.5) * 360 / sides);
        corners[i] = vec2_add(centre, vec2_scale(spoke, bounds.high.x / cos(G_PI / sides)));
    }
    Shape shape = painted_prism(kit, corners, sides, (Vec2){bounds.low.y, bounds.high.y}, texture);
    for (int side = 0; side < sides; side++) {
        for (int i = 0; i + 1 < profile.count; i++) {
            add_facet(kit, &shape, centre, vec2_from_degrees(side * 360.0 / sides),
                      &profile.points[i], texture);
        }
    }
    add_object(kit, shape);
}

void kit_light(Kit *kit, Vec3 at, double radius, double brightness, Colour colour) {
    g_autoptr(Light) light = kit_new_record(kit, TABLE_LIGHTS, kit->name);
    light->at = stance_point(kit->stance, at);
    light->sector = g_strdup(sector_for(kit, light->at));
    light->radius = radius;
    light->brightness = brightness;
    light->colour = colour;
    draft_put(kit->draft, light);
}
