#include "formats/3dm/read.h"
#include "formats/base/json_scanner.h"
#include "formats/base/json_tree.h"
#include "formats/tests/support/fixtures.h"

#define HEADING "{'format':'enfilade-3dm','version':1,\n"
#define BOX "'outline':[[0,0],[8,0],[8,8],[0,8]],'floor':[{'z':0}],'ceiling':[{'z':8}]"
#define SECTOR(members) HEADING "'sectors':{'a':{" members "}}}"
#define PORTAL(members)                                                                            \
    HEADING "'portals':{'p':{'from':{'sector':'a','face':'wall:0'}," members "}}}"

static Map *parse(const char *quoted, GError **error) {
    g_autofree char *text = g_strdelimit(fixture_requote(quoted), "`", '\'');
    return map_parse(text, strlen(text), "m", error);
}

/* Each row is a file, and a pattern for its error. */
static void assert_refused(const char *const rows[][2], gsize count) {
    for (gsize i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(rows[i][0], &error));
        g_autofree char *pattern = fixture_requote(rows[i][1]);
        if (!g_pattern_match_simple(pattern, error->message))
            g_test_fail_printf("%s\ngave %s\nand not %s", rows[i][0], error->message, pattern);
    }
}

static void test_other_files_are_named(void) {
    static const char *const rows[][2] = {
        {"", "m:1:1: the file is empty"},
        {"\xef\xbb\xbf \n", "m:2:1: the file is empty"},
        {"3D Geometry File Format        7", "m:1:1: this is a Rhino model*"},
        {"\xff\xfe{", "m:1:1: the file is UTF-16*"},
        {"version https://git-lfs", "m:1:1: this is a Git LFS pointer*"},
        {"[]", "m:1:1: *not an Enfilade map"},
        {"{'name':'package','version':'1.0'}", "m:1: format: this is not an Enfilade map*"},
        {"{'format':'enfilade-3dm'}", "m:1: version: expected a whole number*"},
        {"{'format':'enfilade-3dm','version':1.5}", "m:1: version: expected a whole number*"},
        {HEADING "'palette_options':{}}",
         "m:2: palette_options: this key needs 'version': 2, but*1"},
        {HEADING "'textures':{'t':{'dither':'none'}}}",
         "m:2: textures['t'].dither: this key needs*"},
        {"{'format':'enfilade-3dm','version':2,'palette_options':{}}", "*need a palette*"},
        {"{'format':'enfilade-3dm','version':2,'palette_options':{'size':1.5}}",
         "*.size: expected a whole number"},
        {"{'future':{},'version':3,'format':'enfilade-3dm'}", "m:1: version: *newer release*"},
    };
    assert_refused(rows, G_N_ELEMENTS(rows));
}

static void test_bad_syntax_has_line_and_column(void) {
    static const char *const rows[][2] = {
        {"// My map\n" HEADING, "m:1:1: JSON has no comments*"},
        {HEADING "  /* note */", "m:2:3: JSON has no comments*"},
        {HEADING "'title':'é' 'start'", "m:2:13: expected ?,? or ?}?"},
        {HEADING "'title':'a',}", "m:2:13: JSON allows no comma before ?}?"},
        {HEADING "'title':`a`}", "m:2:9: *straight double quotes"},
        {HEADING "title:1}", "m:2:1: expected a key in double quotes"},
        {HEADING "'title':'a", "m:2:11: the text is cut short*"},
        {HEADING "'title':'a\nb'}", "m:2:11: *line break*"},
        {HEADING "'title':'caf\xe9'}", "m:2:13: this is not UTF-8*"},
        {HEADING "'title':'C:\\maps'}", "m:2:12: this escape*"},
        {HEADING "'title':'\\ud83d'}", "m:2:10: this escape*"},
        {HEADING "'title':'a'}\n}", "m:3:1: expected nothing after*"},
        {HEADING "'sectors':{\n<<<<<<< ours\n", "m:3:1: this is a git conflict marker*"},
        {SECTOR("'light':\n=======\n"), "m:3:1: this is a git conflict marker*"},
        {SECTOR("'light':NaN"), "m:2:25: JSON has neither NaN nor Infinity*"},
        {SECTOR("'light':None"), "m:2:25: expected a value*"},
        {SECTOR("'light':1."), "m:2:27: expected a digit"},
        {SECTOR("'light':010"), "m:2:*: *needless 0"},
        {HEADING "'version':1}", "m:2:*: the key 'version' is repeated"},
        {SECTOR("'light':1,'l\\u0069ght':2"), "m:2:*: the key 'light' is repeated"},
        {SECTOR(BOX "},\n'a':{" BOX), "m:3:*: the key 'a' is repeated"},
        {SECTOR("'properties':{'k':[{'x':1,'x':1}]}"), "m:2:*: the key 'x' is repeated"},
    };
    assert_refused(rows, G_N_ELEMENTS(rows));
}

