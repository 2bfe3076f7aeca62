#include "formats/tests/fuzz/support/target.h"

#include "formats/3dm/read.h"
#include "formats/3dm/write.h"
#include "formats/import/import.h"

bool fuzz_check_outcome(const void *result, const GError *error) {
    g_assert_true(!result != !error);
    g_assert_true(!error || *error->message);
    return result != NULL;
}

void fuzz_check_round_trip(const Map *map) {
    g_autoptr(GString) text = map_to_text(map);
    g_autoptr(GError) error = NULL;
    g_autoptr(Map) again = map_parse(text->str, text->len, "written", &error);
    g_assert_no_error(error);
    for (Table table = 0; table < TABLE_COUNT; table++) {
        MapCursor cursor = map_cursor(map, table);
        for (const Record *record; (record = map_cursor_next(&cursor));)
            g_assert_true(record_equal(record, map_get(again, table, record->id)));
    }
    g_autoptr(GString) text_again = map_to_text(again);
    g_assert_cmpstr(text->str, ==, text_again->str);
}

bool fuzz_import(const char *name, const uint8_t *data, gsize size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(ImportFile) file = import_file_new(name, bytes);
    g_auto(GStrv) names = import_list_maps(file, NULL);
    g_autoptr(ImportSummary) summary = import_summary_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(Map) map =
        import_map(file, &(ImportOptions){.map_name = names ? names[0] : NULL}, summary, &error);
    if (!fuzz_check_outcome(map, error))
        return false;
    g_free(import_summary_describe(summary, map));
    fuzz_check_round_trip(map);
    return true;
}
