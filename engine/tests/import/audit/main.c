/* `audit-wads WAD...`: imports and audits every map of each WAD. The last WAD also lends its
 * textures to the others. */
#include "engine/tests/import/audit/audit.h"

#include <stdio.h>

enum { PLACES = 100 };

typedef struct Totals {
    guint maps, failures, sectors, subsectors;
} Totals;

static bool audit_file(const char *path, const GPtrArray *resources, Totals *totals,
                       GError **error) {
    g_autoptr(ImportFile) file = import_file_load(path, error);
    g_auto(GStrv) names = file ? import_list_maps(file, error) : NULL;
    if (!names)
        return false;
    puts(path);
    for (int i = 0; names[i]; i++) {
        Audit audit;
        if (!audit_map(file, &(ImportOptions){names[i], resources, NULL}, PLACES, &audit, error))
            return false;
        printf("%-8s %7u %10u %7.3f %6u %+7.3f%% %+7.2f%% %10u %3u of %u%s\n", names[i],
               audit.sectors, audit.subsectors, audit.import_seconds, audit.errors,
               100 * audit.area_error, 100 * audit.whole_area_error, audit.bare_walls,
               audit.views_with_holes, audit.views, audit_passes(&audit) ? "" : "  FAILS");
        *totals = (Totals){totals->maps + 1, totals->failures + !audit_passes(&audit),
                           totals->sectors + audit.sectors, totals->subsectors + audit.subsectors};
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("Usage: audit-wads WAD...\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) resources =
        g_ptr_array_new_with_free_func((GDestroyNotify)import_file_free);
    g_ptr_array_add(resources, import_file_load(argv[argc - 1], &error));
    Totals totals = {0};
    puts(
        "map      sectors subsectors seconds errors     area   of all bare walls views with holes");
    for (int i = 1; i < argc && !error; i++)
        audit_file(argv[i], resources, &totals, &error);
    if (error) {
        fprintf(stderr, "%s\n", error->message);
        return 2;
    }
    printf("%u maps, %u fail; %u sectors for %u subsectors\n", totals.maps, totals.failures,
           totals.sectors, totals.subsectors);
    return totals.failures > 0;
}