static void test_bad_values_have_line_and_path(void) {
    static const char *const rows[][2] = {
        {HEADING "'sector':{}}", "m:2: unknown key 'sector'; a map has *sectors*"},
        {HEADING "'sectors':[]}", "m:2: sectors: expected an object*"},
        {HEADING "'title':null}", "m:2: title: null is no value*"},
        {HEADING "'title':'a\\u0000'}", "m:2: title: expected a string with no*"},
        {HEADING "'palette':[]}", "m:2: palette: expected a list of 1 to 256*"},
        {HEADING "'palette':['#000000',\n'red']}", "m:3: palette[1]: expected a colour*"},
        {HEADING "'sectors':{'':{" BOX "}}}", "m:2: sectors['']: an id cannot be empty*"},
        {HEADING "'sectors':{'a\\tb':{" BOX "}}}", "m:2: *control characters"},
        {HEADING "'textures':{'t':{'png':'AAAA'}}}", "m:2: textures['t'].png: *not a PNG*"},
        {SECTOR(BOX ",\n\n'lihgt':1"), "m:4: sectors['a']: unknown key 'lihgt'; *light*"},
        {SECTOR("'outline':[],'floor':[{'z':0}]"), "m:2: sectors['a']: *'ceiling' is missing"},
        {SECTOR("'outline':[[0,0],\n[1,2,3]]"), "m:3: sectors['a'].outline[1]: *two numbers"},
        {SECTOR("'floor':[{'z':'0'}]"), "m:2: sectors['a'].floor[0].z: expected a number"},
        {SECTOR("'floor':[{'z':0,'bands':[]}]"), "m:2: sectors['a'].floor[0]: unknown key*"},
        {SECTOR("'outline':[],'floor':[],'ceiling':[]"), "m:2: sectors['a'].floor: *empty"},
        {SECTOR(BOX ",'walls':[{}]"), "m:2: sectors['a'].walls: there are 1, *4 sides*"},
        {SECTOR(BOX ",'walls':[]"), "m:2: sectors['a'].walls: there are 0, *"},
        {SECTOR(BOX ",'walls':[{},{'scale':[1,0]},{},{}]"), "m:2: *walls[1].scale: *zero"},
        {SECTOR(BOX ",'walls':[{'bands':[{'above':2},{'above':1}]},{},{},{}]"),
         "m:2: *walls[0].bands[1].above: *rising order"},
        {SECTOR(BOX ",'light':256"), "m:2: sectors['a'].light: *from 0 to 255"},
        {SECTOR(BOX ",'light':1e999"), "m:2: sectors['a'].light: *from 0 to 255"},
        {SECTOR(BOX ",'properties':[]"), "m:2: sectors['a'].properties: expected an object"},
        {PORTAL("'solid':true"), "m:2: portals['p']: the key 'kind' is missing"},
        {PORTAL("'kind':'door'"), "m:2: portals['p'].kind: expected one of 'normal', *"},
        {PORTAL("'turn':1,'kind':'mirror'"), "m:2: *a mirror portal does not take the key 'turn'"},
        {PORTAL("'kind':'teleporter','to':{'sector':'a'}"), "m:2: portals['p'].to: unknown key*"},
        {PORTAL("'kind':'normal','to':{'face':'wall:-1'}"), "m:2: portals['p'].to.face: *"},
        {PORTAL("'kind':'mirror','solid':1"), "m:2: portals['p'].solid: expected true or false"},
    };
    assert_refused(rows, G_N_ELEMENTS(rows));
}

static void test_a_ridge_is_a_corner(void) {
#define GABLE(slope, top)                                                                          \
    SECTOR("'outline':[[0,0],[8,0],[8,8],[0,8]],'floor':[{'z':0}],"                                \
           "'ceiling':[{'z':0,'slope':[" slope ",0]},{'z':" top ",'slope':[-" slope ",0]}]")
    g_autoptr(Map) highest = parse(GABLE("262144", "2097152"), NULL);
    g_assert_nonnull(highest);
    static const char *const rows[][2] = {
        {GABLE("262145", "2097160"), "m:2: sectors['a'].ceiling: *limit of ±1048576"}};
    assert_refused(rows, 1);
}

static void test_any_layout_gives_the_same_map(void) {
    g_autoptr(Map) model = fixture_two_rooms();
    g_autofree char *canonical = fixture_map_text(model);
    g_autoptr(json_t) tree = json_loads(canonical, 0, NULL);
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\t \n\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(line_ends); i++) {
        g_autofree char *spread = json_dumps(tree, JSON_SORT_KEYS | JSON_INDENT(2));
        g_autoptr(GString) text = g_string_new(spread);
        g_string_replace(text, "\n", line_ends[i], 0);
        g_string_prepend(text, i % 2 ? "\xef\xbb\xbf" : "");
        g_autoptr(Map) map = map_parse(text->str, text->len, "m", NULL);
        g_autofree char *written = fixture_map_text(map);
        g_assert_cmpstr(written, ==, canonical);
    }
}

