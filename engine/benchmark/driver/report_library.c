/* The library's panel, a room furnished from it, and an edit of many linked copies. */
#include "engine/benchmark/driver/reports.h"

#define XVFB_RUN "/usr/bin/xvfb-run"

void report_library(const BenchMaps *maps) {
    if (!g_file_test(XVFB_RUN, G_FILE_TEST_EXISTS)) {
        g_print("The library's figures need the package xvfb.\n");
        return;
    }
    g_auto(Child) panel =
        CHILD_RUN(XVFB_RUN, "--auto-servernum", "--server-args=-screen 0 1366x768x24",
                  ENFILADE_LIBRARY_BENCH, maps->folder);
    g_autofree char *room = g_build_filename(maps->folder, "room.3dm", NULL);
    g_print("| | figure | target |\n| --- | --: | --: |\n"
            "| opening the library, ms | %.0f | 200 |\n"
            "| a room of 40 pieces: a frame on one thread, ms | %.2f | %.2f, that of home.3dm |\n",
            child_number(&panel, "open_ms"), bench_frame_ms(room, 1, NULL),
            bench_frame_ms(ENFILADE_SOURCE_DIR "/sample-maps/home.3dm", 1, NULL));
    g_auto(Child) edits = CHILD_RUN(ENFILADE_PREFAB_BENCH);
    g_print("| moving one part of a chair with 200 copies, ms | %.0f | 100 |\n"
            "| moving all its parts, %.0f objects, ms | %.0f | 100 |\n",
            child_number(&edits, "one_part_ms"), child_number(&edits, "objects"),
            child_number(&edits, "all_parts_ms"));
}
