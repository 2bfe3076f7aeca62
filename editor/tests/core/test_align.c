/* Fit, Align and flooding, judged by the texels that the format's mapping gives. */
#include "editor/edit/objects/objects.h"
#include "editor/edit/records/lighting.h"
#include "editor/edit/rooms/stairs.h"
#include "editor/edit/textures/align.h"
#include "editor/edit/textures/align_commands.h"
#include "editor/edit/textures/paint.h"
#include "editor/kit/textures/stock.h"
#include "editor/tests/support/workbench.h"

#define BRICK "{'texture':'brick','scale':[-0.7,1.3],'offset':[5,9]}"
#define LEVEL "'floor':[{'z':0}],'ceiling':[{'z':100}]"

/* A room of 300 by 100 in two pieces, whose north walls and floors are brick. */
static const char CUT_ROOM[] =
    "'sectors':{"
    "'west':{'room':'hall','outline':[[10,0],[130,0],[130,100],[10,100]],'ceiling':[{'z':100}],"
    "'floor':[{'z':0,'texture':'brick'}],'walls':[{},{}," BRICK "," BRICK "]},"
    "'east':{'room':'hall','outline':[[130,0],[310,0],[310,100],[130,100]],'ceiling':[{'z':100}],"
    "'floor':[{'z':0,'texture':'brick'}],'walls':[{},{'texture':'brick'},{'texture':'brick'},{}]}},"
    "'portals':{'seam':{'kind':'normal','from':{'sector':'west','face':'wall:1'},"
    "'to':{'sector':'east','face':'wall:3'}}}";

static Workbench *bench_new(const char *members) {
    Map *map = fixture_map(members);
    stock_embed(map);
    return workbench_new(map);
}

static Vec2 size_of(const Workbench *bench, const char *texture) {
    g_autofree char *copy = g_strdup(texture);
    Vec2 size;
    g_assert_true(surface_picture_size(bench->map, &(Surface){.texture = copy}, &size));
    return size;
}

/* In repeats of the picture. */
static Vec2 place_in(const Workbench *bench, const Surface *banded, FacePart part, Vec3 normal,
                     Vec3 point) {
    const Surface *surface = surface_at_height(banded, point.z);
    TexelMapping mapping = surface_texel_mapping(surface, part, normal);
    Vec2 size = size_of(bench, surface->texture);
    return (Vec2){(vec3_dot(mapping.across, point) + mapping.offset.x) / size.x,
                  (vec3_dot(mapping.down, point) + mapping.offset.y) / size.y};
}

static const Record *owner_named(const Workbench *bench, const char *id) {
    const Record *sector = map_get(bench->map, TABLE_SECTORS, id);
    return sector ? sector : map_get(bench->map, TABLE_OBJECTS, id);
}

static Vec2 place_on(const Workbench *bench, const char *id, int face, Vec3 point) {
    const Record *owner = owner_named(bench, id);
    const Shape *shape = record_shape(owner);
    Vec3 normal =
        vec3_scale(shape_face_plane(shape, face).normal, owner->table == TABLE_OBJECTS ? -1 : 1);
    return place_in(bench, shape_face_surface(shape, face), shape_face_name(shape, face).part,
                    normal, point);
}

static void assert_same_texel(Vec2 a, Vec2 b) {
    g_assert_cmpfloat_with_epsilon(remainder(a.x - b.x, 1), 0, 1e-4);
    g_assert_cmpfloat_with_epsilon(remainder(a.y - b.y, 1), 0, 1e-4);
}

/* The top left and bottom right of a face hold that many repeats between them. */
static void assert_covers(Vec2 first, Vec2 last, double across, double down) {
    assert_same_texel(first, (Vec2){0, 0});
    g_assert_cmpfloat_with_epsilon(last.x - first.x, across, 1e-4);
    g_assert_cmpfloat_with_epsilon(last.y - first.y, down, 1e-4);
}

static void commit(Workbench *bench, Draft *draft) {
    g_autoptr(GError) error = NULL;
    document_commit(bench->document, draft, "Edit", NULL, &error);
    g_assert_no_error(error);
}

