/* References, as the schema describes them. */
#include "formats/map/dependents.h"
#include "formats/map/references.h"
#include "formats/tests/support/fixtures.h"

#define SHAPE "'outline':[[0,0],[9,0],[0,9]],'floor':[{'z':0,'texture':'t'}],'ceiling':[{'z':9}]"
#define END(sector, wall) "{'sector':'" sector "','face':'wall:" #wall "'}"

/* A sector, a marker and a texture share the id "t". */
static Map *new_map(void) {
    return fixture_map("'start':'t','sectors':{'t':{" SHAPE "},'b':{" SHAPE "}},'portals':{"
                       "'loop':{'kind':'non-euclidean','from':" END("t", 0) ",'to':" END(
                           "t", 1) "},"
                                   "'pad':{'kind':'teleporter','from':" END(
                                       "b", 0) ",'to':{'marker':'t'}}},"
                                               "'lights':{'l':{'sector':'b','at':[1,1,1]}},"
                                               "'markers':{'t':{'sector':'t','at':[1,1,0]}}");
}

static void test_a_dependent_is_listed_once(void) {
    g_autoptr(Map) map = new_map();
    g_autoptr(GPtrArray) before = map_list_dependents(map, TABLE_SECTORS, "t");
    g_assert_cmpuint(before->len, ==, 2);
    map_remove(map, TABLE_PORTALS, "loop");
    g_autoptr(GPtrArray) after = map_list_dependents(map, TABLE_SECTORS, "t");
    g_assert_cmpuint(after->len, ==, 1);
}

static void test_renaming_keeps_to_its_table(void) {
    g_autoptr(Map) map = new_map();
    g_autoptr(Draft) draft = draft_new(map, NULL);
    draft_rename(draft, map_get(map, TABLE_SECTORS, "t"), "s");
    g_assert_cmpstr(map_portal(map, "loop")->to.sector, ==, "s");
    g_assert_cmpstr(map_portal(map, "pad")->marker, ==, "t");
    g_assert_cmpstr(map_start(map), ==, "t");
    draft_rename(draft, map_get(map, TABLE_MARKERS, "t"), "m");
    g_assert_cmpstr(map_portal(map, "pad")->marker, ==, "m");
    g_assert_cmpstr(map_start(map), ==, "m");
    g_assert_cmpstr(map_sector(map, "b")->shape.floor.items[0].surface.texture, ==, "t");
    g_autoptr(Record) texture = record_new(TABLE_TEXTURES, "t");
    draft_rename(draft, texture, "brick");
    g_assert_cmpstr(map_sector(map, "b")->shape.floor.items[0].surface.texture, ==, "brick");
}

static void test_removal_cascades(void) {
    g_autoptr(Map) map = new_map();
    g_autoptr(Draft) draft = draft_new(map, NULL);
    draft_remove_with_dependents(draft, map_get(map, TABLE_SECTORS, "t"));
    g_assert_cmpuint(map_count(map, TABLE_PORTALS) + map_count(map, TABLE_MARKERS), ==, 0);
    g_assert_null(map_start(map));
    g_assert_nonnull(map_light(map, "l"));
}

typedef struct Holder {
    TextList list;
    char **group; /* of one required reference */
} Holder;

static void test_clearing_drops_items_and_groups(void) {
    static const Field item = {
        .type = FIELD_REFERENCE, .target = TABLE_LIGHTS, .on_delete = ON_DELETE_CLEAR};
    Field inner[] = {item, {0}};
    inner[0].key = "light";
    inner[0].required = true;
    const Schema group = {.size = sizeof(char *), .fields = inner};
    const Field fields[] = {
        {.key = "list", .type = FIELD_LIST, .item = &item, .low = 1, .required = true},
        {.key = "group",
         .type = FIELD_POINTER,
         .offset = offsetof(Holder, group),
         .schema = &group},
        {0}};
    const Schema schema = {.size = sizeof(Holder), .fields = fields};
    char a[] = "a", b[] = "b";
    Holder holder = {{(char *[]){a, b, a}, 3}, (char *[]){a}};
    schema_deepen(&schema, &holder);
    g_assert_true(schema_clear_references(&schema, &holder, TABLE_MARKERS, "a"));
    g_assert_cmpint(holder.list.count, ==, 3);
    g_assert_true(schema_clear_references(&schema, &holder, TABLE_LIGHTS, "a"));
    g_assert_cmpint(holder.list.count, ==, 1);
    g_assert_cmpstr(holder.list.items[0], ==, "b");
    g_assert_null(holder.group);
    /* The list cannot be empty. */
    g_assert_false(schema_clear_references(&schema, &holder, TABLE_LIGHTS, "b"));
    schema_clear(&schema, &holder);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/references/listed-once", test_a_dependent_is_listed_once);
    g_test_add_func("/references/renaming", test_renaming_keeps_to_its_table);
    g_test_add_func("/references/removal-cascades", test_removal_cascades);
    g_test_add_func("/references/clearing", test_clearing_drops_items_and_groups);
    return g_test_run();
}
