/* Points with the real engine, and gives the editor the `edit` event that a click or a key would.
 */
#include "editor/edit/textures/new_map.h"
#include "editor/preview/remote_edit.h"
#include "editor/tests/support/workbench.h"
#include "formats/3dm/write.h"
#include "formats/base/json_tree.h"
#include "formats/map/shape.h"
#include "formats/map/texture.h"

#define AT_FLOOR "hall,64,128,41,0,-45,0"
#define AT_STEP "hall,215,128,41,0,-39,0"
#define AT_MIRROR "hall,64,32,41,180,0,0"

typedef struct Rig {
    Workbench *bench;
    RemoteEditState remote_edits;
} Rig;

static void set_up(Rig *rig, G_GNUC_UNUSED const void *data) {
    Map *map = map_new_stocked();
    g_autoptr(Change) rooms = fixture_change(
        "{'sectors': {'hall': {'outline': [[0,0],[256,0],[256,256],[0,256]], 'room': 'main',"
        "'floor': [{'z':0}], 'ceiling': [{'z':160}]},"
        "'aisle': {'outline': [[0,256],[256,256],[256,300],[0,300]], 'room': 'main',"
        "'floor': [{'z':0}], 'ceiling': [{'z':160}]},"
        "'porch': {'outline': [[256,64],[384,64],[384,192],[256,192]], 'floor': [{'z':16}],"
        "'ceiling': [{'z':112, 'texture': 'bars', 'scale': [2,2]}]},"
        "'far': {'outline': [[900,0],[1200,0],[1200,512],[900,512]], 'floor': [{'z':0}],"
        "'ceiling': [{'z':320}]}},"
        "'portals': {'door': {'kind':'normal', 'from': {'sector':'hall', 'face':'wall:1'},"
        "'to': {'sector':'porch', 'face':'wall:3'}},"
        "'glass': {'kind':'mirror', 'from': {'sector':'hall', 'face':'wall:3'}},"
        "'grille': {'kind':'normal', 'from': {'sector':'hall', 'face':'wall:2'},"
        "'to': {'sector':'aisle', 'face':'wall:0'}, 'veil': {'texture':'bars', 'scale': [32,32]}},"
        "'link': {'kind':'non-euclidean', 'scale':2, 'from': {'sector':'hall', 'face':'wall:0'},"
        "'to': {'sector':'far', 'face':'wall:1'}}},"
        "'objects': {'crate': {'sector':'hall', 'outline': "
        "[[160,200],[200,200],[200,240],[160,240]],"
        "'floor': [{'z':0}], 'ceiling': [{'z':48}]}}}");
    change_free(map_apply(map, rooms));
    g_autoptr(IndexedImage) image = indexed_image_new(2, 1);
    image->clear = g_memdup2((uint8_t[]){0, 1}, 2);
    g_autoptr(Texture) bars = texture_new("bars", image, map_palette(map), NULL);
    map_put(map, bars);
    rig->bench = workbench_new(map);
}

static void tear_down(Rig *rig, G_GNUC_UNUSED const void *data) {
    remote_edit_state_clear(&rig->remote_edits);
    workbench_free(rig->bench);
}

static json_t *point(const Rig *rig, const char *camera) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "map.3dm");
    g_assert_true(map_save(rig->bench->map, path, NULL));
    g_auto(ProgramRun) run = program_run(
        (const char *[]){"enfilade-engine", path, "--link", "--headless", "--camera", camera, NULL},
        "{\"point\": [0.5, 0.5]}\n");
    g_autoptr(json_t) reply = json_loads(run.output, 0, NULL);
    g_assert_true(json_is_object(json_object_get(reply, "target")));
    return json_incref(json_object_get(reply, "target"));
}

static void handle(Rig *rig, json_t *target, const char *verb, bool shift, Vec2 by,
                   const char *notice) {
    g_autoptr(json_t) event = json_pack("{s:s, s:b, s:[ff], s:O}", "do", verb, "shift", shift, "by",
                                        by.x, by.y, "target", target);
    g_autofree char *said = remote_edit_handle(&rig->remote_edits, rig->bench->document, event);
    g_assert_cmpstr(said, ==, notice);
}

static void edit(Rig *rig, const char *camera, const char *verb, Vec2 by, const char *notice) {
    g_autoptr(json_t) target = point(rig, camera);
    handle(rig, target, verb, false, by, notice);
}

static void assert_selects(Rig *rig, const char *camera, const char *verb, Item item) {
    g_autofree char *name = item_name(item, rig->bench->map);
    g_autofree char *notice = g_strdup_printf("%s selected: %s", item_kind_label(item.kind), name);
    edit(rig, camera, verb, (Vec2){0, 0}, notice);
    g_assert_true(selection_contains(document_selection(rig->bench->document), item));
}

static const Shape *shape_of(const Rig *rig, const char *sector) {
    return &map_sector(rig->bench->map, sector)->shape;
}

static void test_a_click_selects_through_anything(Rig *rig, G_GNUC_UNUSED const void *data) {
    assert_selects(rig, "hall,64,128,41,0,0,0", "select", (Item){ITEM_WALL, "porch", 1});
    assert_selects(rig, AT_FLOOR, "select", (Item){ITEM_ROOM, "main", 0});
    assert_selects(rig, AT_MIRROR, "select", (Item){ITEM_WALL, "hall", 1});
    assert_selects(rig, AT_MIRROR, "select-portal", (Item){ITEM_PORTAL, "glass", 0});
    assert_selects(rig, "hall,64,32,41,270,0,0", "select", (Item){ITEM_WALL, "far", 3});
    assert_selects(rig, "hall,64,220,41,180,0,0", "select", (Item){ITEM_OBJECT, "crate", 0});
    assert_selects(rig, "hall,16,128,41,90,0,0", "select", (Item){ITEM_PORTAL, "grille", 0});
    assert_selects(rig, "hall,48,128,41,90,0,0", "select", (Item){ITEM_WALL, "aisle", 2});
}

