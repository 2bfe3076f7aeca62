#include "editor/edit/ground/riders.h"

#include "editor/edit/geometry/faces.h"
#include "editor/edit/ground/ground.h"
#include "editor/edit/groups/furniture.h"
#include "editor/edit/records/contents.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/groups.h"
#include "formats/map/shape.h"

/* A thing this little over something stands on it. */
enum { STANDING_GAP = 2 };

typedef struct Rider {
    GPtrArray *records; /* a thing, or a group and its contents */
    Sector *sector;
    Box3 bounds;
    Box2 foot; /* of its lowest parts */
    bool is_fixed;
    double depth; /* of the ground under it */
    int bearer;   /* the rider on the ground that it rests on, which may be itself; or -1 */
} Rider;

static void clear_rider(void *data) {
    Rider *rider = data;
    g_ptr_array_unref(rider->records);
    record_unref(rider->sector);
}

static Box3 thing_bounds(const Record *thing) {
    const Vec3 *at = record_position(thing);
    if (at || !record_shape(thing))
        return at ? (Box3){*at, *at} : BOX3_EMPTY;
    Box2 box = record_bounds(thing);
    Interval heights = shape_heights(record_shape(thing));
    return (Box3){vec3_from_plan(box.low, heights.low), vec3_from_plan(box.high, heights.high)};
}

/* The least under its foot, so that no side of it is left in the air. */
static double depth_under(const Map *map, const Rider *rider) {
    double depth = INFINITY;
    Box3 foot = {vec3_from_plan(rider->foot.low, 0), vec3_from_plan(rider->foot.high, 0)};
    Vec2 middle = vec2_between(rider->foot.low, rider->foot.high, 0.5);
    for (int i = 0; i <= 4; i++) {
        Vec2 place = i < 4 ? vec3_to_plan(box3_corner(foot, i)) : middle;
        const Sector *sector = thing_find_home(map, rider->sector, place);
        if (outline_contains(&sector->shape.outline, place))
            depth = fmin(depth, ground_depth(map, sector, place));
    }
    return isfinite(depth) ? depth : 0;
}

static Rider rider_of(const Map *map, const Sector *sector, const Record *whole) {
    Rider rider = {group_list_contents(map, whole->table == TABLE_GROUPS ? whole->id : NULL),
                   record_ref(sector), BOX3_EMPTY, BOX2_EMPTY, .bearer = -1};
    g_ptr_array_add(rider.records, record_ref(whole));
    for (guint i = 0; i < rider.records->len; i++)
        rider.bounds = box3_union(rider.bounds, thing_bounds(rider.records->pdata[i]));
    for (guint i = 0; i < rider.records->len; i++) {
        Box3 own = thing_bounds(rider.records->pdata[i]);
        if (own.low.z <= rider.bounds.low.z + STANDING_GAP)
            rider.foot = box2_union(rider.foot, box3_to_plan(own));
    }
    Vec2 middle = vec2_between(rider.foot.low, rider.foot.high, 0.5);
    const Cap *ceiling = &sector->shape.ceiling.items[0];
    rider.is_fixed = (whole->table == TABLE_OBJECTS && ((const Object *)whole)->motion) ||
                     (!ceiling->surface.sky &&
                      rider.bounds.high.z > shape_ceiling_height(&sector->shape, middle) - 1);
    rider.depth = depth_under(map, &rider);
    return rider;
}

static int compare_heights(gconstpointer a, gconstpointer b) {
    double rise = ((const Rider *)a)->bounds.low.z - ((const Rider *)b)->bounds.low.z;
    return (rise > 0) - (rise < 0);
}

static int find_bearer(const Map *map, const GArray *riders, int index) {
    const Rider *rider = &g_array_index(riders, Rider, index);
    Vec2 middle = vec2_between(rider->foot.low, rider->foot.high, 0.5);
    const Sector *sector = thing_find_home(map, rider->sector, middle);
    if (rider->is_fixed)
        return -1;
    if (rider->bounds.low.z <= ground_height(map, sector, middle) + STANDING_GAP)
        return index;
    for (int i = index - 1; i >= 0; i--) {
        const Rider *lower = &g_array_index(riders, Rider, i);
        if (box2_meets(box3_to_plan(lower->bounds), (Box2){middle, middle}) &&
            rider->bounds.low.z <= lower->bounds.high.z + STANDING_GAP)
            return lower->bearer;
    }
    return -1;
}

GArray *riders_find(const Map *map, const GPtrArray *sectors) {
    GArray *riders = g_array_new(false, false, sizeof(Rider));
    g_array_set_clear_func(riders, clear_rider);
    g_autoptr(FurnitureFinder) finder = furniture_finder_new(map, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        g_autoptr(GPtrArray) contents = map_list_contents(map, sector->record.id);
        for (guint j = 0; j < contents->len; j++) {
            const Record *thing = contents->pdata[j];
            if (!table_holds_things(thing->table) || record_is_ground(thing))
                continue;
            const Group *furniture = furniture_find(finder, thing);
            const Record *whole = furniture ? &furniture->record : thing;
            if (g_hash_table_add(seen, (gpointer)whole)) {
                Rider rider = rider_of(map, sector, whole);
                g_array_append_val(riders, rider);
            }
        }
    }
    g_array_sort(riders, compare_heights);
    for (int i = 0; i < (int)riders->len; i++)
        g_array_index(riders, Rider, i).bearer = find_bearer(map, riders, i);
    return riders;
}

void edit_carry_riders(Draft *draft, const GArray *riders) {
    const Map *map = draft_map(draft);
    for (guint i = 0; i < riders->len; i++) {
        const Rider *rider = &g_array_index(riders, Rider, i);
        if (rider->bearer < 0)
            continue;
        const Rider *bearer = &g_array_index(riders, Rider, rider->bearer);
        PlacementContext placing = {PLACEMENT_NONE, true, map};
        placing.placement.rise = depth_under(map, bearer) - bearer->depth;
        if (fabs(placing.placement.rise) > TOLERANCE_ON)
            edit_place_members(draft, &placing, rider->records, NULL);
    }
}