static const Facet *facet_at(const Workbench *bench, FacetCache *cache, const char *id, int face,
                             Vec3 point) {
    const Record *owner = owner_named(bench, id);
    return facet_cache_find(cache, owner, owner, shape_face_name(record_shape(owner), face),
                            &point);
}

static void command_at(Workbench *bench, AlignCommand command, const char *id, int face, Vec3 point,
                       Vec3 up) {
    g_autoptr(Draft) draft = document_draft(bench->document);
    g_autoptr(FacetCache) cache = facet_cache_new(bench->map);
    g_autoptr(GArray) targets = g_array_new(false, false, sizeof(AlignTarget));
    AlignTarget target = {facet_at(bench, cache, id, face, point), .up = up};
    target.right = vec3_cross(up, target.facet->normal);
    g_array_append_val(targets, target);
    g_assert_true(
        edit_align_targets(draft, cache, targets, command, document_filter(bench->document), NULL));
    commit(bench, draft);
}

static bool command_on(Workbench *bench, AlignCommand command, Item item) {
    g_autoptr(Draft) draft = document_draft(bench->document);
    g_autoptr(FacetCache) cache = facet_cache_new(bench->map);
    g_autoptr(GArray) targets = g_array_new(false, false, sizeof(AlignTarget));
    g_autoptr(Selection) items = selection_new_of(item);
    align_targets_add_selection(targets, cache, items, command);
    bool is_done =
        edit_align_targets(draft, cache, targets, command, document_filter(bench->document), NULL);
    commit(bench, draft);
    return is_done;
}

static void test_fit_takes_a_cut_wall_as_one(void) {
    g_autoptr(Workbench) bench = bench_new(CUT_ROOM);
    Vec3 first = {10, 100, 100};
    Vec3 last = {310, 100, 0};
    g_assert_true(command_on(bench, ALIGN_FIT, (Item){ITEM_WALL, "west", 2}));
    assert_covers(place_on(bench, "west", 2, first), place_on(bench, "east", 2, last), 1, 1);
    g_assert_cmpfloat(map_sector(bench->map, "west")->shape.walls.items[3].scale.x, ==, -0.7);

    command_on(bench, ALIGN_FIT_TILES, (Item){ITEM_WALL, "east", 2});
    Vec2 size = vec2_scale(size_of(bench, "brick"), stock_find("brick")->units_a_texel);
    assert_covers(place_on(bench, "west", 2, first), place_on(bench, "east", 2, last),
                  round(300 / size.x), round(100 / size.y));

    command_on(bench, ALIGN_FIT, (Item){ITEM_ROOM, "hall", 0});
    assert_covers(place_on(bench, "west", 4, (Vec3){10, 100, 0}),
                  place_on(bench, "east", 4, (Vec3){310, 0, 0}), 1, 1);
    g_assert_false(command_on(bench, ALIGN_FIT, (Item){ITEM_WALL, "west", 0}));
}

static void test_fit_keeps_to_a_band_and_a_riser(void) {
    g_autoptr(Workbench) bench =
        bench_new("'sectors':{'a':{'outline':[[0,0],[90,0],[90,70],[0,70]]," LEVEL ",'walls':[{},"
                  "{'texture':'brick'},{'texture':'brick','bands':[{'above':30,'texture':'brick'},"
                  "{'above':55,'texture':'brick'}]},{}]},"
                  "'b':{'outline':[[90,0],[190,0],[190,70],[90,70]],'floor':[{'z':20}],'ceiling':[{"
                  "'z':80}]}},"
                  "'portals':{'p':{'kind':'normal','from':{'sector':'a','face':'wall:1'},"
                  "'to':{'sector':'b','face':'wall:3'}}}");
    command_at(bench, ALIGN_FIT, "a", 2, (Vec3){40, 70, 40}, VEC3_UP);
    assert_covers(place_on(bench, "a", 2, (Vec3){0, 70, 55 - 1e-9}),
                  place_on(bench, "a", 2, (Vec3){90, 70, 30}), 1, 1);
    g_assert_cmpfloat(map_sector(bench->map, "a")->shape.walls.items[2].scale.y, ==, 1);
    command_at(bench, ALIGN_FIT, "a", 1, (Vec3){90, 30, 10}, VEC3_UP);
    assert_covers(place_on(bench, "a", 1, (Vec3){90, 70, 20}),
                  place_on(bench, "a", 1, (Vec3){90, 0, 0}), 1, 1);
}

