/* The editor's real window, with its panels, on an X server of its own. */
#include "engine/benchmark/driver/reports.h"

#include <math.h>

enum { MAP_COUNT = 3 };

static const struct {
    const char *label;
    bool is_plan_alone;
    const char *key;
} figures[] = {
    {"dragging a floor in 3D, ms", false, "floor.median_ms"},
    {"dragging an object in 3D, ms", false, "object.median_ms"},
    {"dragging a wall on the plan, ms", false, "wall.median_ms"},
    {"the same with the plan alone, ms", true, "wall.median_ms"},
    {"idle, ms of processor time a second", false, "idle_ms_a_second"},
    {"peak memory, MB", false, "peak_memory_mb"},
    {"the same with the plan alone, MB", true, "peak_memory_mb"},
};

static Child run_window(const BenchMaps *maps, const char *map, const char *option) {
    g_autofree char *home = g_strconcat("XDG_STATE_HOME=", maps->folder, NULL);
    return CHILD_RUN("/usr/bin/env", home, "GDK_BACKEND=x11", "NO_AT_BRIDGE=1", "xvfb-run",
                     "--auto-servernum", "--server-args=-screen 0 1920x1080x24",
                     ENFILADE_WINDOW_BENCH, map, option);
}

void report_window(const BenchMaps *maps) {
    char *paths[MAP_COUNT] = {g_strdup(ENFILADE_SOURCE_DIR "/sample-maps/tour.3dm"),
                              maps->wad ? bench_maps_import(maps, 12) : NULL,
                              bench_maps_make_scene(maps, "town", "100000")};
    double values[G_N_ELEMENTS(figures)][MAP_COUNT];
    for (int map = 0; map < MAP_COUNT; map++) {
        g_autofree char *path = paths[map];
        g_auto(Child) both = path ? run_window(maps, path, NULL) : (Child){0};
        g_auto(Child) plan = path ? run_window(maps, path, "--plan-alone") : (Child){0};
        for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
            values[i][map] =
                path ? child_number(figures[i].is_plan_alone ? &plan : &both, figures[i].key) : NAN;
    }
    g_print("| | the tour | MAP12 | 100,000 sectors |\n| --- | --: | --: | --: |\n");
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        g_print("| %s |", figures[i].label);
        for (int map = 0; map < MAP_COUNT; map++)
            if (values[i][map] < 0)
                g_print(" none in view |");
            else
                g_print(" %.1f |", values[i][map]);
        g_print("\n");
    }
}
