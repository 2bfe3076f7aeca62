/* What grows with the size of a map, and what must not. */
#include "engine/benchmark/driver/reports.h"

#include <math.h>

enum { MAP_COUNT = 3 };

/* The programs that are run on each map. */
typedef enum { FIRST_FRAME, FRAMES, PROBE, VALIDATE, EDITOR, RUN_COUNT } Run;

typedef struct AvatarPart {
    const char *label;
    Run run;
    const char *key; /* in what it prints; or "wall" or "memory", of the process */
} AvatarPart;

static const AvatarPart figures[] = {
    {"engine: start to first frame, ms", FIRST_FRAME, "wall"},
    {"engine: a frame on one thread, ms", FRAMES, "ms_per_frame"},
    {"engine: applying a change, ms", PROBE, "change_ms"},
    {"engine: a change and its frame, ms", PROBE, "change_and_frame_ms"},
    {"engine: peak memory, MB", FRAMES, "memory"},
    {"`enfilade validate`, ms", VALIDATE, "wall"},
    {"editor: start to drawn plan, ms", EDITOR, "start_ms"},
    {"editor, whole map: pan, ms", EDITOR, "whole_map.pan.median_ms"},
    {"editor, whole map: zoom, ms", EDITOR, "whole_map.zoom.median_ms"},
    {"editor, whole map: drag, ms", EDITOR, "whole_map.drag.median_ms"},
    {"editor, whole map: an edit, checked and drawn, ms", EDITOR, "whole_map.edit.median_ms"},
    {"editor, a room: pan, ms", EDITOR, "room.pan.median_ms"},
    {"editor, a room: zoom, ms", EDITOR, "room.zoom.median_ms"},
    {"editor, a room: drag, ms", EDITOR, "room.drag.median_ms"},
    {"editor, a room: an edit, checked and drawn, ms", EDITOR, "room.edit.median_ms"},
    {"editor: load, ms", EDITOR, "load_ms"},
    {"editor: save, ms", EDITOR, "save_ms"},
    {"editor: peak memory, MB", EDITOR, "memory"},
};

static void run_programs(const char *map, Child runs[RUN_COUNT]) {
    /* It ends after six frames, which is a little later than the first. */
    runs[FIRST_FRAME] = CHILD_RUN(ENFILADE_ENGINE, map, "--size", BENCH_SIZE, "--bench", "1");
    runs[FRAMES] = bench_engine(map, 1, NULL);
    runs[PROBE] = CHILD_RUN(ENFILADE_PROBE, map);
    runs[VALIDATE] = CHILD_RUN(ENFILADE_COMMAND, "validate", map);
    runs[EDITOR] = CHILD_RUN(ENFILADE_EDITOR_BENCH, map);
}

static double read_figure(const AvatarPart *figure, const Child runs[RUN_COUNT]) {
    const Child *child = &runs[figure->run];
    if (g_str_equal(figure->key, "wall"))
        return child->wall_ms;
    return g_str_equal(figure->key, "memory") ? child->peak_megabytes
                                              : child_number(child, figure->key);
}

void report_scale(const BenchMaps *maps) {
    char *paths[MAP_COUNT] = {maps->wad ? bench_maps_import(maps, 12) : NULL,
                              bench_maps_make_scene(maps, "town", "10000"),
                              bench_maps_make_scene(maps, "town", "100000")};
    double values[G_N_ELEMENTS(figures)][MAP_COUNT];
    for (int map = 0; map < MAP_COUNT; map++) {
        Child runs[RUN_COUNT] = {0};
        if (paths[map])
            run_programs(paths[map], runs);
        for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
            values[i][map] = paths[map] ? read_figure(&figures[i], runs) : NAN;
        for (Run run = 0; run < RUN_COUNT; run++)
            child_clear(&runs[run]);
        g_free(paths[map]);
    }
    g_print("| | MAP12 | 10,000 sectors | 100,000 sectors |\n| --- | --: | --: | --: |\n");
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        g_print("| %s |", figures[i].label);
        for (int map = 0; map < MAP_COUNT; map++)
            g_print(" %.*f |", values[i][map] < 10 ? 2 : 0, values[i][map]);
        g_print("\n");
    }
}
