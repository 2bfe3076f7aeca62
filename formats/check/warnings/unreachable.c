/* Sectors that no portals lead to from the start, or back from. Those that are joined to each other
 * are one problem. */
#include "formats/check/fix.h"
#include "formats/check/portal_graph.h"

static bool open_way_back(const ProblemDetails *details, Draft *draft, GError **error) {
    g_autoptr(Portal) portal = record_copy(details->other, NULL);
    portal->one_way = false;
    return fix_put_if_harmless(draft, portal, error);
}

static const Fix fix_open_way_back = {N_("Make Two-Way"), false, open_way_back};

/* Returns NULL for a region that is meant, or that has only sectors with worse problems. */
static ProblemDetails *report_region(CheckContext *context, const GraphRegion *region,
                                     const char *code, const char *trouble, const char *remedy) {
    const Record *sector = NULL;
    for (guint i = 0; !sector && i < region->sectors->len; i++) {
        const Record *record = region->sectors->pdata[i];
        sector = space_cell(context->space, record->id)->solid ? record : NULL;
    }
    if (!sector || region_silences(region, code))
        return NULL;
    guint more = region->sectors->len - 1;
    g_autofree char *others = more ? g_strdup_printf("and %u more ", more) : NULL;
    ProblemDetails *details =
        check_report(context, code, sector, "%s%s; %s", others ? others : "", trouble, remedy);
    details->members = g_ptr_array_ref(region->sectors);
    return details;
}

static void offer_fix(ProblemDetails *details, const Fix *fix) {
    if (details)
        problem_offer_fix(details, fix, NULL);
}

static void report_dead_end(CheckContext *context, const GraphRegion *region) {
    ProblemDetails *details =
        report_region(context, region, "no-way-back",
                      "can be reached, but the start cannot be reached from there",
                      "add a portal that leads back");
    for (guint i = 0; details && !details->fix && i < region->entries->len; i++) {
        const GraphEdge *edge = region->entries->pdata[i];
        if (edge->opening && edge->portal->one_way && portal_has_far_end(edge->portal))
            problem_offer_fix(details, &fix_open_way_back, edge->portal);
    }
}

static bool is_in_view(const Space *space, const GraphRegion *island, const bool *is_cut_off) {
    for (guint i = 0; i < island->sectors->len; i++) {
        const Cell *cell = space_cell(space, ((const Record *)island->sectors->pdata[i])->id);
        for (int j = 0; j < cell->opening_count; j++) {
            const Opening *opening = cell->openings[j];
            if (opening->portal->solid && !opening->portal->one_way &&
                portal_has_far_end(opening->portal) && !is_cut_off[opening->target->index])
                return true;
        }
    }
    return false;
}

/* What lies behind glass or bars is most often scenery, so all of it is one problem. */
static void report_islands(CheckContext *context, const bool *is_cut_off) {
    g_autoptr(GArray) islands = portal_graph_find_regions(context->graph, is_cut_off);
    g_autoptr(GPtrArray) scenery = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (guint i = 0; i < islands->len; i++) {
        const GraphRegion *island = &g_array_index(islands, GraphRegion, i);
        if (!is_in_view(context->space, island, is_cut_off))
            offer_fix(report_region(context, island, "unreachable",
                                    "cannot be reached from the start",
                                    "add a portal that leads there"),
                      &fix_remove);
        else if (!region_silences(island, "unreachable"))
            for (guint j = 0; j < island->sectors->len; j++)
                g_ptr_array_add(scenery, record_ref(island->sectors->pdata[j]));
    }
    g_ptr_array_sort(scenery, compare_record_ids);
    offer_fix(report_region(context, &(GraphRegion){.sectors = scenery}, "unreachable",
                            "can be seen through solid portals, but not reached from the start",
                            "open a way there, or mark the scenery as meant"),
              &fix_mark_as_meant);
}

static void check_reach(CheckContext *context) {
    const PortalGraph *graph = context->graph;
    if (!graph->start)
        return;
    g_autofree bool *is_reached = portal_graph_flood(graph, GRAPH_FORWARD);
    g_autofree bool *leads_back = portal_graph_flood(graph, GRAPH_BACKWARD);
    g_autofree bool *is_cut_off = g_new(bool, graph->cell_count);
    g_autofree bool *is_dead_end = g_new(bool, graph->cell_count);
    for (guint i = 0; i < graph->cell_count; i++) {
        is_cut_off[i] = !is_reached[i];
        is_dead_end[i] = is_reached[i] && !leads_back[i];
    }
    report_islands(context, is_cut_off);
    g_autoptr(GArray) dead_ends = portal_graph_find_regions(graph, is_dead_end);
    for (guint i = 0; i < dead_ends->len; i++)
        report_dead_end(context, &g_array_index(dead_ends, GraphRegion, i));
}

const Check unreachable_check = {
    {"unreachable", "no-way-back"},
    SEVERITY_WARNING,
    .check_whole_map = check_reach,
};
