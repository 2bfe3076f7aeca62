#include "editor/sight/unfold.h"
#include "editor/tests/support/workbench.h"
#include "editor/tools/pick.h"
#include "editor/tools/sight_tool.h"

#define BOX(id, west, south, east, north, low, high)                                               \
    "'" id "': {'outline': [[" #west "," #south "],[" #east "," #south "],[" #east "," #north      \
    "],[" #west "," #north "]], 'floor': [{'z':" #low "}], 'ceiling': [{'z':" #high "}]}"
#define END(sector, face) "{'sector':'" sector "', 'face':'" face "'}"
#define MIRROR(id, sector, face) "'" id "': {'kind':'mirror', 'from':" END(sector, face) "}"
#define LINK(id, kind, from, to) "'" id "': {'kind':'" kind "', 'from':" from ", 'to':" to "}"

/* The hall's north wall leads to the east wall of a room twice the size, with a mirror opposite. */
static Map *make_warped_map(void) {
    return fixture_map(
        "'sectors': {" BOX("hall", 0, 0, 256, 256, 0, 128) "," BOX("porch", 256, 64, 384, 192, 0, 128) "," BOX(
            "big", 1000, 0, 1600, 512, 0,
            256) "}, 'portals': {" LINK("door", "normal", END("hall", "wall:1"),
                                        END("porch",
                                            "wall:3")) "," MIRROR("glass", "big",
                                                                  "wall:3") ","
                                                                            "'link': "
                                                                            "{'kind':'non-"
                                                                            "euclidean', "
                                                                            "'scale':2, "
                                                                            "'from':" END(
                                                                                "hall",
                                                                                "wall:2") ", "
                                                                                          "'to'"
                                                                                          ":" END(
                                                                                              "big",
                                                                                              "wall"
                                                                                              ":1") "}}");
}

static SightResult *look(const Workbench *bench, Vec2 eye, Vec2 first, Vec2 second) {
    Observer observer = {{eye, first, second}, .is_placed = true, .height = 41};
    return observer_see(&observer, bench->document, NULL);
}

static double sum_walls(const SightResult *sight, const char *sector) {
    double length = 0;
    for (guint i = 0; i < sight->regions->len; i++) {
        const SightRegion *region = &g_array_index(sight->regions, SightRegion, i);
        for (guint j = 0;
             g_str_equal(region->cell->sector->record.id, sector) && j < region->walls->len; j++) {
            PlanLine wall = g_array_index(region->walls, PlanLine, j);
            length += vec2_distance(wall.start, wall.end);
        }
    }
    return length;
}

static void assert_portals(const GPtrArray *openings, const char *ids) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < openings->len; i++) {
        const Opening *opening = openings->pdata[i];
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", opening->portal->record.id);
    }
    g_assert_cmpstr(text->str, ==, ids);
}

static void test_a_doorway_narrows_the_view(void) {
    g_autoptr(Workbench) bench = workbench_new(make_warped_map());
    g_autoptr(SightResult) sight = look(bench, (Vec2){128, 128}, (Vec2){192, 176}, (Vec2){192, 80});
    assert_portals(sight->used, "door");
    assert_portals(sight->unused, "link");
    g_assert_cmpfloat_with_epsilon(sum_walls(sight, "hall"), 192 - 128, 1e-4);
    g_assert_cmpfloat_with_epsilon(sum_walls(sight, "porch"), 3 * 128, 1e-4);
    const SightRegion *first = &g_array_index(sight->regions, SightRegion, 0);
    g_assert_cmpfloat_with_epsilon(outline_area(&first->area), 128 * 96, 1e-3);
    g_assert_cmpuint(first->rays->len, ==, 2);
    g_assert_false(sight->is_cut_short);
}

