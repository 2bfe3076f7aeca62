#include "editor/edit/reshape/snap_edges.h"

#include "formats/geometry/tolerance.h"
#include "formats/map/shape.h"

/* How far from a wall others are looked for. */
enum { WALL_SNAP_RANGE = 384 };

static void add_level_edge(GArray *edges, const Shape *shape, FacePart part, Vec2 start, Vec2 end) {
    double (*height)(const Shape *, Vec2) =
        part == FACE_FLOOR ? shape_floor_height : shape_ceiling_height;
    SnapEdge edge = {vec3_from_plan(start, height(shape, start)),
                     vec3_from_plan(end, height(shape, end))};
    if (fabs(edge.start.z - edge.end.z) <= TOLERANCE_ON)
        g_array_append_val(edges, edge);
}

static void add_neighbours(GArray *edges, const Map *map, const Sector *sector, GHashTable *own) {
    for (Wall wall = {sector, 0}; wall.index < sector->shape.outline.count; wall.index++) {
        g_autoptr(GArray) touching = wall_list_touching(map, wall);
        for (guint i = 0; i < touching->len; i++) {
            Wall other = g_array_index(touching, Wall, i);
            if (g_hash_table_contains(own, other.sector->record.id))
                continue;
            Vec2 start = wall_nearest_point(wall, wall_start(other));
            Vec2 end = wall_nearest_point(wall, wall_end(other));
            add_level_edge(edges, &other.sector->shape, FACE_FLOOR, start, end);
            add_level_edge(edges, &other.sector->shape, FACE_CEILING, start, end);
        }
    }
}

static void add_fellow_objects(GArray *edges, const Map *map, const Record *thing,
                               GHashTable *own) {
    g_autoptr(GPtrArray) contents = map_list_contents(map, record_sector(thing));
    for (guint i = 0; i < contents->len; i++) {
        const Record *other = contents->pdata[i];
        const Shape *shape = record_shape(other);
        if (shape && shape->ceiling.count == 1 && !g_hash_table_contains(own, other->id))
            add_level_edge(edges, shape, FACE_CEILING, outline_point(&shape->outline, 0),
                           outline_point(&shape->outline, 1));
    }
    const Shape *room = &map_sector(map, record_sector(thing))->shape;
    Box2 bounds = record_bounds(thing);
    add_level_edge(edges, room, FACE_FLOOR, bounds.low, bounds.high);
    add_level_edge(edges, room, FACE_CEILING, bounds.low, bounds.high);
}

GArray *snap_edges_of_heights(const Map *map, const GPtrArray *records) {
    GArray *edges = g_array_new(false, false, sizeof(SnapEdge));
    g_autoptr(GHashTable) own = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) homes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < records->len; i++)
        g_hash_table_add(own, ((const Record *)records->pdata[i])->id);
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        if (record->table == TABLE_SECTORS)
            add_neighbours(edges, map, (const Sector *)record, own);
        else if (map_sector(map, record_sector(record)) &&
                 g_hash_table_add(homes, (gpointer)record_sector(record)))
            add_fellow_objects(edges, map, record, own);
    }
    return edges;
}

GArray *snap_edges_of_walls(const Map *map, Wall wall) {
    GArray *edges = g_array_new(false, false, sizeof(SnapEdge));
    Box2 box = box2_include((Box2){wall_start(wall), wall_start(wall)}, wall_end(wall));
    g_autoptr(GPtrArray) sectors =
        map_list_in_box(map, TABLE_SECTORS, box2_grow(box, WALL_SNAP_RANGE));
    Vec2 along = wall_direction(wall);
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        for (Wall other = {sector, 0}; other.index < sector->shape.outline.count; other.index++) {
            Vec2 start = wall_start(other);
            Vec2 end = wall_end(other);
            if (fabs(vec2_cross(along, vec2_subtract(end, start))) <= TOLERANCE_ON &&
                fabs(vec2_cross(along, vec2_subtract(start, wall_start(wall)))) > TOLERANCE_ON) {
                SnapEdge edge = {vec3_from_plan(start, shape_floor_height(&sector->shape, start)),
                                 vec3_from_plan(end, shape_floor_height(&sector->shape, end))};
                g_array_append_val(edges, edge);
            }
        }
    }
    return edges;
}
