#include "editor/edit/rooms/recess.h"

#include "editor/edit/geometry/placement.h"
#include "editor/edit/geometry/room_parts.h"
#include "editor/edit/geometry/wall.h"
#include "editor/edit/objects/objects.h"
#include "editor/edit/rooms/area_edit.h"
#include "formats/base/error.h"
#include "formats/carve/shared_face.h"
#include "formats/geometry/tolerance.h"

#include <glib/gi18n.h>

/* The deepest recess that one drag makes. */
enum { RECESS_RANGE = 4096 };

bool recess_is_corridor(const Map *map, const FaceFrame *wall, Box2 box) {
    const PlayerSettings *player = map_player(map);
    return box.low.y <= face_frame_level(wall, FACE_FLOOR, box2_middle(box).x) + player->step &&
           box2_size(box).y >= player->height && box2_size(box).x >= 2 * player->radius;
}

/* Counter-clockwise, behind the wall; or for a negative depth, before it. */
static void find_corners(const FaceFrame *wall, Box2 box, double depth, Vec2 corners[4]) {
    double near = fmin(depth, 0);
    double far = fmax(depth, 0);
    Vec2 places[] = {{box.low.x, near}, {box.high.x, near}, {box.high.x, far}, {box.low.x, far}};
    for (int i = 0; i < 4; i++) {
        Vec3 corner = transform_point(&wall->to_world, (Vec3){places[i].x, 0, -places[i].y});
        corners[i] = (Vec2){placement_round(corner.x), placement_round(corner.y)};
    }
}

/* The sectors that share some of the recess's heights, since other storeys are not in its way. */
static GPtrArray *list_in_the_way(const Map *map, const FaceFrame *wall, Box2 box, double depth) {
    Vec2 corners[4];
    find_corners(wall, box, depth, corners);
    GPtrArray *sectors =
        map_list_in_box(map, TABLE_SECTORS, outline_bounds(&(Outline){corners, 4}));
    for (guint i = sectors->len; i-- > 0;) {
        Interval heights = shape_heights(record_shape(sectors->pdata[i]));
        if (heights.low >= box.high.y - TOLERANCE_ON || heights.high <= box.low.y + TOLERANCE_ON)
            g_ptr_array_remove_index(sectors, i);
    }
    return sectors;
}

/* How far behind `wall` the whole width of the box has reached `other`, if its middle does. */
static double depth_of_wall(const FaceFrame *wall, Box2 box, Wall other) {
    Vec3 start = transform_point(&wall->from_world, vec3_from_plan(wall_start(other), 0));
    Vec3 end = transform_point(&wall->from_world, vec3_from_plan(wall_end(other), 0));
    double middle = box2_middle(box).x;
    if (start.x > middle || end.x <= middle)
        return INFINITY;
    double pitch = (end.z - start.z) / (end.x - start.x);
    double depth = -fmin(start.z + pitch * (fmax(box.low.x, start.x) - start.x),
                         start.z + pitch * (fmin(box.high.x, end.x) - start.x));
    return depth > -TOLERANCE_ON ? depth : INFINITY;
}

double recess_most_depth(const Map *map, const FaceFrame *wall, Box2 box) {
    g_autoptr(GPtrArray) sectors = list_in_the_way(map, wall, box, RECESS_RANGE);
    double most = INFINITY;
    for (guint i = 0; i < sectors->len; i++)
        for (Wall other = {sectors->pdata[i], 0}; other.index < other.sector->shape.outline.count;
             other.index++)
            most = fmin(most, depth_of_wall(wall, box, other));
    return most;
}

static bool covers_opening(const Map *map, const FaceFrame *wall, Box2 box) {
    Vec3 points[] = {face_frame_to_world(wall, box.low),
                     face_frame_to_world(wall, (Vec2){box.high.x, box.low.y}),
                     face_frame_to_world(wall, box.high),
                     face_frame_to_world(wall, (Vec2){box.low.x, box.high.y})};
    return opening_is_taken(map, wall->sector, wall->face, &(Opening){.polygon = {points, 4}});
}

