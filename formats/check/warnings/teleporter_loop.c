/* Teleporters that land the player on each other, or on themselves, for ever. */
#include "formats/check/clearance.h"
#include "formats/check/portal_graph.h"

/* The landing that the player is sent on to at once, or NULL. */
static const Marker *next_landing(const CheckContext *context, const Marker *landing) {
    const Cell *cell = clearance_marker_cell(context->space, landing);
    const Portal *teleporter =
        cell ? clearance_find_teleporter(map_player(context->map), cell, landing->at) : NULL;
    return teleporter ? map_marker(context->map, teleporter->marker) : NULL;
}

static void report_loop(CheckContext *context, const Marker *landing) {
    const Cell *cell = clearance_marker_cell(context->space, landing);
    const PlayerSettings *player = map_player(context->map);
    g_autofree char *teleporter =
        record_mention(context->map, clearance_find_teleporter(player, cell, landing->at));
    clearance_offer_move(player,
                         check_report(context, "teleporter-loop", landing,
                                      "lands the player on %s, which sends it round to the "
                                      "same spot for ever; move the marker off the teleporter",
                                      teleporter),
                         cell, landing);
}

static void check_teleporters(CheckContext *context) {
    const PortalGraph *graph = context->graph;
    /* From each landing to the edge from which it was first met. */
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (GraphEdge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        const Marker *landing = map_marker(context->map, edge->portal->marker);
        for (; landing && !g_hash_table_contains(met, landing);
             landing = next_landing(context, landing))
            g_hash_table_insert(met, (gpointer)landing, edge);
        if (landing && g_hash_table_lookup(met, landing) == edge)
            report_loop(context, landing);
    }
}

const Check teleporter_loop_check = {
    {"teleporter-loop"},
    SEVERITY_WARNING,
    .check_whole_map = check_teleporters,
};