static void test_fit_reads_from_both_sides_of_a_veil(void) {
    g_autoptr(Workbench) bench =
        bench_new("'sectors':{'a':{'outline':[[0,7],[90,7],[90,77],[0,77]]," LEVEL "},"
                  "'b':{'outline':[[90,17],[190,17],[190,57],[90,57]],'floor':[{'z':20}],"
                  "'ceiling':[{'z':80}]}},"
                  "'portals':{'p':{'kind':'normal','from':{'sector':'a','face':'wall:1'},"
                  "'to':{'sector':'b','face':'wall:3'},'veil':{'texture':'bars'}}}");
    command_on(bench, ALIGN_FIT, (Item){ITEM_PORTAL, "p", 0});
    const Portal *portal = map_portal(bench->map, "p");
    Vec3 west = {-1, 0, 0};
    Vec3 east = {1, 0, 0};
    assert_covers(place_in(bench, portal->veil, FACE_WALL, west, (Vec3){90, 57, 80}),
                  place_in(bench, portal->veil, FACE_WALL, west, (Vec3){90, 17, 20}), 1, 1);
    assert_covers(place_in(bench, portal->back_veil, FACE_WALL, east, (Vec3){90, 17, 80}),
                  place_in(bench, portal->back_veil, FACE_WALL, east, (Vec3){90, 57, 20}), 1, 1);
}

static void test_fit_on_slopes_ceilings_and_objects(void) {
    g_autoptr(Workbench) bench = bench_new(
        "'sectors':{'a':{'outline':[[0,0],[90,0],[90,70],[0,70]],"
        "'floor':[{'z':0,'slope':[0.6,0],'texture':'brick'}],"
        "'ceiling':[{'z':200,'texture':'brick'}]}},"
        "'objects':{'table':{'sector':'a','outline':[[30,10],[70,40],[55,60],[15,30]],"
        "'floor':[{'z':60}],'ceiling':[{'z':90,'texture':'brick'}],'walls':[" BRICK ",{},{},{}]}}");
    Vec3 north = {0, 1, 0};
    command_at(bench, ALIGN_FIT, "a", 4, (Vec3){10, 10, 6}, north);
    assert_covers(place_on(bench, "a", 4, (Vec3){90, 70, 54}),
                  place_on(bench, "a", 4, (Vec3){0, 0, 0}), 1, 1);
    g_assert_cmpfloat(map_sector(bench->map, "a")->shape.floor.items[0].surface.turn, ==, -90);
    /* Seen from below with north at the top, east is on the left. */
    command_at(bench, ALIGN_FIT, "a", 5, (Vec3){10, 10, 200}, north);
    assert_covers(place_on(bench, "a", 5, (Vec3){90, 70, 200}),
                  place_on(bench, "a", 5, (Vec3){0, 0, 200}), 1, 1);
    command_at(bench, ALIGN_FIT, "table", 5, (Vec3){40, 30, 90}, north);
    assert_covers(place_on(bench, "table", 5, (Vec3){15, 30, 90}),
                  place_on(bench, "table", 5, (Vec3){70, 40, 90}), 1, 1);
    command_at(bench, ALIGN_FIT, "table", 0, (Vec3){50, 25, 70}, VEC3_UP);
    assert_covers(place_on(bench, "table", 0, (Vec3){30, 10, 90}),
                  place_on(bench, "table", 0, (Vec3){70, 40, 60}), 1, 1);
}

