/* No command writes over its input, over work that it did not make, or over a newer save. */
#include "formats/3dm/map_file.h"
#include "formats/3dm/read.h"
#include "formats/base/file.h"
#include "formats/tests/convert/pictures.h"

#include <gio/gio.h>

static const char MAZE[] = "#####\n#S..#\n#####\n";

/* Runs a shell script in the scratch folder, with our programs on the path. */
static void expect(Scratch *scratch, const char *script, int status, const char *mention) {
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
    g_autofree char *path = g_strconcat(ENFILADE_BIN_DIR ":", g_getenv("PATH"), NULL);
    g_subprocess_launcher_setenv(launcher, "PATH", path, true);
    g_subprocess_launcher_setenv(launcher, "XDG_STATE_HOME", scratch_path(scratch, "state"), true);
    g_subprocess_launcher_set_cwd(launcher, scratch_path(scratch, "."));
    g_autoptr(GSubprocess) shell =
        g_subprocess_launcher_spawn(launcher, NULL, "sh", "-ec", script, NULL);
    g_autofree char *said = NULL;
    g_assert_true(g_subprocess_communicate_utf8(shell, NULL, NULL, &said, NULL, NULL));
    g_test_message("%s\n%s", script, said);
    g_assert_cmpint(g_subprocess_get_exit_status(shell), ==, status);
    assert_mentions(said, mention);
}

static Scratch *scratch_with_inputs(void) {
    Scratch *scratch = scratch_new();
    scratch_write(scratch, "maze.txt", MAZE);
    scratch_write(scratch, "two.hex", "ffffff\n000080\n");
    g_autoptr(Map) map = fixture_two_rooms();
    g_autofree char *text = fixture_map_text(map);
    scratch_write(scratch, "m.3dm", text);
    write_picture(scratch, "art/wall.png", picture_noise(20, 20, 0xffffff, 1));
    expect(scratch, "enfilade palettize art --into m.3dm; mkdir out", 0, "");
    return scratch;
}

static void test_an_input_is_never_an_output(void) {
    static const char *const scripts[] = {
        "enfilade import maze.txt -o maze.txt",
        "enfilade import maze.txt -o art/../maze.txt",
        "enfilade import maze.txt -o soft.3dm",
        "enfilade import maze.txt -o hard.3dm",
        "enfilade import /dev/stdin -o maze.txt <maze.txt",
        "enfilade import maze.txt --resources two.hex -o two.hex",
        "enfilade export m.3dm -o out/wall.png",
        "enfilade extract m.3dm -o out",
        "enfilade palettize art -o art",
        "enfilade palettize art -o linked",
        "enfilade palettize art -o out --palette m.3dm",
        "enfilade palettize art --into m.3dm --sheet out/wall.png",
        "enfilade-engine m.3dm --size 32x32 --screenshot m.3dm",
        "enfilade-engine m.3dm --size 32x32 --screenshot out/wall.png",
    };
    g_autoptr(Scratch) scratch = scratch_with_inputs();
    expect(scratch,
           "ln -s maze.txt soft.3dm; ln maze.txt hard.3dm; ln -s ../m.3dm out/wall.png;"
           "mkdir linked; ln -s ../art/wall.png linked/palette.gpl;"
           "echo '{\"screenshot\":\"requests\"}\n{\"screenshot\":\"m.3dm\"}' >requests;"
           "cksum *.* requests art/* out/* linked/* >.before",
           0, "");
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++)
        expect(scratch, scripts[i], 2, "this source would be overwritten");
    expect(scratch,
           "enfilade-engine m.3dm --size 32x32 --link --headless <requests | grep -c overwritten",
           0, "2");
    expect(scratch, "cksum *.* requests art/* out/* linked/* | diff - .before", 0, "");
}