static void test_portals_are_numbered_onward_through_warps(void) {
    g_autoptr(Workbench) bench = workbench_new(make_warped_map());
    g_autoptr(SightResult) sight =
        look(bench, (Vec2){128, 128}, (Vec2){127, 192}, (Vec2){129, 192});
    assert_portals(sight->used, "link glass link");
    assert_portals(sight->unused, "door");
    /* Up the hall, across the big room and back at half its size, and down the hall. */
    g_assert_cmpfloat_with_epsilon(sum_walls(sight, "hall"), (128 + 600 + 256) / 32.0, 1e-4);
}

static void test_an_eye_outside_looks_through_several_sectors(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    g_autoptr(SightResult) sight =
        look(bench, (Vec2){256, -128}, (Vec2){192, 128}, (Vec2){320, 128});
    g_assert_cmpfloat_with_epsilon(sum_walls(sight, "hall"), 96, 0.05);
    g_assert_cmpfloat_with_epsilon(sum_walls(sight, "porch"), 80, 0.05);
    g_assert_cmpuint(sight->regions->len, ==, 2);
    g_autoptr(SightResult) on_wall = look(bench, (Vec2){128, -256}, (Vec2){96, 0}, (Vec2){160, 0});
    g_assert_cmpfloat_with_epsilon(sum_walls(on_wall, "hall"), 128, 0.05);
    g_autoptr(SightResult) edge_on = look(bench, (Vec2){0, 64}, (Vec2){64, 64}, (Vec2){128, 64});
    g_assert_cmpuint(edge_on->regions->len, ==, 0);
}

/* On the plan the openings are in line, but one is high up and the next is low down. */
static void test_heights_hide_portals(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_map(
        "'sectors': {" BOX("a", 0, 0, 128, 128, 0, 256) "," BOX("b", 128, 0, 136, 128, 200, 256) "," BOX(
            "c", 136, 0,
            256, 128, 0,
            256) "," BOX("d", 256, 0, 384, 128, 0,
                         64) "}, 'portals': {" LINK("ab", "normal", END("a", "wall:1"),
                                                    END("b",
                                                        "wall:3")) "," LINK("bc", "normal",
                                                                            END("b", "wall:1"),
                                                                            END("c",
                                                                                "wall:3")) "," LINK("cd",
                                                                                                    "normal",
                                                                                                    END("c",
                                                                                                        "wall:1"),
                                                                                                    END("d",
                                                                                                        "wall:3")) "}"));
    g_autoptr(SightResult) sight = look(bench, (Vec2){8, 64}, (Vec2){64, 32}, (Vec2){64, 96});
    assert_portals(sight->used, "ab bc");
    assert_portals(sight->unused, "cd");
}

static void test_the_camera_sees_what_is_in_its_frame(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    Observer observer = {.follows_camera = true};
    g_assert_null(observer_see(&observer, bench->document, NULL));
    EditorCamera camera = {"hall", {128, 128, 41}, .fov = 90, .aspect = 2};
    g_autoptr(SightResult) level = observer_see(&observer, bench->document, &camera);
    assert_portals(level->used, "door");
    g_assert_cmpfloat_with_epsilon(sum_walls(level, "hall"), 128, 1e-4);
    camera.pitch = -45;
    g_autoptr(SightResult) down = observer_see(&observer, bench->document, &camera);
    assert_portals(down->used, "");
    camera.roll = 90;
    g_autoptr(SightResult) rolled = observer_see(&observer, bench->document, &camera);
    assert_portals(rolled->used, "door");
}

static void test_a_box_of_mirrors_is_cut_short(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_map(
        "'sectors': {" BOX("a", 0, 0, 128, 128, 0, 128) "}, 'portals': {" MIRROR("s", "a", "wall:0") "," MIRROR(
            "e", "a",
            "wall:1") "," MIRROR("n", "a",
                                 "wall:2") "," MIRROR("w", "a",
                                                      "wall:3") "," MIRROR("f", "a",
                                                                           "floor:0") "," MIRROR("c",
                                                                                                 "a",
                                                                                                 "c"
                                                                                                 "e"
                                                                                                 "i"
                                                                                                 "l"
                                                                                                 "i"
                                                                                                 "n"
                                                                                                 "g"
                                                                                                 ":"
                                                                                                 "0") "}"));
    g_autoptr(SightResult) sight = look(bench, (Vec2){50, 60}, (Vec2){64, 32}, (Vec2){64, 96});
    g_assert_true(sight->is_cut_short);
    g_assert_cmpuint(sight->regions->len, ==, SIGHT_MOST_REGIONS);
}

