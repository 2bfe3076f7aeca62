/* Finishes a bare level of two rooms with the plan out of sight. */
#include "editor/tests/desktop/desktop.h"
#include "formats/check/check.h"
#include "formats/map/texture.h"

/* The 3D view's middle, from the screen's, and its focal length, when it is shown alone. Everything
 * that is aimed at is large, so these need only be roughly right. */
enum { VIEW_X = DESKTOP_ORIGIN_X, VIEW_Y = DESKTOP_ORIGIN_Y, VIEW_FOCAL_LENGTH = 459 };

/* The camera begins behind the start, and looks east. */
static const Vec3 EYE = {64, 160, 41};

static const char BARE_LEVEL[] =
    "'start':'spawn','sectors':{"
    "'hall':{'outline':[[0,0],[384,0],[384,320],[0,320]],'floor':[{'z':0}],'ceiling':[{'z':128}]},"
    "'study':{'outline':[[384,0],[576,0],[576,128],[384,128]],'floor':[{'z':0}],"
    "'ceiling':[{'z':112}]}},"
    "'portals':{'door':{'kind':'normal','from':{'sector':'hall','face':'wall:1'},"
    "'to':{'sector':'study','face':'wall:3'}}},"
    "'markers':{'spawn':{'sector':'hall','at':[96,160,0]}}";

enum { SOUTH, EAST, NORTH, WEST };

static Vec2 pixel_of(Vec3 point) {
    Vec3 way = vec3_subtract(point, EYE);
    return (Vec2){VIEW_X - VIEW_FOCAL_LENGTH * way.y / way.x,
                  VIEW_Y - VIEW_FOCAL_LENGTH * way.z / way.x};
}

static void point_at(Desktop *desktop, Vec3 point) {
    Vec2 pixel = pixel_of(point);
    g_assert_true(desktop_run(desktop, "xdotool mousemove %d %d", DESKTOP_WIDTH / 2 + (int)pixel.x,
                              DESKTOP_HEIGHT / 2 + (int)pixel.y));
}

static void click(Desktop *desktop, Vec3 point) {
    desktop_click(desktop, (int)pixel_of(point).x, (int)pixel_of(point).y);
}

static void drag(Desktop *desktop, Vec3 from, Vec3 to) {
    desktop_drag(desktop, (int)pixel_of(from).x, (int)pixel_of(from).y, (int)pixel_of(to).x,
                 (int)pixel_of(to).y);
}

static void paint_by_name(Desktop *desktop, Vec3 point, const char *name) {
    point_at(desktop, point);
    desktop_keys(desktop, "slash");
    g_assert_true(desktop_run(desktop, "xdotool sleep 0.5 type %s", name));
    desktop_keys(desktop, "Return");
    desktop_wait_until(desktop, "sleep 0.5");
}

static void texture_and_align(Desktop *desktop) {
    paint_by_name(desktop, (Vec3){224, 160, 0}, "chequer");
    desktop_keys(desktop, "j"); /* with no motion since the sheet closed */
    paint_by_name(desktop, (Vec3){576, 64, 64}, "ashlar");
    point_at(desktop, (Vec3){384, 224, 64});
    desktop_keys(desktop, "shift+v");
    point_at(desktop, (Vec3){288, 320, 64});
    desktop_keys(desktop, "shift+v j u");
}

static void light(Desktop *desktop) {
    point_at(desktop, (Vec3){224, 160, 0});
    g_assert_true(desktop_run(desktop, "xdotool keydown ctrl click --repeat 3 5 keyup ctrl"));
    desktop_keys(desktop, "l");
    click(desktop, (Vec3){576, 64, 64});
}

/* A box is drawn in the hall, and a copy of it is put against the far wall of the study. */
static void furnish(Desktop *desktop) {
    desktop_keys(desktop, "o");
    drag(desktop, (Vec3){160, 208, 0}, (Vec3){200, 256, 0});
    desktop_keys(desktop, "s ctrl+d");
    click(desktop, (Vec3){576, 96, 16});
}

static void link_and_mirror(Desktop *desktop) {
    desktop_keys(desktop, "p 2");
    click(desktop, (Vec3){288, 320, 80});
    click(desktop, (Vec3){288, 0, 80});
    desktop_keys(desktop, "3");
    drag(desktop, (Vec3){384, 272, 112}, (Vec3){384, 136, 16});
}