static void test_the_wheel_moves_rooms_steps_and_objects(Rig *rig, G_GNUC_UNUSED const void *data) {
    edit(rig, AT_STEP, "raise", (Vec2){0, 1}, "Floor at 24");
    edit(rig, "hall,200,128,140,0,0,0", "raise", (Vec2){0, -1}, "Ceiling at 104");
    edit(rig, AT_FLOOR, "raise", (Vec2){0, -2}, "Floor at -16");
    g_assert_cmpfloat(shape_of(rig, "aisle")->floor.items->z, ==, -16);
    g_assert_cmpfloat(shape_of(rig, "porch")->floor.items->z, ==, 24);
    edit(rig, "hall,180,220,100,0,-90,0", "raise", (Vec2){0, 1}, "Top at 40");
    edit(rig, "hall,64,220,10,0,0,0", "raise", (Vec2){0, 1}, "Underside at -8");
    edit(rig, AT_FLOOR, "raise", (Vec2){0, 22}, "The floor would reach the ceiling.");
    edit(rig, AT_MIRROR, "raise", (Vec2){0, 1},
         "Point at a floor, a ceiling, a step or an object to move it.");
    g_assert_cmpfloat(shape_of(rig, "hall")->floor.items->z, ==, -16);
}

static void test_paste_covers_the_flush_faces_of_a_room(Rig *rig, G_GNUC_UNUSED const void *data) {
    edit(rig, AT_MIRROR, "paste", (Vec2){0, 0}, "Point at a texture and press Ctrl+C first.");
    edit(rig, "porch,300,128,41,0,90,0", "copy", (Vec2){0, 0}, "Copied bars");
    g_autoptr(json_t) wall = point(rig, AT_MIRROR);
    handle(rig, wall, "paste", false, (Vec2){0, 0}, "Pasted bars");
    g_assert_cmpfloat(shape_of(rig, "aisle")->walls.items[1].scale.x, ==, 2);
    g_assert_null(shape_of(rig, "aisle")->walls.items[2].texture);
    handle(rig, wall, "paste", true, (Vec2){0, 0}, "Pasted bars");
    g_assert_cmpstr(shape_of(rig, "aisle")->walls.items[2].texture, ==, "bars");
    g_assert_null(shape_of(rig, "aisle")->floor.items->surface.texture);
    g_assert_null(shape_of(rig, "porch")->walls.items[1].texture);
}

/* A picture goes right on the screen when its offset across falls, and the reverse in a mirror. */
static void test_a_nudge_goes_the_way_it_looks(Rig *rig, G_GNUC_UNUSED const void *data) {
    edit(rig, "hall,64,32,41,0,0,0", "nudge", (Vec2){1, 0}, "Offset -1 across, 0 down");
    edit(rig, AT_MIRROR, "nudge", (Vec2){-1, 0}, "Offset -2 across, 0 down");
    edit(rig, AT_MIRROR, "nudge", (Vec2){0, 1}, "Offset -2 across, 1 down");
    g_autoptr(json_t) floor = point(rig, AT_FLOOR);
    handle(rig, floor, "undo", false, (Vec2){0, 0}, "Undone: Nudge Texture");
    handle(rig, floor, "undo", false, (Vec2){0, 0}, "Nothing to undo");
    handle(rig, floor, "nudge", true, (Vec2){0, 1}, "Offset -8 across, 0 down");
}

static void test_stale_and_locked_targets_are_left_alone(Rig *rig, G_GNUC_UNUSED const void *data) {
    g_autoptr(json_t) target = point(rig, AT_FLOOR);
    g_autoptr(Selection) room = selection_new_of((Item){ITEM_ROOM, "main", 0});
    filter_lock(document_filter(rig->bench->document), rig->bench->map, room);
    handle(rig, target, "raise", false, (Vec2){0, 1}, "That is hidden or locked on the plan.");
    const char *changes[][2] = {{"face", "floor:7"}, {"id", "gone"}, {"table", "none"}};
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(json_t) stale = json_copy(target);
        json_object_set_new(stale, changes[i][0], json_string(changes[i][1]));
        handle(rig, stale, "raise", false, (Vec2){0, 1}, NULL);
    }
    g_assert_false(document_is_modified(rig->bench->document));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add("/remote-edit/a-click-selects-through-anything", Rig, NULL, set_up,
               test_a_click_selects_through_anything, tear_down);
    g_test_add("/remote-edit/the-wheel-moves-rooms-steps-and-objects", Rig, NULL, set_up,
               test_the_wheel_moves_rooms_steps_and_objects, tear_down);
    g_test_add("/remote-edit/paste-covers-the-flush-faces-of-a-room", Rig, NULL, set_up,
               test_paste_covers_the_flush_faces_of_a_room, tear_down);
    g_test_add("/remote-edit/a-nudge-goes-the-way-it-looks", Rig, NULL, set_up,
               test_a_nudge_goes_the_way_it_looks, tear_down);
    g_test_add("/remote-edit/stale-and-locked-targets-are-left-alone", Rig, NULL, set_up,
               test_stale_and_locked_targets_are_left_alone, tear_down);
    return g_test_run();
}