/* Of the corners at which two solid walls meet, returns how many the picture breaks at. */
static int count_breaks(const Workbench *bench, const char *texture, int corner_count) {
    g_autoptr(GPtrArray) owners = map_list(bench->map, TABLE_SECTORS);
    g_ptr_array_extend_and_steal(owners, map_list(bench->map, TABLE_OBJECTS));
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(Vec2[2]));
    for (guint i = 0; i < owners->len; i++) {
        const Record *owner = owners->pdata[i];
        const Shape *shape = record_shape(owner);
        for (int wall = 0; wall < shape->outline.count; wall++) {
            g_autoptr(GArray) parts =
                owner->table == TABLE_SECTORS
                    ? cell_solid_parts(space_cell(document_space(bench->document), owner->id), wall)
                    : NULL;
            if ((parts && parts->len == 0) ||
                g_strcmp0(shape->walls.items[wall].texture, texture) != 0)
                continue;
            for (int end = 0; end < 2; end++) {
                Vec2 corner = outline_point(&shape->outline, wall + end);
                Vec2 pair[] = {corner, place_on(bench, owner->id, wall, vec3_from_plan(corner, 9))};
                g_array_append_vals(ends, pair, 1);
            }
        }
    }
    int breaks = 0;
    Vec2(*pairs)[2] = (void *)ends->data;
    for (guint i = 0; i < ends->len; i++) {
        for (guint j = 0; j < i; j++) {
            if (vec2_distance(pairs[i][0], pairs[j][0]) > 0.01)
                continue;
            Vec2 gap = vec2_subtract(pairs[i][1], pairs[j][1]);
            breaks += fabs(remainder(gap.x, 1)) + fabs(remainder(gap.y, 1)) > 1e-4;
            corner_count--;
        }
    }
    g_assert_cmpint(corner_count, <=, 0);
    return breaks;
}

static void test_align_runs_round_corners(void) {
    g_autoptr(Workbench) bench = bench_new(CUT_ROOM);
    Vec3 point = {10, 40, 30};
    Vec2 before = place_on(bench, "west", 3, point);
    g_assert_cmpint(count_breaks(bench, "brick", 3), ==, 3);
    command_at(bench, ALIGN_RUN_ON, "west", 3, point, VEC3_UP);
    g_assert_cmpint(count_breaks(bench, "brick", 3), ==, 0);
    assert_same_texel(place_on(bench, "west", 3, point), before);
}

static void test_align_runs_through_a_non_euclidean_portal(void) {
    g_autoptr(Workbench) bench = bench_new(
        "'sectors':{'a':{'outline':[[0,0],[90,0],[90,70],[0,70]],'ceiling':[{'z':100}],"
        "'floor':[{'z':0,'texture':'brick','turn':20}],'walls':[{},{}," BRICK ",{}]},"
        "'b':{'outline':[[500,3],[640,3],[640,203],[500,203]],'ceiling':[{'z':211}],"
        "'floor':[{'z':11,'texture':'brick'}],'walls':[{},{},{},{'texture':'brick'}]}},"
        "'portals':{'p':{'kind':'non-euclidean','scale':2,'from':{'sector':'a','face':'wall:1'},"
        "'to':{'sector':'b','face':'wall:0'}}}");
    Transform across = space_passage(document_space(bench->document), "p")->forward->transform;
    Vec3 beyond = {120, 70, 37};
    command_at(bench, ALIGN_RUN_ON, "a", 2, (Vec3){40, 70, 40}, VEC3_UP);
    assert_same_texel(place_on(bench, "a", 2, beyond),
                      place_on(bench, "b", 3, transform_point(&across, beyond)));
    beyond = (Vec3){133, 21, 0};
    command_at(bench, ALIGN_RUN_ON, "a", 4, (Vec3){40, 40, 0}, (Vec3){0, 1, 0});
    assert_same_texel(place_on(bench, "a", 4, beyond),
                      place_on(bench, "b", 4, transform_point(&across, beyond)));
}

