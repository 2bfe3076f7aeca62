#include "formats/3dm/read.h"
#include "formats/tests/fuzz/support/target.h"

bool fuzz_read(const uint8_t *data, gsize size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Map) map = map_parse((const char *)data, size, "input", &error);
    if (map)
        fuzz_check_round_trip(map);
    else
        g_assert_true(g_str_has_prefix(error->message, "input:") &&
                      g_utf8_validate(error->message, -1, NULL));
    return fuzz_check_outcome(map, error);
}
