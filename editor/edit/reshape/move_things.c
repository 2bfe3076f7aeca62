#include "editor/edit/reshape/move_things.h"

#include "editor/edit/geometry/faces.h"
#include "editor/edit/geometry/wall.h"
#include "editor/edit/records/contents.h"
#include "editor/edit/records/place_record.h"
#include "formats/base/error.h"
#include "formats/geometry/tolerance.h"

#include <glib/gi18n.h>

/* A surface whose normal rises or falls less than this is a wall. */
static const double WALL_STEEPNESS = 0.5;

bool edit_move_things(Draft *draft, const GPtrArray *things, Placement placement,
                      const Sector *ground, GError **error) {
    const Map *map = draft_map(draft);
    PlacementContext placing = {placement, draft_locks_textures(draft), map};
    for (guint i = 0; i < things->len; i++) {
        g_autoptr(Record) placed = place_record(&placing, things->pdata[i]);
        if (placed->table == TABLE_GROUPS) {
            draft_put(draft, placed);
            continue;
        }
        Vec2 place = thing_place(placed);
        const Sector *home =
            thing_find_home(map, ground ? ground : map_sector(map, record_sector(placed)), place);
        /* An object may be mostly in a wall, and the document refuses one that is wholly. */
        if (!home || (record_position(placed) && !outline_contains(&home->shape.outline, place))) {
            return error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                             _("Lights and markers must stay inside a room."));
        }
        record_set_sector(placed, home->record.id);
        /* A group keeps its shape. */
        if (!placed->group)
            thing_clamp_height(placed, home);
        draft_put(draft, placed);
    }
    return true;
}

/* The highest point of an object's top that is within an upright box on the plan. */
static double top_within(const Object *object, const ThingBox *box) {
    g_autoptr(Solid) solid = solid_new(&object->shape, NULL, NULL);
    double top = -INFINITY;
    for (int face = 0; solid && face < solid->face_count; face++) {
        if (shape_face_name(&object->shape, face).part != FACE_CEILING)
            continue;
        g_auto(Polygon) polygon = polygon_copy(&solid->faces[face].polygon);
        Vec2 way = box->axis;
        for (int side = 0; side < 4; side++, way = vec2_left(way)) {
            /* What only touches its side does not bear it. */
            double reach = fmax(thing_box_reach(box, way) - TOLERANCE_NARROW, TOLERANCE_NARROW);
            polygon_clip(&polygon,
                         plane_grow(plane_through(box->foot, vec3_from_plan(way, 0)), reach));
        }
        top = polygon.count > 0 ? fmax(top, polygon_bounds(&polygon).high.z) : top;
    }
    return top;
}

double things_find_support(const Map *map, const GPtrArray *things) {
    ThingBox box = thing_box_of(things);
    Vec2 place = vec3_to_plan(box.foot);
    const Sector *home =
        thing_find_home(map, map_sector(map, record_sector(things->pdata[0])), place);
    double support = home ? shape_floor_height(&home->shape, place) : box.foot.z;
    g_autoptr(GPtrArray) objects = map_list_in_box(
        map, TABLE_OBJECTS, box2_grow((Box2){place, place}, (box.size.x + box.size.y) / 2));
    for (guint i = 0; home && i < objects->len; i++) {
        const Object *other = objects->pdata[i];
        /* Where rooms overlap, those of another room are not really there. */
        const Sector *its_home = thing_find_home(map, map_sector(map, other->sector), place);
        if (its_home != home || g_ptr_array_find((GPtrArray *)things, other, NULL))
            continue;
        double top = top_within(other, &box);
        support = top <= box.foot.z + TOLERANCE_ON ? fmax(support, top) : support;
    }
    return support;
}

static int compare_feet(gconstpointer a, gconstpointer b) {
    double rise =
        thing_box_of(*(GPtrArray *const *)a).foot.z - thing_box_of(*(GPtrArray *const *)b).foot.z;
    return (rise > 0) - (rise < 0);
}

