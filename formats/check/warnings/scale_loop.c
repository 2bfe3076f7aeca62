/* Loops of portals that leave the player another size each time round.
 *
 * Within a strongly connected component, each cell is given a size relative to the others that it
 * is joined to so far. The portals that do not scale join first, so the one that contradicts the
 * rest is one that does.
 */
#include "formats/check/fix.h"
#include "formats/check/portal_graph.h"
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

static void report_loop(CheckContext *context, const GraphEdge *edge, double log_wanted) {
    const Portal *portal = edge->portal;
    double lap = portal->scale / exp(log_wanted);
    ProblemDetails *details = check_report(
        context, "scale-loop", portal,
        "closes a loop that %s the player %.4g times on every lap; make the scales round the "
        "loop cancel, or mark it as meant",
        lap < 1 ? "shrinks" : "enlarges", MAX(lap, 1 / lap));
    problem_set_rooms(details, edge->from->sector, edge->to->sector);
    details->amount = round(exp(log_wanted) * 1e9) / 1e9;
    if (fabs(log_wanted) <= log(LIMIT_SCALE))
        problem_offer_fix(details, &fix_cancel_scale, NULL);
}

static void join_cells(CheckContext *context, Relative *forest, const GraphEdge *edge) {
    Relative from = find_root(forest, edge->from->index), to = find_root(forest, edge->to->index);
    double log_scale = edge->portal->kind == PORTAL_NON_EUCLIDEAN ? log(edge->portal->scale) : 0;
    double log_wanted = to.log_size - from.log_size;
    if (from.parent != to.parent)
        forest[to.parent] = (Relative){from.parent, log_scale - log_wanted};
    else if (fabs(log_scale - log_wanted) > LOG_TOLERANCE)
        report_loop(context, edge, log_wanted);
}

static bool scales(const GraphEdge *edge) {
    return edge->portal->kind == PORTAL_NON_EUCLIDEAN && edge->portal->scale != 1;
}

static void check_scales(CheckContext *context) {
    const PortalGraph *graph = context->graph;
    g_autofree bool *keeps_size = g_new(bool, graph->edge_count + 1);
    bool any_scales = false;
    for (guint i = 0; i < graph->edge_count; i++) {
        keeps_size[i] = graph->edges[i].portal->kind != PORTAL_TELEPORTER;
        any_scales |= scales(&graph->edges[i]);
    }
    if (!any_scales)
        return;
    g_autofree guint *components = portal_graph_number_components(graph, keeps_size);
    g_autofree Relative *forest = g_new0(Relative, graph->cell_count);
    for (guint i = 0; i < graph->cell_count; i++)
        forest[i].parent = i;
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < graph->edge_count; i++) {
            const GraphEdge *edge = &graph->edges[i];
            bool is_way_back = i > 0 && graph->edges[i - 1].portal == edge->portal;
            if (keeps_size[i] && !is_way_back && scales(edge) == (pass == 1) &&
                components[edge->from->index] == components[edge->to->index])
                join_cells(context, forest, edge);
        }
    }
}

const Check scale_loop_check = {
    {"scale-loop"},
    SEVERITY_WARNING,
    .check_whole_map = check_scales,
};
