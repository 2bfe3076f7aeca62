/* The `enfilade-soak` program: plays maps at random for a long time. */
#include "engine/soak/soak.h"
#include "formats/3dm/read.h"

#include <stdio.h>

enum { STEPS_A_RANDOM_MAP = 20000 };

static void print_report(const char *name, GString *report) {
    if (report->len > 0)
        printf("%s:\n%s", name, report->str);
    g_string_truncate(report, 0);
}

/* The named maps share half of the steps, and random maps have the rest. */
static bool soak_all(char **paths, guint32 seed, guint64 steps, SoakTally *tally, GError **error) {
    g_autoptr(GString) report = g_string_new(NULL);
    for (char **path = paths; *path; path++) {
        Map *map = map_load(*path, error);
        if (!map)
            return false;
        soak_map(map, seed, steps / 2 / g_strv_length(paths), tally, report);
        print_report(*path, report);
    }
    while (tally->steps < steps) {
        soak_random_map(seed++, MIN(STEPS_A_RANDOM_MAP, steps - tally->steps), tally, report);
        print_report("random map", report);
    }
    return true;
}

int main(int argc, char **argv) {
    gint64 steps = 10000000;
    int seed = 1;
    const GOptionEntry entries[] = {
        {"steps", 0, 0, G_OPTION_ARG_INT64, &steps, "Steps in all (default ten million)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "The first seed (default 1)", "N"},
        G_OPTION_ENTRY_NULL};
    g_autoptr(GOptionContext) context = g_option_context_new("[MAP...]");
    g_option_context_set_summary(context, "Walks and flies at random through these maps and random "
                                          "ones. Exits with 1 if the player gets out of the map or "
                                          "into a solid.");
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    SoakTally tally = {0};
    if (!g_option_context_parse(context, &argc, &argv, &error) ||
        !soak_all(argv + 1, (guint32)seed, (guint64)MAX(steps, 0), &tally, &error)) {
        fprintf(stderr, "enfilade-soak: %s\n", error->message);
        return 2;
    }
    printf("%" G_GUINT64_FORMAT " steps (%" G_GUINT64_FORMAT " walking, %" G_GUINT64_FORMAT
           " into another sector, %" G_GUINT64_FORMAT " easing out of a solid): %" G_GUINT64_FORMAT
           " faults\n",
           tally.steps, tally.walking_steps, tally.sector_changes, tally.easing_steps,
           tally.faults);
    return tally.faults > 0;
}