static void test_work_in_the_way_is_kept_and_named(void) {
    static const char *const cases[][2] = {
        {"enfilade import maze.txt -o out/x.3dm", "out/x.3dm"},
        {"enfilade tidy m.3dm -o out/t.3dm", "out/t.3dm"},
        {"enfilade validate m.3dm --fix -o out/v.3dm", "out/v.3dm"},
        {"enfilade export m.3dm -o out/x.svg", "out/x.svg"},
        {"enfilade extract m.3dm -o out", "out/wall.png"},
        {"enfilade palettize art -o out", "out/wall.png"},
        {"enfilade palettize art -o out", "out/palette.gpl"},
        {"enfilade palettize art -o new --sheet out/s.png", "out/s.png"},
        {"enfilade-engine m.3dm --size 32x32 --screenshot out/e.png", "out/e.png"},
        {"echo '{\"screenshot\":\"out/l.png\"}' | enfilade-engine m.3dm --size 32x32 --link "
         "--headless",
         "out/l.png"},
    };
    g_autoptr(Scratch) scratch = scratch_with_inputs();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *script = g_strdup_printf(
            "rm -f out/*; f=%s; run() { %s; }; echo mine >$f; run; grep -qx mine $f.~1~;"
            "run; test ! -e $f.~2~; echo edited >$f; run; grep -qx edited $f.~2~",
            cases[i][1], cases[i][0]);
        g_autofree char *backup = g_strconcat(cases[i][1], ".~2~", NULL);
        expect(scratch, script, 0, backup);
    }
}

static void test_only_unedited_output_is_replaced_outright(void) {
    g_autoptr(Scratch) scratch = scratch_with_inputs();
    expect(scratch,
           "enfilade import maze.txt -o x.3dm; echo '#...#' >>maze.txt; echo '#####' >>maze.txt;"
           "enfilade import maze.txt -o x.3dm; test ! -e x.3dm.~1~;"
           "enfilade palettize art --into x.3dm; cp x.3dm edited;"
           "enfilade import maze.txt -o x.3dm; cmp edited x.3dm.~1~",
           0, "kept as x.3dm.~1~");
    expect(scratch,
           "enfilade extract m.3dm --sources -o out; enfilade tidy m.3dm -o m.3dm --strip-sources;"
           "enfilade extract m.3dm --sources -o out; cmp art/wall.png out/wall.png.~1~",
           0, "");
    expect(scratch, "enfilade palettize art -o out --palette out/palette.gpl", 0, "");
}

static void test_a_newer_save_is_not_overwritten(void) {
    g_autoptr(Scratch) scratch = scratch_with_inputs();
    const char *path = scratch_path(scratch, "m.3dm");
    g_auto(MapFile) file = {0};
    g_assert_true(map_file_load(&file, path, NULL));
    g_assert_true(map_file_save(&file, path, NULL));
    scratch_write(scratch, "m.3dm", "newer");
    g_autoptr(GError) error = NULL;
    g_assert_false(map_file_save(&file, path, &error));
    assert_mentions(error->message, "changed it meanwhile");
    expect(scratch, "cat m.3dm; ! ls .enfilade-*", 0, "newer");
}

/* The palette comes through a pipe, which holds the run up just after it has read the map. */
static void test_images_go_into_the_newer_map(void) {
    g_autoptr(Scratch) scratch = scratch_with_inputs();
    write_picture(scratch, "late.png", picture_noise(4, 4, 0xffffff, 2));
    write_picture(scratch, "meanwhile.png", picture_noise(4, 4, 0xffffff, 3));
    expect(scratch,
           "mkfifo pipe; enfilade palettize late.png --into m.3dm --palette pipe &"
           "{ enfilade palettize meanwhile.png --into m.3dm >&2; cat two.hex; } >pipe; wait $!",
           0, "");
    g_autoptr(Map) map = map_load(scratch_path(scratch, "m.3dm"), NULL);
    g_assert_nonnull(map_texture(map, "late"));
    g_assert_nonnull(map_texture(map, "meanwhile"));
}

static void test_runs_side_by_side_all_count(void) {
    g_autoptr(Scratch) scratch = scratch_with_inputs();
    expect(scratch,
           "for n in 1 2 3 4 5; do cp art/wall.png $n.png; done;"
           "for n in 1 2 3 4 5; do enfilade palettize $n.png --into new.3dm & done; wait",
           0, "");
    g_autoptr(Map) map = map_load(scratch_path(scratch, "new.3dm"), NULL);
    g_assert_cmpuint(map_count(map, TABLE_TEXTURES), ==, 5);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outputs/inputs", test_an_input_is_never_an_output);
    g_test_add_func("/outputs/backups", test_work_in_the_way_is_kept_and_named);
    g_test_add_func("/outputs/own-output", test_only_unedited_output_is_replaced_outright);
    g_test_add_func("/outputs/newer-save", test_a_newer_save_is_not_overwritten);
    g_test_add_func("/outputs/newer-map", test_images_go_into_the_newer_map);
    g_test_add_func("/outputs/side-by-side", test_runs_side_by_side_all_count);
    return g_test_run();
}
