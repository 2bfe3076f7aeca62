#include "editor/edit/ground/room_ground.h"

#include "editor/document/item.h"
#include "editor/edit/geometry/faces.h"
#include "editor/edit/geometry/room_parts.h"
#include "editor/edit/geometry/wall_segment.h"
#include "editor/edit/ground/ground.h"
#include "formats/map/groups.h"

#include <glib/gi18n.h>

/* Along the lattice. Across a diagonal it is 0.88, and the player slides off slopes over 1. */
#define STEEPEST 0.625

/* Over the player's head. */
enum { SPARE_HEADROOM = 8 };

/* Ground that has been scaled down further than this is left alone, as ordinary objects. */
enum { LEAST_SPACING = 4 };

static void add_exit(RoomGround *ground, Vec2 start, Vec2 end) {
    g_array_append_vals(ground->exits, (Vec2[]){start, end}, 2);
}

static void add_cell(RoomGround *ground, const Cell *cell) {
    const Shape *shape = &cell->sector->shape;
    bool has_hole = false;
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        FacePart part = shape_face_name(shape, opening->face).part;
        has_hole |= part == FACE_FLOOR;
        if (part == FACE_WALL && !opening_is_seam(opening)) {
            WallSegment segment = wall_segment_of_opening(opening);
            add_exit(ground, wall_segment_start(&segment), wall_segment_end(&segment));
        }
    }
    for (int i = 0; has_hole && i < shape->outline.count; i++)
        add_exit(ground, shape->outline.items[i], outline_point(&shape->outline, i + 1));
    if (!has_hole && cell->solid)
        g_ptr_array_add(ground->sectors, record_ref(cell->sector));
}

static Lattice lattice_of(const Group *group) {
    return (Lattice){vec3_to_plan(group->origin), group->x_axis, group->y_axis};
}

static const Group *find_group(const Map *map, const GPtrArray *sectors) {
    for (guint i = 0; i < sectors->len; i++) {
        g_autoptr(GPtrArray) contents =
            map_list_contents(map, ((const Record *)sectors->pdata[i])->id);
        for (guint j = 0; j < contents->len; j++) {
            const Record *record = contents->pdata[j];
            const Group *group = map_group(map, record->group);
            if (!group || !record_is_ground(record))
                continue;
            Lattice lattice = lattice_of(group);
            if (fabs(vec2_cross(lattice.x_step, lattice.y_step)) >= LEAST_SPACING * LEAST_SPACING &&
                lattice_spacing(&lattice) >= LEAST_SPACING)
                return group;
        }
    }
    return NULL;
}

/* A room may have been divided since its ground was painted, so the group may reach outside it. */
static bool is_piece(const RoomGround *ground, const Map *map, const Record *record) {
    return record_is_ground(record) && ground->group &&
           g_strcmp0(record->group, ground->group->record.id) == 0 &&
           g_ptr_array_find(ground->sectors, map_sector(map, record_sector(record)), NULL);
}

RoomGround room_ground_read(const Space *space, const Sector *sector, double cell_size) {
    const Map *map = space_map(space);
    RoomGround ground = {record_array_new(),
                         .lattice = {.x_step = {cell_size, 0}, .y_step = {0, cell_size}},
                         .heights = heightfield_new(),
                         .limits = heightfield_new(),
                         .exits = g_array_new(false, false, sizeof(Vec2)),
                         .headroom = map_player(map)->height + SPARE_HEADROOM};
    g_autoptr(GPtrArray) sectors = item_list_sectors(item_of_room(sector), map);
    for (guint i = 0; i < sectors->len; i++)
        add_cell(&ground, space_cell(space, ((const Record *)sectors->pdata[i])->id));
    const Group *group = find_group(map, ground.sectors);
    if (!group)
        return ground;
    ground.group = record_ref(group);
    ground.lattice = lattice_of(group);
    g_autoptr(GPtrArray) members = group_list_members(map, group->record.id);
    for (guint i = 0; i < members->len; i++)
        if (is_piece(&ground, map, members->pdata[i]))
            heightfield_read_shape(ground.heights, &ground.lattice,
                                   record_shape(members->pdata[i]));
    return ground;
}

void room_ground_clear(RoomGround *ground) {
    g_ptr_array_unref(ground->sectors);
    record_unref(ground->group);
    g_hash_table_unref(ground->heights);
    g_hash_table_unref(ground->limits);
    g_array_unref(ground->exits);
}

double room_ground_most_step(const RoomGround *ground) {
    return STEEPEST * lattice_spacing(&ground->lattice);
}

static LatticePoint cell_round(LatticePoint point, int which) {
    return lattice_corner((LatticePoint){point.x - 1, point.y - 1}, which);
}

static double least_height_round(const RoomGround *ground, LatticePoint point) {
    double least = INFINITY;
    for (guint i = 0; i < 4 * ground->sectors->len; i++) {
        const Shape *shape = record_shape(ground->sectors->pdata[i / 4]);
        Outline part =
            lattice_clip_cell(&ground->lattice, cell_round(point, (int)i % 4), &shape->outline);
        for (int j = 0; j < part.count; j++)
            least = fmin(least, shape_ceiling_height(shape, part.items[j]) -
                                    shape_floor_height(shape, part.items[j]));
        g_free(part.items);
    }
    return least;
}