static Sector *model_new(const Map *map, const FaceFrame *wall, Box2 box, bool is_corridor) {
    Vec3 middle = face_frame_to_world(wall, box2_middle(box));
    Sector *model = area_edit_model_new(map, wall->sector, vec3_to_plan(middle));
    Shape *shape = &model->shape;
    surface_assign(&shape->walls.items[0], shape_face_surface(&wall->sector->shape, wall->face));
    shape->floor.items[0].z = box.low.y;
    shape->ceiling.items[0].z = box.high.y;
    g_auto(Surface) lining = surface_copy(surface_at_height(&shape->walls.items[0], middle.z));
    for (int i = 0; i < lining.bands.count; i++)
        surface_clear(&lining.bands.items[i].surface);
    g_free(lining.bands.items);
    lining.bands = (BandList){0};
    if (!is_corridor)
        surface_assign(&shape->floor.items[0].surface, &lining);
    /* A sky under a lintel would look like a hole in the wall. */
    if (!is_corridor || (shape->ceiling.items[0].surface.sky &&
                         box.high.y < face_frame_level(wall, FACE_CEILING, box2_middle(box).x)))
        surface_assign(&shape->ceiling.items[0].surface, &lining);
    return model;
}

/* Links each piece to the wall, since a portal elsewhere on it would keep them shut. */
static void open_mouth(Draft *draft, const FaceFrame *wall, const Selection *made) {
    const Map *map = draft_map(draft);
    const Sector *near = map_sector(map, wall->sector->record.id);
    g_autoptr(Solid) near_solid = solid_new(&near->shape, NULL, NULL);
    for (guint i = 0; i < selection_count(made); i++) {
        const Sector *far = item_record(selection_item(made, i), map);
        g_autoptr(Solid) far_solid = solid_new(&far->shape, NULL, NULL);
        g_autoptr(GArray) shared = far_solid
                                       ? shared_face_list((OpeningSide){&near->shape, near_solid},
                                                          (OpeningSide){&far->shape, far_solid})
                                       : NULL;
        for (guint j = 0; shared && j < shared->len; j++)
            shared_face_link(draft, near, far, &g_array_index(shared, SharedFace, j));
    }
}

Selection *edit_add_recess(Draft *draft, const FaceFrame *wall, Box2 box, double depth,
                           GError **error) {
    const Map *map = draft_map(draft);
    if (covers_opening(map, wall, box)) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("An opening is in the way."));
        return NULL;
    }
    depth = fmin(depth, RECESS_RANGE);
    bool is_corridor = recess_is_corridor(map, wall, box);
    g_autofree char *room =
        is_corridor ? draft_new_room_name(draft, "corridor") : g_strdup(wall->sector->room);
    Vec2 corners[4];
    find_corners(wall, box, depth, corners);
    g_autoptr(Area) area = area_new_inside(&(Outline){corners, 4});
    g_autoptr(Sector) model = model_new(map, wall, box, is_corridor);
    g_autoptr(GPtrArray) in_the_way = list_in_the_way(map, wall, box, depth);
    AreaEdit area_edit = {.effect = AREA_EDIT_SPARES, room, model, .only = in_the_way};
    g_autoptr(Selection) made = selection_new();
    if (!area_tidy(area, error) || !edit_apply_area(draft, area, &area_edit, made, error))
        return NULL;
    open_mouth(draft, wall, made);
    return is_corridor ? selection_new_of((Item){ITEM_ROOM, room, 0}) : g_steal_pointer(&made);
}

Selection *edit_add_ledge(Draft *draft, const FaceFrame *wall, Box2 box, double depth) {
    Vec2 corners[4];
    find_corners(wall, box, -depth, corners);
    const Surface *look =
        surface_at_height(shape_face_surface(&wall->sector->shape, wall->face), box2_middle(box).y);
    g_autoptr(Object) object =
        object_new_in(draft, wall->sector, "ledge",
                      shape_new_prism(corners, 4, box.low.y, box.high.y), look->texture);
    draft_put(draft, object);
    return selection_new_of((Item){ITEM_OBJECT, object->record.id, 0});
}
