#include "editor/edit/records/markers.h"

#include "editor/edit/ground/ground.h"
#include "formats/map/shape.h"

/* Any higher, and a new light would leave the floor of a tall room dark. */
enum { HIGHEST_NEW_LIGHT = 128 };

static double roomiest_yaw(const Sector *sector, Vec2 place) {
    Box2 bounds = record_bounds(sector);
    double room[] = {bounds.high.x - place.x, bounds.high.y - place.y, place.x - bounds.low.x,
                     place.y - bounds.low.y};
    int best = 0;
    for (int i = 1; i < 4; i++)
        best = room[i] > room[best] + 1 ? i : best;
    return 90.0 * best;
}

const char *edit_add_marker(Draft *draft, const Sector *sector, Vec2 place, const char *stem) {
    g_autofree char *id = draft_new_id(draft, TABLE_MARKERS, stem);
    g_autoptr(Marker) marker = record_new(TABLE_MARKERS, id);
    marker->sector = g_strdup(sector->record.id);
    marker->at = vec3_from_plan(place, ground_height(draft_map(draft), sector, place));
    marker->yaw = roomiest_yaw(sector, place);
    draft_put(draft, marker);
    return marker->record.id;
}

void edit_ensure_start(Draft *draft, const Sector *sector) {
    if (map_marker(draft_map(draft), map_start(draft_map(draft))))
        return;
    Vec2 middle = outline_centre(&sector->shape.outline);
    Vec2 whole = {round(middle.x), round(middle.y)};
    Vec2 place = outline_contains(&sector->shape.outline, whole) ? whole : middle;
    draft_set_start(draft, edit_add_marker(draft, sector, place, "start"));
}

Light *light_new_in(Draft *draft, const Sector *sector, Vec2 place) {
    g_autofree char *id = draft_new_id(draft, TABLE_LIGHTS, "light");
    Light *light = record_new(TABLE_LIGHTS, id);
    double floor_z = ground_height(draft_map(draft), sector, place);
    double height = shape_ceiling_height(&sector->shape, place) - floor_z;
    light->sector = g_strdup(sector->record.id);
    light->at = vec3_from_plan(place, floor_z + fmin(0.75 * height, HIGHEST_NEW_LIGHT));
    return light;
}