double room_ground_limit(RoomGround *ground, LatticePoint point) {
    if (heightfield_has(ground->limits, point))
        return heightfield_get(ground->limits, point);
    double height = least_height_round(ground, point);
    double limit = isfinite(height) ? fmax(0, height - ground->headroom) : -1;
    Vec2 place = lattice_place(&ground->lattice, point);
    double spacing = lattice_spacing(&ground->lattice);
    for (guint i = 0; i < ground->exits->len; i += 2) {
        const Vec2 *ends = &g_array_index(ground->exits, Vec2, i);
        double distance = vec2_distance(place, vec2_nearest_on_segment(place, ends[0], ends[1]));
        limit = fmin(limit, STEEPEST * fmax(0, distance - spacing));
    }
    heightfield_set(ground->limits, point, limit);
    return limit;
}

static Group *group_new_for(Draft *draft, const RoomGround *ground) {
    g_autofree char *id = draft_new_id(draft, TABLE_GROUPS, "ground");
    Group *group = record_new(TABLE_GROUPS, id);
    record_set_text(&group->name, _("Ground"));
    record_set_text(&group->record.group, ((const Record *)ground->sectors->pdata[0])->group);
    group->x_axis = ground->lattice.x_step;
    group->y_axis = ground->lattice.y_step;
    return group;
}

/* Returns the surface that the cell had, or NULL. */
static Surface *clear_cell(Draft *draft, const RoomGround *ground, LatticePoint cell) {
    Box2 box = BOX2_EMPTY;
    for (int i = 0; i < 4; i++)
        box = box2_include(box, lattice_place(&ground->lattice, lattice_corner(cell, i)));
    g_autoptr(GPtrArray) objects = map_list_in_box(draft_map(draft), TABLE_OBJECTS, box);
    Surface *surface = NULL;
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = objects->pdata[i];
        LatticePoint own =
            lattice_find_cell(&ground->lattice, outline_centre(&object->shape.outline));
        if (own.x != cell.x || own.y != cell.y ||
            !is_piece(ground, draft_map(draft), &object->record))
            continue;
        if (!surface)
            surface = surface_duplicate(&object->shape.ceiling.items[0].surface);
        draft_remove(draft, TABLE_OBJECTS, object->record.id);
    }
    return surface;
}

static void write_cell(Draft *draft, const RoomGround *ground, const Heightfield *heights,
                       LatticePoint cell, const char *group_id) {
    Surface *painted = clear_cell(draft, ground, cell);
    for (guint i = 0; i < ground->sectors->len; i++) {
        const Sector *sector = ground->sectors->pdata[i];
        Outline part = lattice_clip_cell(&ground->lattice, cell, &sector->shape.outline);
        g_autofree Vec2 *points = part.items;
        if (part.count < 3)
            continue;
        FaceName plane = shape_plane_at(&sector->shape, FACE_FLOOR, outline_centre(&part));
        Cap floor = sector->shape.floor.items[plane.index];
        floor.surface = painted ? *painted : floor.surface;
        Shape shape;
        if (!heightfield_make_shape(heights, &ground->lattice, cell, &(Outline){points, part.count},
                                    &floor, &shape))
            continue;
        g_autofree char *id = draft_new_id(draft, TABLE_OBJECTS, "ground");
        g_autoptr(Object) object = record_new(TABLE_OBJECTS, id);
        object->shape = shape;
        record_set_sector(object, sector->record.id);
        record_set_text(&object->record.group, group_id);
        object->record.part = g_strconcat(GROUND_PART_PREFIX, id, NULL);
        draft_put(draft, object);
    }
    surface_free(painted);
}

void edit_write_ground(Draft *draft, const RoomGround *ground, const Heightfield *changed) {
    g_autoptr(Group) group =
        ground->group ? record_ref(ground->group) : group_new_for(draft, ground);
    g_autoptr(Heightfield) touched = heightfield_new();
    g_autoptr(GArray) points = heightfield_list_points(changed);
    for (guint i = 0; i < 4 * points->len; i++)
        heightfield_set(touched, cell_round(g_array_index(points, LatticePoint, i / 4), (int)i % 4),
                        1);
    g_autoptr(GArray) cells = heightfield_list_points(touched);
    g_autoptr(Heightfield) heights = heightfield_new();
    draft_put(draft, group);
    for (guint i = 0; i < cells->len; i++) {
        LatticePoint cell = g_array_index(cells, LatticePoint, i);
        for (int j = 0; j < 4; j++) {
            LatticePoint corner = lattice_corner(cell, j);
            const Heightfield *source =
                heightfield_has(changed, corner) ? changed : ground->heights;
            heightfield_set(heights, corner, heightfield_get(source, corner));
        }
        write_cell(draft, ground, heights, cell, group->record.id);
    }
    g_autoptr(GPtrArray) members = group_list_members(draft_map(draft), group->record.id);
    if (members->len == 0)
        draft_remove(draft, TABLE_GROUPS, group->record.id);
}
