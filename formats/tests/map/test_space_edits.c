/* A space that follows edits is the same as one that is built afresh. */
#include "formats/tests/support/fixtures.h"
#include "sample-maps/scenes/random_map.h"

static void describe_cell(GString *out, const Space *space, const char *id) {
    const Cell *cell = space_cell(space, id);
    g_string_append_printf(out, "%p %d:", (const void *)cell->sector, cell->fault);
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        g_assert_true(opening->cell == cell);
        g_string_append_printf(out, " %p face %d to %s, area %a,", (const void *)opening->portal,
                               opening->face, opening->target->sector->record.id,
                               polygon_area(&opening->polygon));
    }
    for (guint i = 0; cell->bodies && i < cell->bodies->len; i++)
        g_string_append_printf(out, " %s", ((Body *)cell->bodies->pdata[i])->object->record.id);
}

static void describe_passage(GString *out, const Space *space, const char *id) {
    const Passage *passage = space_passage(space, id);
    g_string_append_printf(out, "%p %d %s", (const void *)passage->portal, passage->fault,
                           passage->rival ? passage->rival->record.id : "");
}

static void describe_body(GString *out, const Space *space, const char *id) {
    const Body *body = space_body(space, id);
    g_string_append_printf(out, "%p %d:", (const void *)body->object, body->fault);
    for (guint i = 0; i < body->cells->len; i++)
        g_string_append_printf(out, " %s", ((Cell *)body->cells->pdata[i])->sector->record.id);
}

static char *describe(const Space *space, const Record *record) {
    static void (*const by_table[])(GString *, const Space *,
                                    const char *) = {[TABLE_SECTORS] = describe_cell,
                                                     [TABLE_PORTALS] = describe_passage,
                                                     [TABLE_OBJECTS] = describe_body};
    GString *out = g_string_new(NULL);
    by_table[record->table](out, space, record->id);
    return g_string_free(out, false);
}

/* Whatever differs from `before` must also be listed as touched. */
static void assert_agree(const Space *edited, const Space *fresh, const Space *before) {
    for (Table table = TABLE_SECTORS; table <= TABLE_OBJECTS; table++) {
        MapCursor cursor = map_cursor(space_map(fresh), table);
        for (const Record *record; (record = map_cursor_next(&cursor));) {
            g_autofree char *found = describe(edited, record), *wanted = describe(fresh, record);
            g_assert_cmpstr(found, ==, wanted);
            if (g_hash_table_contains(space_touched(edited, table), record->id))
                continue;
            g_autofree char *earlier = describe(before, record);
            g_assert_cmpstr(found, ==, earlier);
        }
    }
    guint cells = 0;
    for (guint i = 0; i < space_cell_capacity(edited); i++)
        cells += space_cell_at(edited, i) != NULL;
    g_assert_cmpuint(cells, ==, space_cell_capacity(fresh));
}

static const Record *choose(const Map *map, Table table, GRand *random) {
    g_autoptr(GPtrArray) records = map_list(map, table);
    return records->len ? records->pdata[g_rand_int_range(random, 0, (int)records->len)] : NULL;
}

static void alter(Record *record, const Map *original, GRand *random) {
    Shape *shape = (Shape *)record_shape(record);
    const char *sector = choose(original, TABLE_SECTORS, random)->id;
    double amount = g_rand_int_range(random, -80, 80);
    bool is_heads = g_rand_boolean(random);
    if (shape && is_heads)
        shape->floor.items[0].z += amount;
    else if (shape)
        for (int i = g_rand_int_range(random, 0, 2); i < shape->outline.count; i++)
            shape->outline.items[i].x += amount;
    else if (record->table == TABLE_MARKERS)
        record_set_text(&((Marker *)record)->sector, sector);
    else if (record->table == TABLE_PORTALS && is_heads)
        ((Portal *)record)->one_way ^= true;
    else if (record->table == TABLE_PORTALS)
        record_set_text(&((Portal *)record)->from.sector, sector);
}

/* Removes, restores, alters or doubles a record. A double of a portal overlaps it. */
static void add_step(Change *change, const Map *original, GRand *random) {
    static const Table tables[] = {TABLE_SECTORS, TABLE_PORTALS, TABLE_PORTALS, TABLE_OBJECTS,
                                   TABLE_MARKERS};
    const Record *model =
        choose(original, tables[g_rand_int_range(random, 0, G_N_ELEMENTS(tables))], random);
    if (!model)
        return;
    static const char *const prefixes[] = {"", "", "", "", "!", "~"};
    g_autofree char *id =
        g_strconcat(prefixes[g_rand_int_range(random, 0, G_N_ELEMENTS(prefixes))], model->id, NULL);
    g_autoptr(Record) record = record_copy(model, id);
    int step = g_rand_int_range(random, 0, 5);
    if (step == 1)
        alter(record, original, random);
    change_set(change, model->table, id, step == 0 ? NULL : record);
}

static void edit_at_random(guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Map) original =
        random_map_new(seed, (RandomMapOptions){.objects = true, .movers = true});
    g_autoptr(Map) map = map_copy(original), last_map = map_copy(original);
    g_autoptr(Space) space = space_new(map), last = space_new(last_map);
    g_autoptr(Change) undo = change_new();
    for (int edit = 0; edit < 60; edit++) {
        g_autoptr(Change) change = change_new();
        for (int steps = g_rand_int_range(random, 1, 5); steps > 0; steps--)
            add_step(change, original, random);
        Change *inverse = space_apply(space, g_rand_int_range(random, 0, 3) ? change : undo);
        change_free(undo);
        undo = inverse;
        Map *fresh_map = map_copy(map);
        Space *fresh = space_new(fresh_map);
        assert_agree(space, fresh, last);
        space_free(last);
        map_free(last_map);
        last = fresh;
        last_map = fresh_map;
    }
}

static void test_an_edited_space_agrees_with_a_fresh_one(void) {
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 1000 : 20); seed++)
        edit_at_random(seed);
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/space-edits/an-edited-space-agrees-with-a-fresh-one",
                    test_an_edited_space_agrees_with_a_fresh_one);
    return g_test_run();
}
