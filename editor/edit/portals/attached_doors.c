#include "editor/edit/portals/attached_doors.h"

#include "editor/edit/geometry/doorway.h"
#include "editor/edit/records/contents.h"
#include "formats/geometry/tolerance.h"

typedef struct AttachedDoor {
    Object *door; /* these two as they were */
    Portal *link;
    Vec3 normal;
    double width, from_jamb;
} AttachedDoor;

static void attached_door_clear(gpointer data) {
    record_unref(((AttachedDoor *)data)->door);
    record_unref(((AttachedDoor *)data)->link);
}

GArray *attached_doors_new(void) {
    GArray *doors = g_array_new(false, false, sizeof(AttachedDoor));
    g_array_set_clear_func(doors, attached_door_clear);
    return doors;
}

static void note_door(GArray *doors, const Map *map, const Portal *link, const Object *door) {
    Vec3 place = vec3_from_plan(thing_place(&door->record), 0);
    g_auto(Doorway) doorway = doorway_find(map, link, place, true);
    if (doorway.pairs) {
        Interval width = doorway_width(&doorway);
        AttachedDoor hung = {record_ref(door), record_ref(link), doorway.frame.to_world.z,
                             width.high - width.low,
                             face_frame_from_world(&doorway.frame, place).x - width.low};
        g_array_append_val(doors, hung);
    }
}

void attached_doors_note(GArray *doors, const Map *map, const Portal *link) {
    Wall from = wall_of_end(map, &link->from);
    Wall to = wall_of_end(map, &link->to);
    if (!from.sector || !to.sector)
        return;
    Box2 box = box2_include((Box2){wall_start(from), wall_start(from)}, wall_end(from));
    g_autoptr(GPtrArray) objects = map_list_in_box(map, TABLE_OBJECTS, box);
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = objects->pdata[i];
        Vec2 place = thing_place(&object->record);
        if (object->motion && wall_holds(from, place) && wall_holds(to, place) &&
            (g_strcmp0(object->sector, link->from.sector) == 0 ||
             g_strcmp0(object->sector, link->to.sector) == 0))
            note_door(doors, map, link, object);
    }
}

static void follow_doorway(const AttachedDoor *hung, Draft *draft) {
    const Map *map = draft_map(draft);
    g_auto(Doorway) doorway =
        doorway_find(map, map_portal(map, hung->link->record.id),
                     vec3_from_plan(thing_place(&hung->door->record), 0), true);
    if (!doorway.pairs || vec3_distance(doorway.frame.to_world.z, hung->normal) > 1e-4)
        return;
    Interval width = doorway_width(&doorway);
    const Record *door = map_get(map, TABLE_OBJECTS, hung->door->record.id);
    Vec3 place = face_frame_to_world(&doorway.frame, (Vec2){width.low + hung->from_jamb, 0});
    Vec2 shift = vec2_subtract(vec3_to_plan(place), thing_place(door));
    if (fabs(width.high - width.low - hung->width) <= TOLERANCE_ON &&
        vec2_length(shift) > TOLERANCE_ON)
        edit_move_thing(draft, door, shift);
}

void attached_doors_follow(const GArray *doors, Draft *draft) {
    for (guint i = 0; i < doors->len; i++)
        follow_doorway(&g_array_index(doors, AttachedDoor, i), draft);
}
