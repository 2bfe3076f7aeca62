/* Every pixel is written, and only once where there is no veil. */
#include "engine/tests/render/support/shots.h"
#include "sample-maps/scenes/random_map.h"
#include "sample-maps/scenes/scenes.h"

static RenderStatistics expect_written_once(World *world, Shot shot) {
    RenderStatistics statistics;
    g_autoptr(Frame) frame = shot_draw(world, shot, &statistics);
    int pixels = frame->width * frame->height;
    shot_expect(statistics.pixels_written == (guint64)pixels, world, shot,
                "%d writes for %d pixels", (int)statistics.pixels_written, pixels);
    return statistics;
}

static World *unveiled_world(guint32 seed) {
    RandomMapOptions options = {
        .no_veils = true, .objects = seed % 2 == 1, .far_from_origin = seed % 3 == 2};
    return world_new(random_map_new(seed, options));
}

static void test_at_any_size(void) {
    static const int sizes[][2] = {{1, 1}, {1, 37}, {41, 1},  {2, 3},     {4, 4},
                                   {5, 7}, {17, 9}, {63, 65}, {321, 199}, {2049, 3}};
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(World) world = unveiled_world(seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        for (guint i = 0; i < G_N_ELEMENTS(sizes) * 2; i++) {
            Shot shot = shot_at_random(map_of_world(world), random);
            shot.width = sizes[i / 2][0];
            shot.height = sizes[i / 2][1];
            shot.fast = shot.mipmaps = shot.light = i % 2 == 1;
            shot.threads = 1 + (int)seed % 4;
            expect_written_once(world, shot);
        }
    }
}

/* Across, along and at a slant to the face, from one of its corners and from an edge. */
static void look_from_rim(World *world, const Cell *cell, int face, const Polygon *polygon) {
    Vec3 normal = cell->solid->faces[face].plane.normal;
    double bearing = degrees_from_radians(atan2(normal.y, normal.x));
    for (int i = 0; i < 10; i++) {
        int turn = i / 2;
        Shot shot = {cell->sector->record.id,
                     vec3_between(polygon->points[0], polygon->points[1], i % 2 * 0.5), .width = 33,
                     .height = 21, .fast = true};
        shot.angles = turn < 4 ? (CameraAngles){bearing + 90 * turn, 0, 0}
                               : (CameraAngles){bearing + 133, -40, 25};
        expect_written_once(world, shot);
    }
}

static void test_eye_on_edges_and_corners(void) {
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(World) world = unveiled_world(seed);
        for (guint index = 0; index < space_cell_capacity(world_space(world)); index++) {
            const Cell *cell = space_cell_at(world_space(world), index);
            for (int i = 0; cell && i < cell->opening_count; i++)
                look_from_rim(world, cell, cell->openings[i]->face, &cell->openings[i]->polygon);
            for (int face = 0; cell && face < cell->solid->face_count; face++)
                if (cell->solid->faces[face].polygon.count > 0)
                    look_from_rim(world, cell, face, &cell->solid->faces[face].polygon);
        }
    }
}

static void test_eye_outside_its_sector(void) {
    g_autoptr(World) world = unveiled_world(1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 40; i++) {
        Shot shot = shot_at_random(map_of_world(world), random);
        shot.at = vec3_add(shot.at, (Vec3){20.0 * i, -10.0 * i, 5.0 * i});
        expect_written_once(world, shot);
    }
}

static void test_portals_that_multiply(void) {
    Map *maps[] = {scene_lattice(1), scene_lattice(4), scene_mirrors(4)};
    for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(World) world = world_new(maps[i]);
        expect_written_once(
            world,
            (Shot){"sector-0", {40, 30, 60}, {33, 12, 5}, 320, 200, .fast = true, .threads = 2});
    }
}

static void test_line_of_sight_through_30000_sectors(void) {
    g_autoptr(World) world = world_new(scene_corridor(30000));
    Shot shot = {"sector-0", {1, 0, 512}, .width = 33, .height = 21, .fast = true};
    g_assert_cmpuint(expect_written_once(world, shot).sectors_visited, >=, 30000);
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/coverage/at-any-size", test_at_any_size);
    g_test_add_func("/coverage/eye-on-edges-and-corners", test_eye_on_edges_and_corners);
    g_test_add_func("/coverage/eye-outside-its-sector", test_eye_outside_its_sector);
    g_test_add_func("/coverage/portals-that-multiply", test_portals_that_multiply);
    g_test_add_func("/coverage/30000-sectors", test_line_of_sight_through_30000_sectors);
    return g_test_run();
}
