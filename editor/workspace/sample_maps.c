#include "editor/workspace/sample_maps.h"

#include "editor/workspace/installation.h"

#include <glib/gi18n.h>

const SampleMap sample_maps[] = {
    {"tour", N_("Tour"), N_("Each kind of portal, a door and a lift")},
    {"impossible-house", N_("Impossible House"), N_("Bigger on the inside, and worse")},
    {"hall-of-mirrors", N_("Hall of Mirrors"), N_("Reflections of reflections")},
    {"home", N_("Furnished Home"), N_("Two storeys at true scale")},
    {"maze", N_("Text Maze"), N_("Imported from 13 lines of text")},
    {0},
};

char *sample_map_path(const char *name, const char *ending) {
    g_autofree char *relative = g_strconcat("../share/enfilade/sample-maps/", name, ending, NULL);
    return installation_path(relative);
}
