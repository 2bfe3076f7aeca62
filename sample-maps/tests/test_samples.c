#include "formats/3dm/read.h"
#include "formats/base/file.h"
#include "formats/check/check.h"
#include "formats/map/limits.h"
#include "formats/tests/support/fixtures.h"
#include "sample-maps/source/samples.h"

static void test_file_is_current_and_valid(const void *data) {
    const Sample *sample = data;
    g_autofree char *path =
        g_build_filename(ENFILADE_SOURCE_DIR, "sample-maps", sample->file, NULL);
    g_autoptr(GBytes) file = file_read(path, LIMIT_FILE_BYTES, NULL);
    g_autoptr(Map) saved = map_load(path, NULL);
    g_assert_nonnull(saved);
    g_autoptr(Map) made = sample_make(sample);
    g_autofree char *text = fixture_map_text(made);
    if (!g_str_equal(text, g_bytes_get_data(file, NULL)))
        g_test_fail_printf("%s is out of date: build the target remake-samples", sample->file);
    g_autoptr(Space) space = space_new(saved);
    g_autoptr(GPtrArray) problems = check_space(space);
    if (problems->len > 0)
        g_test_fail_printf("%s: %s", sample->file, ((const Problem *)problems->pdata[0])->message);
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    int sample_count = 0;
    const Sample *samples = sample_list(&sample_count);
    for (int i = 0; i < sample_count; i++) {
        g_autofree char *name =
            g_strdup_printf("/samples/%s/is-current-and-valid", samples[i].file);
        g_test_add_data_func(name, &samples[i], test_file_is_current_and_valid);
    }
    return g_test_run();
}
