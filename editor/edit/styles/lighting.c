#include "editor/edit/styles/lighting.h"

#include "editor/edit/geometry/faces.h"
#include "formats/map/dependents.h"
#include "formats/map/shape.h"

#define LIGHT_STEM "style-light"

enum {
    LEAST_SPACING = 160,
    MOST_SPACING = 384,
    MOST_ON_GRID = 48,
    WALL_CLEARANCE = 24,
    HIGHEST = 224,
    MOST_RADIUS = 16384
};

typedef struct LightLayout {
    Draft *draft;
    const GPtrArray *room;
    const Light *lamp;
    double spacing;
    GArray *places; /* Vec2s of the lights so far */
} LightLayout;

static bool is_style_light(const Record *record) {
    return record->table == TABLE_LIGHTS && g_str_has_prefix(record->id, LIGHT_STEM "-");
}

static GPtrArray *list_lights(const Map *map, const GPtrArray *room) {
    GPtrArray *lights = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (guint i = 0; i < room->len; i++) {
        g_autoptr(GPtrArray) contents =
            map_list_dependents(map, TABLE_SECTORS, ((const Record *)room->pdata[i])->id);
        for (guint j = 0; j < contents->len; j++)
            if (((const Record *)contents->pdata[j])->table == TABLE_LIGHTS)
                g_ptr_array_add(lights, record_ref(contents->pdata[j]));
    }
    return lights;
}

const Light *room_find_lamp(const Map *map, const GPtrArray *room, bool or_any) {
    g_autoptr(GPtrArray) lights = list_lights(map, room);
    for (guint i = 0; i < lights->len; i++)
        if (is_style_light(lights->pdata[i]))
            return lights->pdata[i];
    return or_any && lights->len > 0 ? lights->pdata[0] : NULL;
}

static const Sector *sector_at(const GPtrArray *room, Vec2 place) {
    for (guint i = 0; i < room->len; i++)
        if (outline_contains(&record_shape(room->pdata[i])->outline, place))
            return room->pdata[i];
    return NULL;
}

/* A light that is close to a wall or a pillar burns a spot on it. */
static bool is_clear_of_walls(const GPtrArray *room, Vec2 place) {
    for (int degrees = 0; degrees < 360; degrees += 45)
        if (!sector_at(room,
                       vec2_add(place, vec2_scale(vec2_from_degrees(degrees), WALL_CLEARANCE))))
            return false;
    return true;
}

/* `reach` is how far it is to the corners of the light's share of the floor. */
static void hang(LightLayout *layout, const Sector *sector, Vec2 place, double reach) {
    double floor_z = shape_floor_height(&sector->shape, place);
    double height = shape_ceiling_height(&sector->shape, place) - floor_z;
    if (height <= 0)
        return;
    g_autofree char *id = draft_new_id(layout->draft, TABLE_LIGHTS, LIGHT_STEM);
    g_autoptr(Light) light = record_new(TABLE_LIGHTS, id);
    light->sector = g_strdup(sector->record.id);
    double rise = floor(fmin(0.55 * height, HIGHEST));
    light->at = vec3_from_plan(place, floor_z + rise);
    /* Lights add up, so each fades out just beyond the next, but not before the floor. */
    light->radius = fmin(round(fmax(1.7 * reach, 2 * rise)), MOST_RADIUS);
    light->colour = layout->lamp->colour;
    light->brightness = layout->lamp->brightness;
    draft_put(layout->draft, light);
    g_array_append_val(layout->places, place);
}

static void hang_on_grid(LightLayout *layout, Box2 bounds) {
    Vec2 size = vec2_subtract(bounds.high, bounds.low);
    int columns = (int)CLAMP(round(size.x / layout->spacing), 1, MOST_ON_GRID);
    int rows = (int)CLAMP(round(size.y / layout->spacing), 1, MOST_ON_GRID);
    Vec2 cell = {size.x / columns, size.y / rows};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            Vec2 place = {round(bounds.low.x + (column + 0.5) * cell.x),
                          round(bounds.low.y + (row + 0.5) * cell.y)};
            const Sector *sector = sector_at(layout->room, place);
            if (sector && is_clear_of_walls(layout->room, place))
                hang(layout, sector, place, vec2_length(cell) / 2);
        }
    }
}

static void hang_if_dark(LightLayout *layout, const Sector *sector, Vec2 place, double reach) {
    for (guint i = 0; i < layout->places->len; i++)
        if (vec2_distance(place, g_array_index(layout->places, Vec2, i)) < 0.75 * layout->spacing)
            return;
    hang(layout, sector, place, reach);
}

/* The grid misses narrow wings and corridors, which are lit down their length. */
static void hang_along(LightLayout *layout, const Sector *sector) {
    const Outline *outline = &sector->shape.outline;
    Vec2 middle = outline_centre(outline), run = {0, 0};
    for (int i = 0; i < outline->count; i++) {
        Vec2 side = vec2_subtract(outline_point(outline, i + 1), outline->items[i]);
        run = vec2_length(side) > vec2_length(run) ? side : run;
    }
    int count = (int)CLAMP(round(vec2_length(run) / layout->spacing), 1, MOST_ON_GRID);
    for (int i = 0; i < count; i++) {
        Vec2 place = vec2_add(middle, vec2_scale(run, (i + 0.5) / count - 0.5));
        if (outline_contains(outline, place))
            hang_if_dark(layout, sector, place,
                         fmax(vec2_length(run) / count, layout->spacing) / 2);
    }
}

void edit_light_room(Draft *draft, const GPtrArray *room, const Light *lamp) {
    g_autoptr(Light) kept = lamp ? record_ref(lamp) : NULL;
    g_autoptr(GPtrArray) lights = list_lights(draft_map(draft), room);
    for (guint i = 0; i < lights->len; i++)
        if (is_style_light(lights->pdata[i]))
            draft_remove_with_dependents(draft, lights->pdata[i]);
    if (!lamp || room->len == 0)
        return;
    Box2 bounds = BOX2_EMPTY;
    double area = 0, height = 0;
    for (guint i = 0; i < room->len; i++) {
        const Shape *shape = record_shape(room->pdata[i]);
        bounds = box2_union(bounds, outline_bounds(&shape->outline));
        area += fabs(outline_area(&shape->outline));
        height = fmax(height, shape_level(shape, FACE_CEILING) - shape_level(shape, FACE_FLOOR));
    }
    double spacing =
        fmax(CLAMP(1.5 * height, LEAST_SPACING, MOST_SPACING), sqrt(area / MOST_ON_GRID));
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(Vec2));
    LightLayout layout = {draft, room, kept, spacing, places};
    if (area > 0)
        hang_on_grid(&layout, bounds);
    for (guint i = 0; area > 0 && i < room->len; i++)
        hang_along(&layout, room->pdata[i]);
}
