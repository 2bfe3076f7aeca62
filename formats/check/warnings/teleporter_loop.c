/* Teleporters that land the player on each other, or on themselves, for ever. */
#include "formats/check/routes.h"
#include "formats/check/standing.h"

/* The landing that the player is sent on to at once, or NULL. */
static const Marker *next_landing(const Inspection *inspection, const Marker *landing) {
    const Cell *cell = standing_cell(inspection->space, landing);
    const Portal *teleporter =
        cell ? standing_teleporter(map_player(inspection->map), cell, landing->at) : NULL;
    return teleporter ? map_marker(inspection->map, teleporter->marker) : NULL;
}

static void report_loop(Inspection *inspection, const Marker *landing) {
    const Cell *cell = standing_cell(inspection->space, landing);
    const PlayerSettings *player = map_player(inspection->map);
    standing_offer_move(player,
                        report(inspection, "teleporter-loop", landing,
                               "lands the player on teleporter \"%s\", which sends it round to the "
                               "same spot for ever; move the marker off the teleporter",
                               standing_teleporter(player, cell, landing->at)->record.id),
                        cell, landing);
}

static void survey_teleporters(Inspection *inspection) {
    const Routes *routes = inspection->routes;
    /* From each landing to the link from which it was first met. */
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (Link *link = routes->links; link < routes->links + routes->link_count; link++) {
        const Marker *landing = map_marker(inspection->map, link->portal->marker);
        for (; landing && !g_hash_table_contains(met, landing);
             landing = next_landing(inspection, landing))
            g_hash_table_insert(met, (gpointer)landing, link);
        if (landing && g_hash_table_lookup(met, landing) == link)
            report_loop(inspection, landing);
    }
}

const Check teleporter_loop_check = {
    {"teleporter-loop"},
    SEVERITY_WARNING,
    .survey = survey_teleporters,
};