static void test_curves_are_drawn_and_painted_aligned(void) {
    g_autoptr(Workbench) bench = bench_new("'sectors':{}");
    workbench_sketch(bench, "circle", 0, (Vec2){0, 0}, (Vec2){320, 0});
    const Sector *sector = workbench_sector_at(bench, 0, 0);
    g_autofree char *texture = g_strdup(sector->shape.walls.items[0].texture);
    g_assert_cmpint(count_breaks(bench, texture, 16), ==, 0);
    workbench_sketch(bench, "circle", 3, (Vec2){64, 32}, (Vec2){112, 32});
    g_assert_cmpint(count_breaks(bench, texture, 32), ==, 0);

    g_autoptr(Draft) draft = document_draft(bench->document);
    sector = workbench_sector_at(bench, -160, 0);
    g_autoptr(Selection) items = selection_new_of(item_of_room(sector));
    ObjectOptions cylinder = {FORM_CYLINDER, {-200, -40}, {-120, 40}, .height = 64, .sides = 12};
    g_autofree char *id = edit_add_object(draft, sector, cylinder, NULL);
    selection_add(items, (Item){ITEM_OBJECT, id, 0});
    edit_paint(draft, items, FACE_WALL, "damask-green");
    commit(bench, draft);
    g_assert_cmpint(count_breaks(bench, "damask-green", 44), ==, 0);
}

static void test_curved_stairs_are_aligned(void) {
    g_autoptr(Workbench) bench = bench_new("'sectors':{}");
    g_autoptr(Draft) draft = document_draft(bench->document);
    StairFlight flight = {.foot = {200, 0}, .sweep = 120, .width = 64, .steps = 8};
    g_autoptr(Selection) steps = edit_add_stairs(draft, (EditScope){0}, &flight, NULL);
    commit(bench, draft);
    const Sector *step = item_record(selection_item(steps, 0), bench->map);
    /* Only the four corners at its ends are sharp. */
    g_assert_cmpint(count_breaks(bench, step->shape.walls.items[0].texture, 14), <=, 4);
}

static void test_painting_between_trims(void) {
    g_autoptr(Workbench) bench = bench_new(
        "'sectors':{'a':{'outline':[[0,0],[90,0],[90,70],[0,70]]," LEVEL ",'walls':[{},{},"
        "{'texture':'brick','bands':[{'above':0,'texture':'plaster'},"
        "{'above':11,'texture':'brick'},{'above':80,'texture':'brick'}]},{}]}}");
    g_autoptr(Draft) draft = document_draft(bench->document);
    g_autoptr(FacetCache) cache = facet_cache_new(bench->map);
    g_autoptr(Flood) flood = flood_new(cache, facet_at(bench, cache, "a", 2, (Vec3){50, 70, 40}),
                                       FLOOD_FACE, (FloodLimit){0});
    g_auto(Surface) model = surface_new_painted(bench->map, "ashlar");
    edit_paint_floods(draft, &(GPtrArray){(gpointer[]){flood}, 1}, &model);
    commit(bench, draft);
    const Surface *wall = &map_sector(bench->map, "a")->shape.walls.items[2];
    g_assert_cmpstr(wall->texture, ==, "ashlar");
    g_assert_cmpstr(surface_at_height(wall, 5)->texture, ==, "plaster");
    g_assert_cmpstr(surface_at_height(wall, 40)->texture, ==, "ashlar");
    g_assert_cmpstr(surface_at_height(wall, 90)->texture, ==, "brick");
    assert_same_texel(place_on(bench, "a", 2, (Vec3){0, 70, 11}), (Vec2){0, 0});
}

static void test_justify_flip_turn_and_reset(void) {
    g_autoptr(Workbench) bench = bench_new(CUT_ROOM);
    Item wall = {ITEM_WALL, "east", 2};
    Vec3 middle = {160, 100, 50};
    command_on(bench, ALIGN_RIGHT, wall);
    command_on(bench, ALIGN_BOTTOM, wall);
    assert_same_texel(place_on(bench, "east", 2, (Vec3){310, 100, 0}), (Vec2){0, 0});
    command_on(bench, ALIGN_LEFT, wall);
    command_on(bench, ALIGN_TOP, wall);
    assert_same_texel(place_on(bench, "west", 2, (Vec3){10, 100, 100}), (Vec2){0, 0});
    command_on(bench, ALIGN_CENTRE, wall);
    assert_same_texel(place_on(bench, "east", 2, middle), (Vec2){0.5, 0.5});

    Vec2 to_the_right = place_on(bench, "east", 2, (Vec3){180, 100, 50});
    command_on(bench, ALIGN_FLIP_ACROSS, wall);
    assert_same_texel(place_on(bench, "east", 2, (Vec3){140, 100, 50}), to_the_right);
    command_on(bench, ALIGN_TURN, wall);
    assert_same_texel(place_on(bench, "east", 2, (Vec3){160, 100, 30}), to_the_right);
    command_on(bench, ALIGN_RESET, wall);
    g_auto(Surface) natural = stock_surface_named("brick");
    g_assert_true(surface_equal(&map_sector(bench->map, "west")->shape.walls.items[2], &natural));
}

