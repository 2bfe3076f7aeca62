/* A start or a teleporter's landing where the player does not fit. Other markers may be for
 * anything. */
#include "formats/check/routes.h"
#include "formats/check/standing.h"

static void survey_marker(Inspection *inspection, const char *id, const char *role,
                          GHashTable *done) {
    const Marker *marker = map_marker(inspection->map, id);
    if (!marker || !g_hash_table_add(done, (gpointer)marker))
        return;
    const PlayerSettings *player = map_player(inspection->map);
    const Cell *cell = standing_cell(inspection->space, marker);
    if (!cell || standing_has_room(player, cell, marker->at))
        return;
    standing_offer_move(player,
                        report(inspection, "no-room", marker,
                               "is %s, but the player, %g wide and %g tall, does not fit there; "
                               "move it clear of walls, objects and low ceilings",
                               role, 2 * player->radius, player->height),
                        cell, marker);
}

static void survey_arrivals(Inspection *inspection) {
    const Routes *routes = inspection->routes;
    /* A faulty portal's wall is solid only until that is mended. */
    g_autofree bool *is_by_fault = g_new0(bool, routes->cell_count + 1);
    for (guint i = 0; i < routes->link_count; i++)
        is_by_fault[routes->links[i].from->index] |= !routes->links[i].opening;
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    if (routes->start && !is_by_fault[routes->start->index])
        survey_marker(inspection, map_start(inspection->map), "the start", done);
    for (guint i = 0; i < routes->link_count; i++) {
        const Link *link = &routes->links[i];
        if (link->portal->kind == PORTAL_TELEPORTER && !is_by_fault[link->to->index])
            survey_marker(inspection, link->portal->marker, "a teleporter's landing", done);
    }
}

const Check no_room_check = {
    {"no-room"},
    SEVERITY_WARNING,
    .survey = survey_arrivals,
};
