#include "editor/kit/build/kit_private.h"

#include "formats/carve/carve.h"

enum { DADO_HEIGHT = 32, CORNICE_HEIGHT = 8, SKY_Z = 512 };

static void paint_wall(Surface *wall, const Style *style, double floor_z, double top_z) {
    Band bands[4];
    int count = 0;
    if (style->dado)
        bands[count++].surface = kit_hang(style->dado, floor_z + DADO_HEIGHT);
    bands[count++] = (Band){kit_hang(style->wall, style->dado ? floor_z + DADO_HEIGHT : 0),
                            floor_z + DADO_HEIGHT};
    if (style->cornice)
        bands[count++] = (Band){kit_hang(style->cornice, top_z), top_z - CORNICE_HEIGHT};
    if (style->above)
        bands[count++] = (Band){stock_surface_borrowed(style->above), top_z};
    Surface whole = bands[0].surface;
    whole.bands = (BandList){count > 1 ? bands + 1 : NULL, count - 1};
    surface_assign(wall, &whole);
}

static Shape room_shape(const Room *room, const Outline *outline) {
    const Style *style = room->style;
    Surface floor = stock_surface_borrowed(style->floor),
            ceiling = stock_surface_borrowed(style->ceiling);
    if (g_str_equal(style->floor, "water"))
        floor.scroll = (Vec2){3, 2};
    Shape shape = shape_new_prism(outline->items, outline->count, room->box.low.z,
                                  ceiling.sky && !floor.sky ? SKY_Z : room->box.high.z);
    surface_assign(&shape.floor.items[0].surface, &floor);
    surface_assign(&shape.ceiling.items[0].surface, &ceiling);
    vault_raise(&shape, room);
    for (int wall = 0; wall < outline->count; wall++) {
        Vec2 middle = vec2_between(outline->items[wall], outline_point(outline, wall + 1), 0.5);
        if (room->hole_style && box2_meets(box3_to_plan(room->hole), (Box2){middle, middle})) {
            paint_wall(&shape.walls.items[wall], room->hole_style, room->box.low.z,
                       room->hole.high.z);
        } else {
            paint_wall(&shape.walls.items[wall], style, room->box.low.z, room->box.high.z);
        }
    }
    return shape;
}

static void add_sector(Kit *kit, const Room *room, Shape shape) {
    kit_end_thing(kit);
    g_autoptr(Sector) sector = kit_new_record(kit, TABLE_SECTORS, room->name);
    shape_clear(&sector->shape);
    sector->shape = shape;
    sector->light = room->style->light;
    sector->room = g_strdup(room->name);
    draft_put(kit->draft, sector);
    g_ptr_array_add(kit->sectors, g_strdup(sector->record.id));
    carve_link_sector(kit->draft, sector->record.id);
}

/* `points` needs room for eight. */
static Outline box_outline(Box3 box, double chamfer, Vec2 *points) {
    Outline outline = {points, 0};
    Vec2 along = {1, 0};
    for (int side = 0; side < 4; side++, along = vec2_left(along)) {
        Vec2 corner = {side == 1 || side == 2 ? box.high.x : box.low.x,
                       side >= 2 ? box.high.y : box.low.y};
        if (chamfer > 0)
            points[outline.count++] = vec2_add(corner, vec2_scale(vec2_left(along), chamfer));
        points[outline.count++] = vec2_add(corner, vec2_scale(along, chamfer));
    }
    return outline;
}

static void add_pieces_round_hole(Kit *kit, const Room *room) {
    Vec2 outer[8], inner[8];
    Outline rings[] = {box_outline(room->box, room->chamfer, outer),
                       box_outline(room->hole, 0, inner)};
    /* A hole against the east side is a bite out of the outline. */
    Vec2 bitten[] = {outer[0], outer[1], inner[1], inner[0],
                     inner[3], inner[2], outer[2], outer[3]};
    bool bites = room->hole.high.x == room->box.high.x;
    g_autoptr(GArray) pieces =
        bites ? carve_outline(&(Outline){bitten, 8}, 1, NULL) : carve_outline(rings, 2, NULL);
    for (guint i = 0; i < pieces->len; i++)
        add_sector(kit, room, room_shape(room, &g_array_index(pieces, Outline, i)));
}

void kit_room(Kit *kit, Room room) {
    if (room.hole.low.x < room.hole.high.x) {
        add_pieces_round_hole(kit, &room);
        if (room.hole_style && g_str_equal(room.style->ceiling, "sky")) {
            g_autofree char *name = g_strconcat(room.name, "-roof", NULL);
            room.hole.low.z = room.hole.high.z;
            Style open_air = *room.hole_style;
            open_air.dado = NULL;
            ROOM(kit, name, &open_air, room.hole);
        }
        return;
    }
    Vec2 points[8];
    Outline outline = box_outline(room.box, room.chamfer, points);
    add_sector(kit, &room, room_shape(&room, &outline));
}

void kit_stairs(Kit *kit, Room room, double yaw, int steps, double rise, const char *risers) {
    Vec3 size = vec3_subtract(room.box.high, room.box.low),
         middle = vec3_between(room.box.low, room.box.high, 0.5);
    Vec2 forward = vec2_from_degrees(yaw);
    double length = forward.x != 0 ? size.x : size.y, width = size.x + size.y - length,
           run = length / steps;
    Stance foot = stance_shift(AT(middle.x, middle.y, room.box.low.z, yaw), -length / 2, 0, 0, 0);
    Surface ceiling = stock_surface_borrowed(room.style->ceiling),
            riser = stock_surface_borrowed(risers);
    for (int i = 0; i < steps; i++) {
        Room step = room;
        step.box =
            stance_box(foot, BOX(i * run, -width / 2, (i + 1) * rise, (i + 1) * run, width / 2, 0));
        step.box.low.z = step.box.high.z;
        step.box.high.z = room.box.high.z;
        Vec2 points[8];
        Outline outline = box_outline(step.box, 0, points);
        Shape shape = room_shape(&step, &outline);
        Surface *front = &shape.walls.items[((int)yaw / 90 + 1) % 4];
        surface_assign(front, &riser);
        if (room.vault.kind == VAULT_NONE) {
            caps_empty(&shape.ceiling);
            caps_add(&shape.ceiling, (Vec3){foot.x, foot.y, room.box.high.z},
                     vec2_scale(forward, rise / run), &ceiling);
        }
        add_sector(kit, &room, shape);
    }
}
