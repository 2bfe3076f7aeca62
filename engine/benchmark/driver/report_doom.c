/* Freedoom 2's maps, with dsda-doom run between our own runs so that both meet the same noise. */
#include "engine/benchmark/driver/peer.h"
#include "engine/benchmark/driver/reports.h"

#include <math.h>

enum { MAP_COUNT = 32 };

typedef struct Row {
    double peer, one_thread, two_threads, tilted; /* milliseconds a frame */
    double off_exact;                             /* a share of the pixels */
} Row;

static Row measure(const BenchMaps *maps, int map_number) {
    g_autofree char *map = bench_maps_import(maps, map_number);
    g_auto(Child) probe = CHILD_RUN(ENFILADE_PROBE, map);
    g_autofree char *camera = child_text(&probe, "tilted_camera");
    g_autofree char *tilt = g_strconcat("--camera=", camera, NULL);
    Row row = {.off_exact = child_number(&probe, "off_exact")};
    row.one_thread = bench_frame_ms(map, 1, NULL);
    row.peer = peer_frame_ms(maps, map_number);
    row.two_threads = bench_frame_ms(map, 2, NULL);
    row.tilted = bench_frame_ms(map, 1, tilt);
    return row;
}

static void print_row(const char *name, Row row) {
    g_print("| %s | %.2f | %.2f | %.2f | %.2f | %.2f | %.2f | %.2f%% |\n", name, row.peer,
            row.one_thread, row.peer / row.one_thread, row.two_threads, row.peer / row.two_threads,
            row.tilted / row.one_thread, row.off_exact * 100);
}

static double with_factor(double product, double factor) {
    return product * pow(factor, 1.0 / MAP_COUNT);
}

void report_doom(const BenchMaps *maps) {
    if (!maps->wad) {
        g_print("Install Debian's freedoom, and dsda-doom to compare with, for the Doom maps.\n");
        return;
    }
    g_print("| map | dsda-doom, ms | 1 thread, ms | times as fast | 2 threads, ms | times as fast "
            "| tilted / level | pixels off exact |\n| --- | --: | --: | --: | --: | --: | --: | "
            "--: |\n");
    Row mean = {1, 1, 1, 1, 1};
    for (int number = 1; number <= MAP_COUNT; number++) {
        Row row = measure(maps, number);
        g_autofree char *name = g_strdup_printf("MAP%02d", number);
        print_row(name, row);
        mean =
            (Row){with_factor(mean.peer, row.peer), with_factor(mean.one_thread, row.one_thread),
                  with_factor(mean.two_threads, row.two_threads),
                  with_factor(mean.tilted, row.tilted), with_factor(mean.off_exact, row.off_exact)};
    }
    print_row("geometric mean", mean);
}
