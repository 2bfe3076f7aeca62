/* Input past a limit is refused with the limit named, in little memory and processor time. */
#include "engine/app/link.h"
#include "formats/tests/support/fixtures.h"

#include <sys/resource.h>
#include <unistd.h>

#define HEADING "{'format':'enfilade-3dm','version':1,'palette':['#000000'],"
#define SECTOR HEADING "'sectors':{'a':{"

/* The start of a PNG file in base64, as far as its width and height. */
#define PNG_4096_BY_4096 "iVBORw0KGgoAAAANSUhEUgAAEAAAABAA"
#define PNG_4097_BY_4096 "iVBORw0KGgoAAAANSUhEUgAAEAEAABAA"

/* Text that repeats a part many times. A @ in that part stands for a number that counts up. */
typedef struct Excess {
    const char *start, *part;
    int count;
    const char *end, *limit;
} Excess;

static char *spell_out(const Excess *excess) {
    GString *text = g_string_new(excess->start);
    const char *mark = strchr(excess->part, '@');
    for (int i = 0; i < excess->count; i++) {
        if (mark)
            g_string_append_printf(text, "%.*s%07d", (int)(mark - excess->part), excess->part, i);
        g_string_append(text, mark ? mark + 1 : excess->part);
    }
    return g_strdelimit(g_string_free(g_string_append(text, excess->end), false), "'", '"');
}

static void assert_refused(ProgramRun run, const char *limit) {
    if (run.status != 2 || !strstr(run.errors, limit))
        g_test_fail_printf("status %d, and no \"%s\" in: %s", run.status, limit, run.errors);
    program_run_clear(&run);
}

static void test_maps(void) {
    static const Excess maps[] = {
        {HEADING "'lights':{", "'@':{'sector':'','at':[0,0,0]},", 500001, "", "500000 records"},
        {SECTOR "'outline':[", "[0,0],", 1025, "", "limit of 1024"},
        {SECTOR "'ceiling':[", "{'z':0},", 65, "", "limit of 64"},
        {HEADING "'portals':{'p':{'kind':'mirror','window':[", "[0,0],", 1025, "", "limit of 1024"},
        {SECTOR "'properties':", "{'k':[", 1000000, "", "limit of 256 levels"},
        {"{'sectors':", "[", 1000000, "", "limit of 256 levels"},
        {SECTOR "'floor':[{'z':0}],'ceiling':[{'z':1}],", "", 0, "'outline':[[0,1048577]]}}}",
         "to 1048576"},
        {SECTOR "'floor':[{'z':-1048577}],'ceiling':[{'z':1}],", "", 0, "'outline':[[0,0]]}}}",
         "1048576"},
        {HEADING "'markers':{'m':{'sector':'a','at':[0,0,1", "0", 1000000, "]}}}", "to 1e15"},
        {HEADING "'textures':{", "", 0, "'t':{'png':'" PNG_4097_BY_4096 "'}}}", "4096 texels"},
        {HEADING "'textures':{", "'@':{'png':'" PNG_4096_BY_4096 "'},", 64,
         "'t':{'png':'" PNG_4096_BY_4096 "'}}}", "1 GiB of texels"}};
    g_autoptr(Scratch) scratch = scratch_new();
    for (gsize i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *text = spell_out(&maps[i]);
        const char *path = scratch_write(scratch, "map.3dm", text);
        assert_refused(PROGRAM_RUN("enfilade", "validate", path), maps[i].limit);
    }
}

static void test_large_files(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_write(scratch, "large.png", ""), *out = scratch_path(scratch, "out");
    g_assert_no_errno(truncate(path, LIMIT_FILE_BYTES + 1));
    assert_refused(PROGRAM_RUN("enfilade", "validate", path), "MiB");
    assert_refused(PROGRAM_RUN("enfilade-engine", path, "--screenshot", out), "MiB");
    assert_refused(PROGRAM_RUN("enfilade", "palettize", path, "-o", out), "MiB");
    g_assert_no_errno(truncate(path, (off_t)3 << 30));
    assert_refused(PROGRAM_RUN("enfilade", "import", path, "-o", out), "GiB");
    g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
}

static void test_mazes(void) {
    static const Excess mazes[] = {{"", "# ", 1000000, "#", "limit of 16383"},
                                   {"", "# #\n", 1000000, "", "limit of 16383"}};
    g_autoptr(Scratch) scratch = scratch_new();
    for (gsize i = 0; i < G_N_ELEMENTS(mazes); i++) {
        g_autofree char *text = spell_out(&mazes[i]);
        assert_refused(PROGRAM_RUN("enfilade", "import", scratch_write(scratch, "maze.txt", text),
                                   "-o", scratch_path(scratch, "out.3dm")),
                       mazes[i].limit);
    }
}

static void test_sizes_of_pictures(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "huge.pcx"), *out = scratch_path(scratch, "out");
    const uint8_t header[128] = {10, 5, 1, 8, [8] = 0xff, 0xef, 0xff, 0xef, [65] = 3, 0, 0xf0};
    g_assert_true(g_file_set_contents(path, (const char *)header, sizeof header, NULL));
    assert_refused(PROGRAM_RUN("enfilade", "palettize", path, "-o", out), "limit is 4096");
    assert_refused(PROGRAM_RUN("enfilade-engine", "--link", "--headless", "--size", "99999x99999"),
                   "16384");
}

static void test_requests(void) {
#define SIXTY_FOUR_SPACES "                                                                "
    static const Excess lines[] = {
        {"{", SIXTY_FOUR_SPACES, LINK_MOST_LINE_BYTES / 64, "", "limit of 256 MiB"},
        {"{'move':[", "{},", 1 << 20, "{}]}", "limit of 1 MiB"},
        {"{'move':", "[", 1000, "", "limit of 256 levels"},
        {"{'change':{'sectors':{'a':{'outline':[", "[0,0],", 1 << 20, "", "limit of 1024"}};
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        Excess followed = lines[i];
        g_autofree char *end = g_strconcat(lines[i].end, "\n{'move':[0,0,0]}\n", NULL);
        followed.end = end;
        g_autofree char *input = spell_out(&followed);
        g_auto(ProgramRun) run =
            program_run((const char *const[]){"enfilade-engine", "--link", "--headless",
                                              "--threads", "1", NULL},
                        input);
        g_auto(GStrv) replies = g_strsplit(run.output, "\n", -1);
        g_assert_cmpuint(g_strv_length(replies), ==, 3);
        g_assert_nonnull(strstr(replies[0], lines[i].limit));
        g_assert_true(g_str_has_prefix(replies[1], "{\"ok\": true"));
    }
}

/* The programs inherit these. AddressSanitizer itself reserves terabytes, and is far slower. */
static void cap_resources(void) {
#ifndef __SANITIZE_ADDRESS__
    const rlim_t bytes = 2000000000, seconds = 20;
    g_assert_no_errno(setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}));
    g_assert_no_errno(setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds}));
#endif
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    cap_resources();
    g_test_add_func("/limits/maps", test_maps);
    g_test_add_func("/limits/large-files", test_large_files);
    g_test_add_func("/limits/mazes", test_mazes);
    g_test_add_func("/limits/sizes-of-pictures", test_sizes_of_pictures);
    g_test_add_func("/limits/requests", test_requests);
    return g_test_run();
}
