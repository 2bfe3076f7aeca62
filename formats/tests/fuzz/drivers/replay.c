/* Runs a fuzz target as an ordinary test, on each file in the folder that is its argument. A file
 * whose name starts with "bad-" must be refused, and any other accepted. */
#include "formats/tests/fuzz/support/target.h"

enum { CUTS = 8 };

/* From a block of just that size, so that a read past its end is caught. */
static bool read_start(const char *data, gsize size) {
    uint8_t *copy = memcpy(g_malloc(MAX(size, 1)), data, size);
    bool is_accepted = fuzz_read(copy, size);
    g_free(copy);
    return is_accepted;
}

static void test_input(const void *path) {
    g_autofree char *data = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    g_autofree char *name = g_path_get_basename(path);
    g_assert_cmpint(read_start(data, size), ==, !g_str_has_prefix(name, "bad-"));
    for (gsize cut = 0; cut < CUTS; cut++)
        read_start(data, size * cut / CUTS);
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_assert_cmpint(count, ==, 2);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(arguments[1], 0, &error);
    g_assert_no_error(error);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *test = g_strconcat("/replay/", name, NULL);
        g_test_add_data_func_full(test, g_build_filename(arguments[1], name, NULL), test_input,
                                  g_free);
    }
    return g_test_run();
}
