#include "editor/tools/pick.h"

#include "editor/edit/contents.h"

static GPtrArray *find_near(const Map *map, Table table, Vec2 point, double reach) {
    GPtrArray *found = g_ptr_array_new();
    map_find_in_box(map, table, box2_grow((Box2){point, point}, reach), found);
    return found;
}

/* Of two sectors that share a corner or a wall, the pointer means the one that it is in. */
static double outside_penalty(const Sector *sector, Vec2 point, double reach) {
    return outline_contains(&sector->shape.outline, point) ? 0 : reach / 64;
}

Vec2 opening_badge_place(const Opening *opening, double pixel_size) {
    if (opening->face >= opening->cell->sector->shape.outline.count) {
        return vec3_to_plan(polygon_centre(&opening->polygon));
    }
    Stretch stretch = stretch_of_opening(opening);
    double inset = opening->portal->kind == PORTAL_NORMAL ? 0 : BADGE_RADIUS_PIXELS + 7;
    return vec2_add(stretch_middle(&stretch),
                    vec2_scale(vec2_left(wall_direction(stretch.wall)), inset * pixel_size));
}

Item pick_corner(const Map *map, Vec2 point, double reach, Vec2 *place) {
    g_autoptr(GPtrArray) sectors = find_near(map, TABLE_SECTORS, point, reach);
    Item best = ITEM_NONE;
    double least = reach;
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        const Outline *outline = &sector->shape.outline;
        double penalty = outside_penalty(sector, point, reach);
        for (int corner = 0; corner < outline->count; corner++) {
            double distance = vec2_distance(outline->items[corner], point) + penalty;
            if (distance < least) {
                least = distance;
                best = (Item){ITEM_CORNER, sector->record.id, corner};
                *place = outline->items[corner];
            }
        }
    }
    return best;
}

bool pick_stretch(const Space *space, const Pointer *pointer, double pixels, Stretch *stretch) {
    double reach = pixels * pointer->pixel_size;
    g_autoptr(GPtrArray) sectors = find_near(space_map(space), TABLE_SECTORS, pointer->at, reach);
    g_autoptr(GArray) stretches = g_array_new(false, false, sizeof(Stretch));
    double least = reach;
    bool found = false;
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        double penalty = outside_penalty(sector, pointer->at, reach);
        g_array_set_size(stretches, 0);
        cell_find_stretches(space_cell(space, sector->record.id), stretches);
        for (guint j = 0; j < stretches->len; j++) {
            const Stretch *each = &g_array_index(stretches, Stretch, j);
            Vec2 nearest =
                vec2_nearest_on_segment(pointer->at, stretch_start(each), stretch_end(each));
            double distance = vec2_distance(nearest, pointer->at) + penalty;
            if (distance < least && !opening_is_seam(each->opening)) {
                least = distance;
                *stretch = *each;
                found = true;
            }
        }
    }
    return found;
}

static Item pick_point_record(const Map *map, Table table, const Pointer *pointer) {
    double least = (BADGE_RADIUS_PIXELS + 1) * pointer->pixel_size;
    g_autoptr(GPtrArray) found = find_near(map, table, pointer->at, least);
    Item best = ITEM_NONE;
    for (guint i = 0; i < found->len; i++) {
        const Record *record = found->pdata[i];
        Box2 bounds = record_bounds(record);
        double distance = vec2_distance(vec2_between(bounds.low, bounds.high, 0.5), pointer->at);
        if (distance < least) {
            least = distance;
            best = item_of_record(table, record->id);
        }
    }
    return best;
}

static Item pick_marker(const Space *space, const Pointer *pointer) {
    return pick_point_record(space_map(space), TABLE_MARKERS, pointer);
}

static Item pick_light(const Space *space, const Pointer *pointer) {
    return pick_point_record(space_map(space), TABLE_LIGHTS, pointer);
}

static Item pick_any_corner(const Space *space, const Pointer *pointer) {
    Vec2 place;
    return pick_corner(space_map(space), pointer->at, PICK_REACH_PIXELS * pointer->pixel_size,
                       &place);
}

static Item pick_portal(const Space *space, const Pointer *pointer) {
    double least = BADGE_RADIUS_PIXELS * pointer->pixel_size;
    g_autoptr(GPtrArray) sectors = find_near(space_map(space), TABLE_SECTORS, pointer->at, least);
    Item best = ITEM_NONE;
    for (guint i = 0; i < sectors->len; i++) {
        const Cell *cell = space_cell(space, ((const Record *)sectors->pdata[i])->id);
        for (int j = 0; j < cell->opening_count; j++) {
            const Opening *opening = cell->openings[j];
            double distance =
                vec2_distance(opening_badge_place(opening, pointer->pixel_size), pointer->at);
            if (distance < least && !opening_is_seam(opening)) {
                least = distance;
                best = (Item){ITEM_PORTAL, opening->portal->record.id, 0};
            }
        }
    }
    return best;
}

static Item pick_wall(const Space *space, const Pointer *pointer) {
    Stretch stretch;
    return pick_stretch(space, pointer, PICK_REACH_PIXELS - 2, &stretch)
               ? (Item){ITEM_WALL, stretch.wall.sector->record.id, stretch.wall.index}
               : ITEM_NONE;
}

static Item pick_object(const Space *space, const Pointer *pointer) {
    g_autoptr(GPtrArray) objects = find_near(space_map(space), TABLE_OBJECTS, pointer->at, 0);
    Item best = ITEM_NONE;
    double least = INFINITY;
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = objects->pdata[i];
        double area = fabs(outline_area(&object->shape.outline));
        if (area < least && outline_contains(&object->shape.outline, pointer->at)) {
            least = area;
            best = (Item){ITEM_OBJECT, object->record.id, 0};
        }
    }
    return best;
}

static Item pick_sector(const Space *space, const Pointer *pointer) {
    const Sector *sector = sector_under_point(space_map(space), pointer->at);
    return sector ? (Item){ITEM_SECTOR, sector->record.id, 0} : ITEM_NONE;
}

Item pick_item(const Space *space, const Pointer *pointer) {
    static Item (*const PICKERS[])(const Space *, const Pointer *) = {
        pick_marker, pick_light, pick_any_corner, pick_portal, pick_wall, pick_object, pick_sector,
    };
    Item item = ITEM_NONE;
    for (gsize i = 0; i < G_N_ELEMENTS(PICKERS) && item.kind == ITEM_MAP; i++) {
        item = PICKERS[i](space, pointer);
    }
    return item;
}

Vec2 snap_pointer(const ToolContext *context) {
    const Pointer *pointer = &context->pointer;
    Vec2 place = grid_snap(&context->grid, pointer->at);
    if (!context->grid.snaps) {
        return place;
    }
    Item corner = pick_corner(document_map(context->document), pointer->at,
                              PICK_REACH_PIXELS * pointer->pixel_size, &place);
    Stretch stretch;
    if (corner.kind == ITEM_MAP &&
        pick_stretch(document_space(context->document), pointer, PICK_REACH_PIXELS, &stretch) &&
        !wall_holds(stretch.wall, place)) {
        return wall_nearest_point(stretch.wall, place);
    }
    return place;
}
