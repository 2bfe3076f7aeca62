/* What the world keeps between frames stays within its budget, and dropping it changes no pixel. */
#include "engine/tests/render/support/shots.h"
#include "sample-maps/scenes/scenes.h"

enum { BUDGET_BYTES = 1 << 19, SHOTS = 150 };

/* With no textures, one view needs far less than the budget. */
static Map *bare_town(void) {
    Map *map = scene_town(3000);
    g_autoptr(GPtrArray) textures = map_list(map, TABLE_TEXTURES);
    g_autoptr(Change) change = change_new();
    for (guint i = 0; i < textures->len; i++)
        change_remove(change, TABLE_TEXTURES, ((const Record *)textures->pdata[i])->id);
    change_free(map_apply(map, change));
    return map;
}

static void test_budget_drops_what_is_unseen(void) {
    g_autoptr(World) thrifty = world_new(bare_town());
    g_autoptr(World) lavish = world_new(bare_town());
    world_set_budget(thrifty, BUDGET_BYTES);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    gsize most_held = 0;
    for (int i = 0; i < SHOTS; i++) {
        Shot shot = shot_at_random(map_of_world(lavish), random);
        shot.fast = shot.mipmaps = shot.light = true;
        g_autoptr(Frame) rebuilt = shot_draw(thrifty, shot, NULL);
        g_autoptr(Frame) kept = shot_draw(lavish, shot, NULL);
        g_assert_cmpint(frames_count_differences(rebuilt, kept), ==, 0);
        most_held = MAX(most_held, world_bytes_held(thrifty));
    }
    /* One frame may add to what is held before the next one trims it. */
    g_assert_cmpuint(most_held, <, 2 * BUDGET_BYTES);
    g_assert_cmpuint(world_bytes_held(lavish), >, 3 * BUDGET_BYTES);
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/budget/drops-what-is-unseen", test_budget_drops_what_is_unseen);
    return g_test_run();
}
