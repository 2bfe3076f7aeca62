#include "editor/edit/reshape/thing_box.h"

#include "editor/edit/geometry/faces.h"
#include "editor/edit/geometry/room_parts.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/groups.h"

/* Adds a group and those in it. Returns false if it holds a sector. */
static bool add_frames(GPtrArray *things, const Map *map, const char *group) {
    g_autoptr(GPtrArray) contents = group_list_contents(map, group);
    if (map_group(map, group))
        g_ptr_array_add(things, record_ref(map_group(map, group)));
    for (guint i = 0; i < contents->len; i++) {
        const Record *record = contents->pdata[i];
        if (record->table == TABLE_SECTORS)
            return false;
        if (record->table == TABLE_GROUPS)
            g_ptr_array_add(things, record_ref(record));
    }
    return true;
}

GPtrArray *selection_list_things(const Selection *selection, const Map *map) {
    GPtrArray *things = record_array_new();
    g_autoptr(Selection) parts = selection_expanded(selection, map);
    for (guint i = 0; i < selection_count(parts); i++)
        if (item_is_thing(selection_item(parts, i)))
            g_ptr_array_add(things, record_ref(item_record(selection_item(parts, i), map)));
    for (guint i = 0; things->len > 0 && i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        if (item.kind == ITEM_GROUP && !add_frames(things, map, item.id))
            g_ptr_array_set_size(things, 0);
    }
    return things;
}

/* Along the longest side of any. */
static Vec2 find_axis(const GPtrArray *things) {
    Vec2 longest = {TOLERANCE_ON, 0};
    for (guint i = 0; i < things->len; i++) {
        const Shape *shape = record_shape(things->pdata[i]);
        for (int j = 0; shape && j < shape->outline.count; j++) {
            Vec2 side =
                vec2_subtract(outline_point(&shape->outline, j + 1), shape->outline.items[j]);
            longest = vec2_length(side) > vec2_length(longest) + TOLERANCE_ON ? side : longest;
        }
    }
    return vec2_unit(longest);
}

static Box3 include(Box3 box, Vec2 axis, Vec2 place, double z) {
    return box3_include(box, (Vec3){vec2_dot(axis, place), vec2_cross(axis, place), z});
}

static ThingBox measure(const GPtrArray *things, Vec2 axis) {
    Box3 solids = BOX3_EMPTY;
    Box3 points = BOX3_EMPTY;
    for (guint i = 0; i < things->len; i++) {
        const Shape *shape = record_shape(things->pdata[i]);
        const Record *record = things->pdata[i];
        const Vec3 *at = table_holds_things(record->table) ? record_position(record) : NULL;
        Interval heights = shape ? shape_heights(shape) : (Interval){0};
        for (int j = 0; shape && j < shape->outline.count; j++)
            solids = include(include(solids, axis, shape->outline.items[j], heights.low), axis,
                             shape->outline.items[j], heights.high);
        if (at)
            points = include(points, axis, vec3_to_plan(*at), at->z);
    }
    Box3 box = box3_is_empty(solids) ? points : solids;
    box = box3_is_empty(box) ? (Box3){0} : box;
    Vec3 middle = vec3_between(box.low, box.high, 0.5);
    Vec2 place = vec2_add(vec2_scale(axis, middle.x), vec2_scale(vec2_left(axis), middle.y));
    return (ThingBox){vec3_from_plan(place, box.low.z), axis, vec3_subtract(box.high, box.low)};
}

ThingBox thing_box_of(const GPtrArray *things) {
    ThingBox square = measure(things, (Vec2){1, 0});
    ThingBox turned = measure(things, find_axis(things));
    /* A round thing is much the same size any way, and is best kept square to the plan. */
    return turned.size.x * turned.size.y < 0.93 * square.size.x * square.size.y ? turned : square;
}

Vec3 thing_box_point(const ThingBox *box, Vec3 share) {
    Vec2 offset = vec2_add(vec2_scale(box->axis, share.x * box->size.x / 2),
                           vec2_scale(vec2_left(box->axis), share.y * box->size.y / 2));
    return vec3_add(box->foot, vec3_from_plan(offset, share.z * box->size.z));
}

double thing_box_reach(const ThingBox *box, Vec2 direction) {
    return (fabs(vec2_dot(box->axis, direction)) * box->size.x +
            fabs(vec2_cross(box->axis, direction)) * box->size.y) /
           2;
}

ThingBox thing_box_placed(const ThingBox *box, Placement placement) {
    Vec2 across = placement_direction(placement, box->axis);
    Vec2 deep = placement_direction(placement, vec2_left(box->axis));
    return (ThingBox){placement_point_in_space(placement, box->foot),
                      vec2_unit(across),
                      {box->size.x * vec2_length(across), box->size.y * vec2_length(deep),
                       box->size.z * placement.height_scale}};
}

Placement thing_box_scaling(const ThingBox *box, Vec3 share, Vec3 factors) {
    Vec3 pivot = thing_box_point(box, share);
    Placement frame = {box->axis, vec2_left(box->axis), vec3_to_plan(pivot), 1, pivot.z};
    Placement scaling = {{factors.x, 0}, {0, factors.y}, {0, 0}, factors.z, 0};
    return placement_chain(placement_chain(placement_invert(frame), scaling), frame);
}
