#include "formats/export/plan/drawings.h"

#include "formats/map/limits.h"

/* More would be too small to read, so the last takes whatever is left. */
enum { MOST_DRAWINGS = 6 };

/* Rooms that overlap by less than this are only untidy. */
enum { LEAST_OVERLAP = 8 };

/* A storey takes in the rooms whose floors are up to this far under that of its first. */
enum { STOREY_SLACK = 16 };

static double floor_of(const ExportRoom *room) {
    double lowest = INFINITY;
    for (guint i = 0; i < room->cells->len; i++)
        lowest = MIN(lowest, ((const Cell *)room->cells->pdata[i])->solid->bounds.low.z);
    return lowest;
}

typedef struct RoomByFloor {
    const ExportRoom *room;
    double floor;
} RoomByFloor;

static int compare_floors(const void *a, const void *b) {
    const RoomByFloor *first = a, *second = b;
    return (first->floor > second->floor) - (first->floor < second->floor);
}

static Polygon footprint(const Sector *sector) {
    const Outline *outline = &sector->shape.outline;
    Polygon polygon = {g_new(Vec3, outline->count), outline->count};
    for (int i = 0; i < outline->count; i++)
        polygon.points[i] = vec3_from_plan(outline->items[i], 0);
    return polygon;
}

static bool sectors_overlap(const Sector *a, const Sector *b) {
    g_auto(Polygon) shared = footprint(a);
    g_auto(Polygon) other = footprint(b);
    polygon_clip_to(&shared, &other, VEC3_UP);
    return !polygon_is_narrower(&shared, LEAST_OVERLAP);
}

/* Whether the room overlaps a cell with that mark whose floor is no higher than `under`. */
static bool overlaps(const Space *space, const ExportRoom *room, const int *marks, int mark,
                     double under) {
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    for (guint i = 0; i < room->cells->len; i++) {
        const Cell *cell = room->cells->pdata[i];
        g_ptr_array_set_size(found, 0);
        map_find_in_box(space_map(space), TABLE_SECTORS,
                        box2_grow(box3_to_plan(cell->solid->bounds), -LEAST_OVERLAP / 4.0), found);
        for (guint j = 0; j < found->len; j++) {
            const Cell *other = space_cell(space, ((const Record *)found->pdata[j])->id);
            if (marks[other->index] == mark && other->solid->bounds.low.z <= under &&
                sectors_overlap(cell->sector, other->sector))
                return true;
        }
    }
    return false;
}

static void mark_room(const ExportRoom *room, int *marks, int mark) {
    for (guint i = 0; i < room->cells->len; i++)
        marks[((const Cell *)room->cells->pdata[i])->index] = mark;
}

static int *new_marks(const Space *space) {
    gsize size = sizeof(int) * (space_cell_capacity(space) + 1);
    return memset(g_malloc(size), -1, size);
}

/* Where the storey that starts at `first` ends: at the floor of a room that is over one of its own.
 */
static guint find_storey_end(const Space *space, const GArray *ranked, guint first) {
    g_autofree int *marks = new_marks(space);
    const RoomByFloor *rooms = &g_array_index(ranked, RoomByFloor, 0);
    double height = map_player(space_map(space))->height;
    for (guint i = first; i < ranked->len; i++) {
        if (rooms[i].floor - height >= rooms[first].floor &&
            overlaps(space, rooms[i].room, marks, 0, rooms[i].floor - height)) {
            guint end = i;
            while (rooms[end - 1].floor > rooms[i].floor - STOREY_SLACK)
                end--;
            return end;
        }
        mark_room(rooms[i].room, marks, 0);
    }
    return ranked->len;
}

static void add_drawing(PlanDrawings *drawings, int storey, bool is_overlay) {
    PlanDrawing drawing = {g_ptr_array_new(), BOX2_EMPTY, storey, is_overlay, {0, 0}};
    g_array_append_val(drawings->list, drawing);
}

/* On the first of its storey's drawings, from `index` on, where its place is free. */
static void place_room(PlanDrawings *drawings, const Space *space, const ExportRoom *room,
                       guint index) {
    while (index + 1 < MOST_DRAWINGS &&
           overlaps(space, room, drawings->by_cell, (int)index, INFINITY))
        if (++index == drawings->list->len)
            add_drawing(drawings, drawings_get(drawings, index - 1)->storey, true);
    PlanDrawing *drawing = drawings_get(drawings, index);
    g_ptr_array_add(drawing->rooms, (void *)room);
    mark_room(room, drawings->by_cell, (int)index);
    for (guint i = 0; i < room->cells->len; i++)
        drawing->bounds = box2_union(
            drawing->bounds, box3_to_plan(((const Cell *)room->cells->pdata[i])->solid->bounds));
}

PlanDrawings drawings_sort(const Space *space) {
    PlanDrawings drawings = {export_list_rooms(space),
                             g_array_new(false, false, sizeof(PlanDrawing)), new_marks(space)};
    g_autoptr(GArray) ranked = g_array_new(false, false, sizeof(RoomByFloor));
    for (guint i = 0; i < drawings.rooms->len; i++) {
        const ExportRoom *room = &g_array_index(drawings.rooms, ExportRoom, i);
        RoomByFloor entry = {room, floor_of(room)};
        g_array_append_val(ranked, entry);
    }
    g_array_sort(ranked, compare_floors);
    guint next = 0;
    for (int storey = 0; next < ranked->len; storey++) {
        if (drawings.list->len < MOST_DRAWINGS)
            add_drawing(&drawings, storey, false);
        guint end =
            drawings.list->len < MOST_DRAWINGS ? find_storey_end(space, ranked, next) : ranked->len;
        for (guint first = drawings.list->len - 1; next < end; next++)
            place_room(&drawings, space, g_array_index(ranked, RoomByFloor, next).room, first);
    }
    if (drawings.list->len == 0) {
        add_drawing(&drawings, 0, false);
        drawings_get(&drawings, 0)->bounds = (Box2){0};
    }
    return drawings;
}

void drawings_clear(PlanDrawings *drawings) {
    for (guint i = 0; i < drawings->list->len; i++)
        g_ptr_array_unref(drawings_get(drawings, i)->rooms);
    g_array_unref(drawings->list);
    g_array_unref(drawings->rooms);
    g_free(drawings->by_cell);
}