static void test_flood_reaches(void) {
    const int painted[] = {
        [FLOOD_PIECE] = 1, [FLOOD_FACE] = 2, [FLOOD_CURVE] = 2, [FLOOD_ROOM] = 4};
    for (FloodReach reach = FLOOD_PIECE; reach <= FLOOD_ROOM; reach++) {
        g_autoptr(Workbench) bench = bench_new(CUT_ROOM);
        g_autoptr(Draft) draft = document_draft(bench->document);
        g_autoptr(FacetCache) cache = facet_cache_new(bench->map);
        g_autoptr(Flood) flood = flood_new(
            cache, facet_at(bench, cache, "west", 2, (Vec3){50, 100, 9}), reach, (FloodLimit){0});
        g_auto(Surface) model = surface_new_painted(bench->map, "ashlar");
        edit_paint_floods(draft, &(GPtrArray){(gpointer[]){flood}, 1}, &model);
        commit(bench, draft);
        int count = 0;
        for (int i = 0; i < 8; i++) {
            const Shape *shape = &map_sector(bench->map, i < 4 ? "west" : "east")->shape;
            count += g_strcmp0(shape->walls.items[i % 4].texture, "ashlar") == 0;
        }
        g_assert_cmpint(count, ==, painted[reach]);
        g_assert_cmpint(count_breaks(bench, "ashlar", count - 1), ==, 0);
    }
}

static void test_light_steps_retrace_themselves(void) {
    g_autoptr(Map) map = fixture_map(CUT_ROOM);
    g_autoptr(Draft) draft = draft_new(map, NULL);
    g_assert_cmpfloat(edit_step_room_light(draft, map_sector(map, "west"), -8), ==, 248);
    g_assert_cmpfloat(map_sector(map, "east")->light, ==, 248);
    g_assert_cmpfloat(edit_step_room_light(draft, map_sector(map, "west"), 16), ==, 255);
    g_autoptr(Light) lamp = record_new(TABLE_LIGHTS, "lamp");
    record_set_sector(lamp, "west");
    g_assert_cmpfloat(edit_step_radius(draft, lamp, 11), ==, 704);
    g_assert_cmpfloat(edit_step_radius(draft, map_light(map, "lamp"), -11), ==, 256);
    g_assert_cmpfloat(edit_step_brightness(draft, lamp, 1), ==, 1.125);
    g_assert_cmpfloat(edit_step_brightness(draft, lamp, 99), ==, 16);
    g_assert_cmpfloat(edit_step_brightness(draft, lamp, -99), ==, 0.125);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fit/cut-wall", test_fit_takes_a_cut_wall_as_one);
    g_test_add_func("/fit/band-and-riser", test_fit_keeps_to_a_band_and_a_riser);
    g_test_add_func("/fit/veil", test_fit_reads_from_both_sides_of_a_veil);
    g_test_add_func("/fit/slopes-and-objects", test_fit_on_slopes_ceilings_and_objects);
    g_test_add_func("/align/corners", test_align_runs_round_corners);
    g_test_add_func("/align/non-euclidean", test_align_runs_through_a_non_euclidean_portal);
    g_test_add_func("/align/curves", test_curves_are_drawn_and_painted_aligned);
    g_test_add_func("/align/stairs", test_curved_stairs_are_aligned);
    g_test_add_func("/align/justify", test_justify_flip_turn_and_reset);
    g_test_add_func("/paint/flood", test_flood_reaches);
    g_test_add_func("/paint/trims", test_painting_between_trims);
    g_test_add_func("/light/steps", test_light_steps_retrace_themselves);
    return g_test_run();
}
