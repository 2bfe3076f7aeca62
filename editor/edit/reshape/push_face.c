#include "editor/edit/reshape/push_face.h"

#include "editor/edit/geometry/faces.h"
#include "editor/edit/geometry/placement.h"
#include "editor/edit/geometry/room_parts.h"
#include "editor/edit/reshape/reshape.h"
#include "formats/base/error.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/solid.h"

#include <glib/gi18n.h>

/* The sine of the angle under which two walls count as in line. */
static const double IN_LINE = 1e-4;

static bool share_room(const Sector *a, const Sector *b) {
    return a->room && g_strcmp0(a->room, b->room) == 0;
}

static bool caps_coincide(const CapList *a, const CapList *b) {
    bool coincide = a->count == b->count;
    for (int i = 0; coincide && i < a->count; i++) {
        coincide = fabs(a->items[i].z - b->items[i].z) <= TOLERANCE_ON &&
                   vec2_distance(a->items[i].slope, b->items[i].slope) <= TOLERANCE_ROUNDING;
    }
    return coincide;
}

GPtrArray *cap_list_sectors(const Map *map, const Sector *sector, FacePart part) {
    GPtrArray *sectors = record_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(sectors, record_ref(sector));
    g_hash_table_add(seen, (gpointer)sector);
    for (guint i = 0; i < sectors->len; i++) {
        for (Wall wall = {sectors->pdata[i], 0}; wall.index < wall.sector->shape.outline.count;
             wall.index++) {
            g_autoptr(GArray) touching = wall_list_touching(map, wall);
            for (guint j = 0; j < touching->len; j++) {
                const Sector *next = g_array_index(touching, Wall, j).sector;
                if (share_room(sector, next) &&
                    caps_coincide(shape_caps(&sector->shape, part),
                                  shape_caps(&next->shape, part)) &&
                    g_hash_table_add(seen, (gpointer)next))
                    g_ptr_array_add(sectors, record_ref(next));
            }
        }
    }
    return sectors;
}

/* Seams run any way, so those between the records are passed over. */
static Vec2 longest_outer_wall(const GPtrArray *records) {
    g_autoptr(Area) area = area_new();
    for (guint i = 0; i < records->len; i++)
        area_add_outline(area, &record_shape(records->pdata[i])->outline);
    area_tidy(area, NULL);
    Vec2 longest = {TOLERANCE_ON, 0};
    for (guint i = 0; i < area->len; i++) {
        AreaEdge edge = g_array_index(area, AreaEdge, i);
        if (vec2_distance(edge.start, edge.end) > vec2_length(longest) + TOLERANCE_ON)
            longest = vec2_subtract(edge.end, edge.start);
    }
    return vec2_unit(longest);
}

static CapSide find_side(const GPtrArray *records, FacePart part, Vec2 outward) {
    CapSide side = {outward, .hinge = INFINITY};
    double farthest = -INFINITY;
    for (guint i = 0; i < records->len; i++) {
        const Shape *shape = record_shape(records->pdata[i]);
        for (int j = 0; j < shape->outline.count; j++) {
            Vec2 point = shape->outline.items[j];
            Vec3 corner =
                vec3_from_plan(point, part == FACE_FLOOR ? shape_floor_height(shape, point)
                                                         : shape_ceiling_height(shape, point));
            double reach = vec2_dot(point, outward);
            side.hinge = fmin(side.hinge, reach);
            if (reach > farthest + TOLERANCE_ON) {
                farthest = reach;
                side.start = side.end = corner;
            } else if (reach >= farthest - TOLERANCE_ON) {
                if (vec2_cross(outward, vec2_subtract(point, vec3_to_plan(side.start))) < 0)
                    side.start = corner;
                if (vec2_cross(outward, vec2_subtract(point, vec3_to_plan(side.end))) > 0)
                    side.end = corner;
            }
        }
    }
    return side;
}

void cap_find_sides(const GPtrArray *records, FacePart part, CapSide sides[CAP_SIDE_COUNT]) {
    Vec2 outward = longest_outer_wall(records);
    for (int i = 0; i < CAP_SIDE_COUNT; i++, outward = vec2_left(outward))
        sides[i] = find_side(records, part, outward);
}

static void add_to_caps(CapList *caps, double z, Vec2 slope) {
    for (int i = 0; i < caps->count; i++) {
        Cap *cap = &caps->items[i];
        cap->z = placement_round(cap->z + z);
        cap->slope = vec2_add(cap->slope, slope);
        /* A slope that is dragged back to level must not keep its rounding. */
        if (vec2_length(cap->slope) < 1e-9)
            cap->slope = (Vec2){0, 0};
    }
}

/* Adds the plane `z` + `slope` . point to each floor or ceiling. */
static void add_plane(Draft *draft, const GPtrArray *records, FacePart part, double z, Vec2 slope) {
    Reshape *reshape = reshape_new(draft);
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        if (record->table == TABLE_SECTORS) {
            Sector *sector = reshape_sector(reshape, map_sector(draft_map(draft), record->id));
            add_to_caps(shape_caps(&sector->shape, part), z, slope);
        } else {
            g_autoptr(Object) object = record_copy(record, NULL);
            add_to_caps(shape_caps(&object->shape, part), z, slope);
            draft_put(draft, object);
        }
    }
    reshape_finish(reshape);
}

void edit_raise_caps(Draft *draft, const GPtrArray *records, FacePart part, double rise) {
    add_plane(draft, records, part, rise, (Vec2){0, 0});
}

void edit_tilt_caps(Draft *draft, const GPtrArray *records, FacePart part, const CapSide *side,
                    double rise) {
    double pitch = rise / (vec2_dot(vec3_to_plan(side->start), side->outward) - side->hinge);
    add_plane(draft, records, part, -pitch * side->hinge, vec2_scale(side->outward, pitch));
}

Vec3 object_face_axis(const Object *object, FaceName face) {
    const Shape *shape = &object->shape;
    if (face.part != FACE_WALL && shape_caps(shape, face.part)->count == 1)
        return (Vec3){0, 0, face.part == FACE_FLOOR ? -1 : 1};
    return vec3_scale(shape_face_plane(shape, shape_face_number(shape, face)).normal, -1);
}

/* Where a corner of a wall goes as it slides along the wall beside it, towards or from `far`. */
static Vec2 slide_corner(Vec2 corner, Vec2 far, Vec2 outward, double distance) {
    Vec2 way = vec2_unit(vec2_subtract(corner, far));
    double pace = vec2_dot(way, outward);
    Vec2 slid = vec2_add(corner, pace > IN_LINE ? vec2_scale(way, distance / pace)
                                                : vec2_scale(outward, distance));
    return (Vec2){placement_round(slid.x), placement_round(slid.y)};
}

bool edit_push_object_face(Draft *draft, const Object *object, FaceName face, double distance,
                           GError **error) {
    g_autoptr(Object) copy = record_copy(object, NULL);
    Vec3 axis = object_face_axis(object, face);
    if (face.part == FACE_WALL) {
        const Outline *was = &object->shape.outline;
        for (int end = 0; end < 2; end++) {
            int corner = (face.index + end) % was->count;
            copy->shape.outline.items[corner] =
                slide_corner(was->items[corner], outline_point(was, corner + (end ? 1 : -1)),
                             vec3_to_plan(axis), distance);
        }
    } else {
        shape_caps(&copy->shape, face.part)->items[face.index].z += distance / axis.z;
    }
    g_autoptr(Solid) solid = solid_new(&copy->shape, NULL, NULL);
    if (!solid)
        return error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("That face can go no further."));
    draft_put(draft, copy);
    return true;
}
