/* Loops of portals that leave the player another size each time round.
 *
 * Within a circuit, each cell is given a size relative to the others that it is joined to so far.
 * The portals that do not scale join first, so the one that contradicts the rest is one that does.
 */
#include "formats/check/fix.h"
#include "formats/check/routes.h"
#include "formats/map/limits.h"

/* Lets a scale such as 0.333 undo one of 3. */
#define LOG_TOLERANCE 0.002

/* A node of a union-find forest. */
typedef struct Relative {
    guint parent;
    double log_size; /* relative to the parent */
} Relative;

static const Fix fix_cancel_scale = {N_("Balance Scale"), false, fix_set_scale};

/* The cell's root, and its size relative to that. */
static Relative find_root(Relative *forest, guint cell) {
    double log_size = 0;
    while (forest[cell].parent != cell) {
        Relative parent = forest[forest[cell].parent];
        forest[cell] = (Relative){parent.parent, forest[cell].log_size + parent.log_size};
        log_size += forest[cell].log_size;
        cell = parent.parent;
    }
    return (Relative){cell, log_size};
}

static void report_loop(Inspection *inspection, const Link *link, double log_wanted) {
    const Portal *portal = link->portal;
    double lap = portal->scale / exp(log_wanted);
    Finding *finding = report(
        inspection, "scale-loop", portal,
        "closes a loop that %s the player %.4g times on every lap; make the scales round the "
        "loop cancel, or mark it as meant",
        lap < 1 ? "shrinks" : "enlarges", MAX(lap, 1 / lap));
    finding_set_rooms(finding, link->from->sector, link->to->sector);
    finding->amount = round(exp(log_wanted) * 1e9) / 1e9;
    if (fabs(log_wanted) <= log(LIMIT_SCALE))
        finding_offer(finding, &fix_cancel_scale, NULL);
}

static void join_cells(Inspection *inspection, Relative *forest, const Link *link) {
    Relative from = find_root(forest, link->from->index), to = find_root(forest, link->to->index);
    double log_scale = link->portal->kind == PORTAL_NON_EUCLIDEAN ? log(link->portal->scale) : 0;
    double log_wanted = to.log_size - from.log_size;
    if (from.parent != to.parent)
        forest[to.parent] = (Relative){from.parent, log_scale - log_wanted};
    else if (fabs(log_scale - log_wanted) > LOG_TOLERANCE)
        report_loop(inspection, link, log_wanted);
}

static bool scales(const Link *link) {
    return link->portal->kind == PORTAL_NON_EUCLIDEAN && link->portal->scale != 1;
}

static void survey_scales(Inspection *inspection) {
    const Routes *routes = inspection->routes;
    g_autofree bool *keeps_size = g_new(bool, routes->link_count + 1);
    bool any_scales = false;
    for (guint i = 0; i < routes->link_count; i++) {
        keeps_size[i] = routes->links[i].portal->kind != PORTAL_TELEPORTER;
        any_scales |= scales(&routes->links[i]);
    }
    if (!any_scales)
        return;
    g_autofree guint *circuits = routes_number_circuits(routes, keeps_size);
    g_autofree Relative *forest = g_new0(Relative, routes->cell_count);
    for (guint i = 0; i < routes->cell_count; i++)
        forest[i].parent = i;
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < routes->link_count; i++) {
            const Link *link = &routes->links[i];
            bool is_way_back = i > 0 && routes->links[i - 1].portal == link->portal;
            if (keeps_size[i] && !is_way_back && scales(link) == (pass == 1) &&
                circuits[link->from->index] == circuits[link->to->index])
                join_cells(inspection, forest, link);
        }
    }
}

const Check scale_loop_check = {
    {"scale-loop"},
    SEVERITY_WARNING,
    .survey = survey_scales,
};
