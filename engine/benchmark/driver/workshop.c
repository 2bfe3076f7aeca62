#include "engine/benchmark/driver/workshop.h"

#include <glib/gstdio.h>

/* Where Debian's packages put them. Games are not on root's PATH. */
#define FREEDOOM_2 "/usr/share/games/doom/freedoom2.wad"
#define DSDA_DOOM "/usr/games/dsda-doom"

static char *path_if_installed(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_strdup(path) : NULL;
}

Workshop workshop_open(void) {
    g_autoptr(GError) error = NULL;
    char *folder = g_dir_make_tmp("enfilade-benchmark-XXXXXX", &error);
    if (!folder)
        benchmark_fail("%s", error->message);
    char *wad = path_if_installed(FREEDOOM_2);
    return (Workshop){folder, wad, wad ? path_if_installed(DSDA_DOOM) : NULL};
}

void workshop_close(Workshop *workshop) {
    G_GNUC_UNUSED g_auto(Child) removal = CHILD_RUN("/bin/rm", "-r", "--", workshop->folder);
    g_free(workshop->folder);
    g_free(workshop->wad);
    g_free(workshop->peer);
}

char *workshop_write(const Workshop *workshop, const char *name, const void *bytes, gsize size) {
    g_autoptr(GError) error = NULL;
    char *path = g_build_filename(workshop->folder, name, NULL);
    if (!g_file_set_contents(path, bytes, (gssize)size, &error))
        benchmark_fail("%s", error->message);
    return path;
}

char *workshop_import(const Workshop *workshop, int map_number) {
    g_autofree char *name = g_strdup_printf("MAP%02d", map_number);
    char *path = g_strdup_printf("%s/%s.3dm", workshop->folder, name);
    G_GNUC_UNUSED g_auto(Child) child =
        CHILD_RUN(ENFILADE_COMMAND, "import", workshop->wad, "--map", name, "-o", path);
    return path;
}

char *workshop_make_scene(const Workshop *workshop, const char *kind, const char *size) {
    char *path = g_strdup_printf("%s/%s-%s.3dm", workshop->folder, kind, size);
    G_GNUC_UNUSED g_auto(Child) child = CHILD_RUN(ENFILADE_SCENE, kind, size, path);
    return path;
}

Child workshop_bench(const char *map, int threads, const char *option) {
    g_autofree char *thread_count = g_strdup_printf("%d", threads);
    return CHILD_RUN(ENFILADE_ENGINE, map, "--size", WORKSHOP_SIZE, "--fov", "106", "--bench",
                     G_STRINGIFY(WORKSHOP_VIEWS), "--threads", thread_count, option);
}

double workshop_frame_ms(const char *map, int threads, const char *option) {
    g_auto(Child) child = workshop_bench(map, threads, option);
    return child_number(&child, "ms_per_frame");
}