/* The west wall is behind the camera, and shows only in the mirror. */
static void push_wall_in_mirror(Desktop *desktop) {
    desktop_keys(desktop, "s Escape");
    drag(desktop, (Vec3){768, 240, 64}, (Vec3){768, 240, 96});
}

static guint count_in(const Map *map, Table table, const char *sector) {
    g_autoptr(GPtrArray) records = map_list(map, table);
    guint count = 0;
    for (guint i = 0; i < records->len; i++)
        count += g_str_equal(record_sector(records->pdata[i]), sector);
    return count;
}

/* The picture's width is the hall's, from south to north. */
static void assert_fitted_once(const Map *map, const Surface *floor) {
    int width = 0;
    int height = 0;
    texture_size(map_texture(map, floor->texture), &width, &height);
    TexelMapping mapping = surface_texel_mapping(floor, FACE_FLOOR, (Vec3){0, 0, 1});
    g_assert_cmpfloat_with_epsilon(fabs(mapping.across.y) * 320, width, 1e-2);
}

static void assert_textured(const Map *map) {
    const Shape *hall = &map_sector(map, "hall")->shape;
    const Surface *walls = hall->walls.items;
    g_assert_cmpstr(hall->floor.items[0].surface.texture, ==, "chequer");
    assert_fitted_once(map, &hall->floor.items[0].surface);
    g_assert_cmpstr(map_sector(map, "study")->shape.walls.items[EAST].texture, ==, "ashlar");
    /* The fitted picture runs on round the corner. */
    TexelMapping north = surface_texel_mapping(&walls[NORTH], FACE_WALL, (Vec3){0, -1, 0});
    TexelMapping east = surface_texel_mapping(&walls[EAST], FACE_WALL, (Vec3){-1, 0, 0});
    int width = 0;
    int height = 0;
    texture_size(map_texture(map, "ashlar"), &width, &height);
    g_assert_cmpfloat_with_epsilon(north.across.x * 384, width, 1e-3);
    g_assert_cmpfloat_with_epsilon(east.across.y, -north.across.x, 1e-6);
    Vec3 corner = {384, 320, 0};
    double gap = vec3_dot(north.across, corner) + north.offset.x - vec3_dot(east.across, corner) -
                 east.offset.x;
    g_assert_cmpfloat_with_epsilon(remainder(gap, width), 0, 1e-2);
}

static void assert_finished(Map *map) {
    g_autoptr(Space) space = space_new(map);
    g_autoptr(GPtrArray) problems = check_space(space);
    for (guint i = 0; i < problems->len; i++)
        g_assert_cmpint(((const Problem *)problems->pdata[i])->severity, !=, SEVERITY_ERROR);
    g_assert_cmpfloat(map_sector(map, "hall")->light, <, map_sector(map, "study")->light);
    g_assert_cmpuint(count_in(map, TABLE_LIGHTS, "study"), ==, 1);
    g_assert_cmpuint(count_in(map, TABLE_OBJECTS, "hall"), ==, 1);
    g_assert_cmpuint(count_in(map, TABLE_OBJECTS, "study"), ==, 1);
    guint counts[4] = {0};
    g_autoptr(GPtrArray) portals = map_list(map, TABLE_PORTALS);
    for (guint i = 0; i < portals->len; i++)
        counts[((const Portal *)portals->pdata[i])->kind]++;
    g_assert_cmpuint(counts[PORTAL_NON_EUCLIDEAN], ==, 1);
    g_assert_cmpuint(counts[PORTAL_MIRROR], ==, 1);
    g_assert_cmpfloat(map_sector(map, "hall")->shape.outline.items[WEST].x, <, 0);
}

static void test_a_level_is_finished_without_the_plan(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    g_autoptr(Map) bare = fixture_map(BARE_LEVEL);
    g_autofree char *text = fixture_map_text(bare);
    scratch_write(desktop_scratch(desktop), "drawn.3dm", text);
    desktop_open_editor(desktop);
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name drawn.3dm windowfocus --sync");
    desktop_keys(desktop, "alt+3");
    desktop_wait_until(desktop, "sleep 1");
    texture_and_align(desktop);
    light(desktop);
    furnish(desktop);
    link_and_mirror(desktop);
    push_wall_in_mirror(desktop);
    g_autoptr(Map) level = desktop_save(desktop, "ctrl+s");
    assert_textured(level);
    assert_finished(level);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/level-in-3d/is-finished-without-the-plan",
                    test_a_level_is_finished_without_the_plan);
    return g_test_run();
}