/* Follows one level ray from opening to opening. Returns false if it meets no wall. */
static bool cast(const Cell *cell, Vec3 *at, Vec3 way) {
    for (int crossings = 0; crossings < 20; crossings++) {
        double nearest = INFINITY;
        for (int face = 0; face < cell->solid->face_count; face++) {
            Plane plane = cell->solid->faces[face].plane;
            double pace = -vec3_dot(plane.normal, way);
            nearest = pace > 1e-9 ? fmin(nearest, plane_distance(plane, *at) / pace) : nearest;
        }
        *at = vec3_add_scaled(*at, way, nearest);
        const Opening *crossed = NULL;
        for (int i = 0; i < cell->opening_count; i++) {
            Plane plane = cell->solid->faces[cell->openings[i]->face].plane;
            if (fabs(plane_distance(plane, *at)) < 1e-6 &&
                polygon_covers(&cell->openings[i]->polygon, plane.normal, *at, 0))
                crossed = cell->openings[i];
        }
        if (!crossed)
            return true;
        *at = transform_point(&crossed->transform, *at);
        way = transform_direction(&crossed->transform, way);
        cell = crossed->target;
    }
    return false;
}

static bool is_on_a_seen_wall(const SightResult *sight, Vec2 point) {
    for (guint i = 0; i < sight->regions->len; i++) {
        const GArray *walls = g_array_index(sight->regions, SightRegion, i).walls;
        for (guint j = 0; j < walls->len; j++) {
            PlanLine wall = g_array_index(walls, PlanLine, j);
            if (vec2_distance(point, vec2_nearest_on_segment(point, wall.start, wall.end)) < 0.01)
                return true;
        }
    }
    return false;
}

static void test_every_ray_ends_on_a_seen_wall(void) {
    g_autoptr(Workbench) bench = workbench_new(make_warped_map());
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 200; round++) {
        Vec2 eye = {g_rand_double_range(random, 1, 255), g_rand_double_range(random, 1, 255)};
        double bearing = g_rand_double_range(random, 0, 360);
        double spread = g_rand_double_range(random, -170, 170);
        g_autoptr(SightResult) sight = look(bench, eye, vec2_add(eye, vec2_from_degrees(bearing)),
                                            vec2_add(eye, vec2_from_degrees(bearing + spread)));
        for (int ray = 0; ray < 20 && fabs(spread) > 1; ray++) {
            Vec3 at = vec3_from_plan(eye, 41);
            Vec2 way = vec2_from_degrees(bearing + spread * g_rand_double(random));
            g_assert_true(cast(space_cell(document_space(bench->document), "hall"), &at,
                               vec3_from_plan(way, 0)));
            g_assert_true(is_on_a_seen_wall(sight, vec3_to_plan(at)));
        }
    }
}

static void test_the_tool_places_drags_and_clears(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    workbench_use(bench, "sight", 0);
    workbench_click(bench, 32, 128);
    workbench_click(bench, 128, 96);
    workbench_click(bench, 128, 160);
    workbench_hold(bench, (Vec2){32, 128}, (Vec2){224, 128});
    workbench_use(bench, "select", 0);
    Observer observer = sight_tool_observer(bench->toolbox);
    g_autoptr(SightResult) sight = observer_see(&observer, bench->document, NULL);
    assert_portals(sight->unused, "door");
    g_assert_cmpfloat_with_epsilon(sum_walls(sight, "hall"), 64 * 224 / 96.0, 1e-4);
    workbench_use(bench, "sight", 0);
    toolbox_key(bench->toolbox, TOOL_KEY_CANCEL, NULL);
    g_assert_false(sight_tool_observer(bench->toolbox).is_placed);
}