bool edit_drop_things(Draft *draft, const Selection *items, GError **error) {
    g_autoptr(GPtrArray) loads = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < selection_count(items); i++) {
        g_autoptr(Selection) one = selection_new_of(selection_item(items, i));
        g_autoptr(GPtrArray) things = selection_list_things(one, draft_map(draft));
        if (things->len > 0)
            g_ptr_array_add(loads, g_steal_pointer(&things));
    }
    g_ptr_array_sort(loads, compare_feet);
    for (guint i = 0; i < loads->len; i++) {
        const GPtrArray *things = loads->pdata[i];
        Placement drop = PLACEMENT_NONE;
        drop.rise = things_find_support(draft_map(draft), things) - thing_box_of(things).foot.z;
        if (!edit_move_things(draft, things, drop, NULL, error))
            return false;
    }
    return true;
}

static Footing footing_over(const Map *map, const GPtrArray *things, double support) {
    Footing footing = {.box = thing_box_of(things)};
    bool has_object = false;
    for (guint i = 0; i < things->len; i++) {
        Table table = ((const Record *)things->pdata[i])->table;
        has_object |= table == TABLE_OBJECTS;
        footing.keeps_to_floor |= table == TABLE_MARKERS;
    }
    footing.clearance = footing.box.foot.z - support;
    footing.keeps_to_floor &= !has_object && footing.clearance <= TOLERANCE_ON;
    footing.margin = has_object               ? 0
                     : footing.keeps_to_floor ? map_player(map)->radius
                                              : LIGHT_MARGIN;
    footing.contact = vec3_from_plan(vec3_to_plan(footing.box.foot), support);
    return footing;
}

Footing footing_of_loose(const Map *map, const GPtrArray *things) {
    Footing footing = footing_over(map, things, 0);
    if (footing.clearance > TOLERANCE_ON)
        footing.contact = thing_box_point(&footing.box, (Vec3){0, 0, 0.5});
    /* The table or the wall that bore an object has not come with it. */
    if (footing.margin == 0)
        footing.clearance = fmin(footing.clearance, 0);
    return footing;
}

/* Whether the room goes on beyond a wall at a point of it. */
static bool is_open_at(const Cell *cell, int wall, Vec3 point) {
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        if (opening->face == wall && opening->portal->kind == PORTAL_NORMAL &&
            polygon_covers(&opening->polygon, cell->solid->faces[wall].plane.normal, point, 0))
            return true;
    }
    return false;
}

/* How far the box is from a wall, less its margin; INFINITY if the wall is not solid beside it. */
static double gap_to_wall(const Cell *cell, int index, const ThingBox *box, double margin) {
    Wall wall = {cell->sector, index};
    Vec2 place = vec3_to_plan(box->foot);
    Vec2 inward = vec2_left(wall_direction(wall));
    double along = wall_distance_along(wall, place);
    if (along < 0 || along > wall_length(wall) ||
        is_open_at(cell, index, vec3_from_plan(wall_point(wall, along), box->foot.z + 1)))
        return INFINITY;
    return vec2_dot(vec2_subtract(place, wall_start(wall)), inward) - thing_box_reach(box, inward) -
           margin;
}

Footing footing_of(const Space *space, const GPtrArray *things) {
    const Map *map = space_map(space);
    Footing footing = footing_over(map, things, things_find_support(map, things));
    const ThingBox *box = &footing.box;
    Vec2 place = vec3_to_plan(box->foot);
    const Sector *home =
        thing_find_home(map, map_sector(map, record_sector(things->pdata[0])), place);
    const Cell *cell = home ? space_cell(space, home->record.id) : NULL;
    if (footing.clearance <= TOLERANCE_ON || !cell || !cell->solid)
        return footing;
    Vec3 middle = thing_box_point(box, (Vec3){0, 0, 0.5});
    double ceiling_z = shape_ceiling_height(&home->shape, place);
    if (ceiling_z - box->foot.z - box->size.z <= footing.margin + 1)
        footing.contact = vec3_from_plan(place, ceiling_z);
    double thinnest = INFINITY;
    for (Wall wall = {home, 0}; wall.index < home->shape.outline.count; wall.index++) {
        Vec2 inward = vec2_left(wall_direction(wall));
        /* In a corner, a picture hangs on the wall that it lies flat against. */
        if (gap_to_wall(cell, wall.index, box, footing.margin) <= 1 &&
            thing_box_reach(box, inward) < thinnest) {
            thinnest = thing_box_reach(box, inward);
            footing.facing = inward;
            footing.contact = vec3_from_plan(wall_nearest_point(wall, place), middle.z);
        }
    }
    /* What hung on a wall or from the ceiling is put down on a floor, but a light stays aloft. */
    if (footing.contact.z > box->foot.z && footing.margin == 0)
        footing.clearance = 0;
    return footing;
}

