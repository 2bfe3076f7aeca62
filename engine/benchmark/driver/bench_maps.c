#include "engine/benchmark/driver/bench_maps.h"

#include <glib/gstdio.h>

/* Where Debian's packages put them. Games are not on root's PATH. */
#define FREEDOOM_2 "/usr/share/games/doom/freedoom2.wad"
#define DSDA_DOOM "/usr/games/dsda-doom"

static char *path_if_installed(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_strdup(path) : NULL;
}

BenchMaps bench_maps_open(void) {
    g_autoptr(GError) error = NULL;
    char *folder = g_dir_make_tmp("enfilade-benchmark-XXXXXX", &error);
    if (!folder)
        benchmark_fail("%s", error->message);
    char *wad = path_if_installed(FREEDOOM_2);
    return (BenchMaps){folder, wad, wad ? path_if_installed(DSDA_DOOM) : NULL};
}

void bench_maps_close(BenchMaps *maps) {
    G_GNUC_UNUSED g_auto(Child) removal = CHILD_RUN("/bin/rm", "-r", "--", maps->folder);
    g_free(maps->folder);
    g_free(maps->wad);
    g_free(maps->peer);
}

char *bench_maps_write(const BenchMaps *maps, const char *name, const void *bytes, gsize size) {
    g_autoptr(GError) error = NULL;
    char *path = g_build_filename(maps->folder, name, NULL);
    if (!g_file_set_contents(path, bytes, (gssize)size, &error))
        benchmark_fail("%s", error->message);
    return path;
}

char *bench_maps_import(const BenchMaps *maps, int map_number) {
    g_autofree char *name = g_strdup_printf("MAP%02d", map_number);
    char *path = g_strdup_printf("%s/%s.3dm", maps->folder, name);
    G_GNUC_UNUSED g_auto(Child) child =
        CHILD_RUN(ENFILADE_COMMAND, "import", maps->wad, "--map", name, "-o", path);
    return path;
}

char *bench_maps_make_scene(const BenchMaps *maps, const char *kind, const char *size) {
    char *path = g_strdup_printf("%s/%s-%s.3dm", maps->folder, kind, size);
    G_GNUC_UNUSED g_auto(Child) child = CHILD_RUN(ENFILADE_SCENE, kind, size, path);
    return path;
}

Child bench_engine(const char *map, int threads, const char *option) {
    g_autofree char *thread_count = g_strdup_printf("%d", threads);
    return CHILD_RUN(ENFILADE_ENGINE, map, "--size", BENCH_SIZE, "--fov", BENCH_FOV, "--bench",
                     G_STRINGIFY(BENCH_VIEWS), "--threads", thread_count, option);
}

double bench_frame_ms(const char *map, int threads, const char *option) {
    g_auto(Child) child = bench_engine(map, threads, option);
    return child_number(&child, "ms_per_frame");
}