static void assert_floor(const Unfolding *unfolding, guint index, Box2 expected) {
    Box2 bounds = outline_bounds(&g_array_index(unfolding->floors, Outline, index));
    g_assert_cmpfloat(vec2_distance(bounds.low, expected.low), <, 1e-4);
    g_assert_cmpfloat(vec2_distance(bounds.high, expected.high), <, 1e-4);
}

static void test_the_far_side_unfolds_where_it_joins(void) {
    g_autoptr(Workbench) bench = workbench_new(make_warped_map());
    const Passage *link = space_passage(document_space(bench->document), "link");
    g_autoptr(Unfolding) far = unfolding_new(link->forward);
    g_assert_cmpuint(far->floors->len, ==, 1);
    assert_floor(far, 0, (Box2){{0, 256}, {256, 556}});
    g_autoptr(Unfolding) near = unfolding_new(link->back);
    assert_floor(near, 0, (Box2){{1600, 0}, {2112, 512}});
    assert_floor(near, 1, (Box2){{1728, 512}, {1984, 768}});
    g_assert_cmpuint(near->walls->len, ==, 4 + 3);
}

/* Through a wall onto a floor: the far room lies on its side, as deep as it is high. */
static void test_a_tipped_room_unfolds_as_its_silhouette(void) {
    g_autoptr(Workbench) bench =
        workbench_new(fixture_map("'sectors': {" BOX("a", 0, 0, 128, 128, 0, 128) "," BOX(
            "b", 500, 0, 628, 128, 0, 300) "}, 'portals': {" LINK("link", "non-euclidean",
                                                                  END("a", "wall:1"),
                                                                  END("b", "floor:0")) "}"));
    g_autoptr(Unfolding) far =
        unfolding_new(space_passage(document_space(bench->document), "link")->forward);
    assert_floor(far, 0, (Box2){{128, 0}, {428, 128}});
}

static void test_a_badge_outside_its_doorway_is_picked(void) {
    g_autoptr(Workbench) bench =
        workbench_new(fixture_map("'sectors': {" BOX("a", 0, 0, 2, 64, 0, 128) "," BOX(
            "b", 500, 0, 628, 64, 0, 128) "}, 'portals': {" LINK("link", "non-euclidean",
                                                                 END("a", "wall:3"),
                                                                 END("b", "wall:1")) "}"));
    const Space *space = document_space(bench->document);
    Pointer pointer = {opening_badge_place(space_passage(space, "link")->forward, 1),
                       .pixel_size = 1};
    g_assert_true(item_equal(pick_item(space, &pointer), (Item){ITEM_PORTAL, "link", 0}));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sight/a-doorway-narrows-the-view", test_a_doorway_narrows_the_view);
    g_test_add_func("/sight/portals-are-numbered-onward-through-warps",
                    test_portals_are_numbered_onward_through_warps);
    g_test_add_func("/sight/an-eye-outside-looks-through-several-sectors",
                    test_an_eye_outside_looks_through_several_sectors);
    g_test_add_func("/sight/heights-hide-portals", test_heights_hide_portals);
    g_test_add_func("/sight/the-camera-sees-what-is-in-its-frame",
                    test_the_camera_sees_what_is_in_its_frame);
    g_test_add_func("/sight/a-box-of-mirrors-is-cut-short", test_a_box_of_mirrors_is_cut_short);
    g_test_add_func("/sight/every-ray-ends-on-a-seen-wall", test_every_ray_ends_on_a_seen_wall);
    g_test_add_func("/sight/the-tool-places-drags-and-clears",
                    test_the_tool_places_drags_and_clears);
    g_test_add_func("/sight/the-far-side-unfolds-where-it-joins",
                    test_the_far_side_unfolds_where_it_joins);
    g_test_add_func("/sight/a-tipped-room-unfolds-as-its-silhouette",
                    test_a_tipped_room_unfolds_as_its_silhouette);
    g_test_add_func("/sight/a-badge-outside-its-doorway-is-picked",
                    test_a_badge_outside_its_doorway_is_picked);
    return g_test_run();
}