static double snap(double value, double step) {
    return round(value / step) * step;
}

/* Puts a corner on the grid, so that things of whole sizes stand side by side. */
static Vec2 snap_place(const ThingBox *box, Vec2 place, double step) {
    bool is_square = fabs(box->axis.x * box->axis.y) < TOLERANCE_ROUNDING;
    Vec2 reach = {is_square ? thing_box_reach(box, (Vec2){1, 0}) : 0,
                  is_square ? thing_box_reach(box, (Vec2){0, 1}) : 0};
    return (Vec2){snap(place.x - reach.x, step) + reach.x, snap(place.y - reach.y, step) + reach.y};
}

static void clear_walls(const Cell *cell, ThingBox *box, double margin) {
    for (Wall wall = {cell->sector, 0}; wall.index < wall.sector->shape.outline.count;
         wall.index++) {
        double gap = gap_to_wall(cell, wall.index, box, margin);
        if (gap < 0)
            box->foot =
                vec3_add_scaled(box->foot, cell->solid->faces[wall.index].plane.normal, -gap);
    }
}

static double height_on(const Footing *footing, const Map *map, const SurfacePoint *surface,
                        Vec2 place, double step) {
    const Shape *room = &thing_find_home(map, surface->sector, place)->shape;
    double floor_z = shape_floor_height(room, place);
    double highest = shape_ceiling_height(room, place) - footing->margin - footing->box.size.z;
    double z = 0;
    if (surface->normal.z >= WALL_STEEPNESS) {
        bool is_object = surface->record->table == TABLE_OBJECTS;
        return fmax(fmin((is_object ? surface->at.z : floor_z) + footing->clearance, highest),
                    (is_object ? surface->at.z : floor_z) + fmin(footing->clearance, 0));
    }
    if (surface->normal.z <= -WALL_STEEPNESS) {
        z = surface->at.z - footing->margin - footing->box.size.z;
    } else {
        double grip = CLAMP(footing->contact.z - footing->box.foot.z, 0, footing->box.size.z);
        z = snap(surface->at.z - grip, step);
        /* Furniture that is pushed against a wall must not climb it at once. */
        z = footing->margin == 0 && z - floor_z <= map_player(map)->step ? floor_z : z;
    }
    return footing->keeps_to_floor ? floor_z : fmax(fmin(z, highest), floor_z);
}

Placement footing_rest_on(const Footing *footing, const Space *space, const SurfacePoint *surface,
                          double turn_degrees, double step) {
    bool is_wall = fabs(surface->normal.z) < WALL_STEEPNESS;
    Vec2 normal = vec2_unit(vec3_to_plan(surface->normal));
    if (is_wall && vec2_length(footing->facing) > 0) {
        turn_degrees = degrees_from_radians(
            atan2(vec2_cross(footing->facing, normal), vec2_dot(footing->facing, normal)));
    }
    Vec2 from = vec3_to_plan(footing->box.foot);
    Placement placement = placement_turn(from, placement_round(turn_degrees));
    ThingBox box = thing_box_placed(&footing->box, placement);
    Vec2 at = vec3_to_plan(surface->at);
    Vec2 place = snap_place(&box, at, step);
    if (is_wall) {
        double out = thing_box_reach(&box, normal) + footing->margin;
        place =
            vec2_add(place, vec2_scale(normal, out - vec2_dot(vec2_subtract(place, at), normal)));
    }
    const Map *map = space_map(space);
    box.foot = vec3_from_plan(place, height_on(footing, map, surface, place, step));
    const Cell *cell = space_cell(space, thing_find_home(map, surface->sector, place)->record.id);
    if (cell->solid)
        clear_walls(cell, &box, footing->margin);
    place = vec3_to_plan(box.foot);
    placement = placement_chain(placement, placement_shift(vec2_subtract(place, from)));
    placement.rise = height_on(footing, map, surface, place, step) - footing->box.foot.z;
    return placement;
}