static void test_faults_of_geometry_and_reference_load(void) {
    g_autoptr(Map) map = fixture_map(
        "'start':'nobody',\n'sectors':{\n'a':{'outline':[[0,0]],'floor':[{'z':9,'texture':'none'}],"
        "'ceiling':[{'z':0}]}},\n\n'portals':{'p':{'kind':'mirror','window':[],"
        "'from':{'sector':'gone','face':'wall:99'}}}");
    g_assert_cmpint(map_sector(map, "a")->record.line, ==, 3);
    g_assert_cmpint(map_portal(map, "p")->record.line, ==, 5);
    g_assert_cmpint(map_portal(map, "p")->from.face.index, ==, 99);
}

static void test_numbers_round_as_the_c_library_does(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 50000; i++) {
        char text[64];
        double size = g_rand_double_range(random, -1, 1) * pow(10, i % 23 - 6);
        g_snprintf(text, sizeof text, i % 7 ? "%.*f" : "%.*E", i % 19, size);
        g_auto(JsonScanner) scanner = json_scanner_start(text, strlen(text));
        double number = NAN;
        g_assert_true(json_scanner_accept_number(&scanner, &number));
        g_assert_cmpfloat(number, ==, g_ascii_strtod(text, NULL));
    }
}

static void test_the_scanner_agrees_with_jansson(void) {
    static const char model[] = "{\"a\":[0,-1.5e+2,true,false,null,{},[]],\"b\":{\"a\":10},"
                                "\"\\u00e9\\n\":\"\\ud83d\\ude00\\\\ \\/é\\u0001\"}";
    static const char marks[] = "{}[]\",:\\ \n-+.0189abdeEu\xc3\xa9";
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 20000; i++) {
        g_autoptr(GString) text = g_string_new(model);
        for (int slips = i % 3; slips > 0; slips--) {
            int at = g_rand_int_range(random, 0, (int)text->len);
            g_string_erase(text, at, g_rand_boolean(random));
            if (g_rand_boolean(random))
                g_string_insert_c(text, at, marks[g_rand_int_range(random, 0, sizeof marks - 1)]);
        }
        g_autoptr(json_t) tree =
            json_loads(text->str, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL);
        g_auto(JsonScanner) scanner = json_scanner_start(text->str, text->len);
        g_autoptr(GString) ours = g_string_new(NULL), theirs = g_string_new(NULL);
        bool is_read = json_scanner_copy(&scanner, ours) && json_scanner_expect_end(&scanner);
        g_assert_cmpint(is_read, ==, tree != NULL);
        json_tree_append(theirs, tree);
        g_assert_true(!is_read || g_string_equal(ours, theirs));
    }
}

static void test_the_deepest_properties_load_wherever_the_heading_is(void) {
    for (int depth = JSON_MOST_DEPTH; depth <= JSON_MOST_DEPTH + 1; depth++) {
        g_autofree char *in = g_strnfill(depth - 1, '['), *out = g_strnfill(depth - 1, ']');
        g_autofree char *table =
            g_strdup_printf("'sectors':{'a':{" BOX ",'properties':{'k':%s%s}}}", in, out);
        g_autofree char *first = g_strconcat(HEADING, table, "}", NULL);
        g_autofree char *last =
            g_strconcat("{", table, ",'format':'enfilade-3dm','version':1}", NULL);
        g_autoptr(Map) one = parse(first, NULL), other = parse(last, NULL);
        g_assert_cmpint(one != NULL, ==, depth == JSON_MOST_DEPTH);
        g_assert_cmpint(other != NULL, ==, depth == JSON_MOST_DEPTH);
    }
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/read/other-files-are-named", test_other_files_are_named);
    g_test_add_func("/read/bad-syntax-has-line-and-column", test_bad_syntax_has_line_and_column);
    g_test_add_func("/read/bad-values-have-line-and-path", test_bad_values_have_line_and_path);
    g_test_add_func("/read/a-ridge-is-a-corner", test_a_ridge_is_a_corner);
    g_test_add_func("/read/any-layout-gives-the-same-map", test_any_layout_gives_the_same_map);
    g_test_add_func("/read/faults-of-geometry-and-reference-load",
                    test_faults_of_geometry_and_reference_load);
    g_test_add_func("/read/numbers-round-as-the-c-library-does",
                    test_numbers_round_as_the_c_library_does);
    g_test_add_func("/read/the-scanner-agrees-with-jansson", test_the_scanner_agrees_with_jansson);
    g_test_add_func("/read/the-deepest-properties-load-wherever-the-heading-is",
                    test_the_deepest_properties_load_wherever_the_heading_is);
    return g_test_run();
}
