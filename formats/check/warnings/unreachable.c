/* Sectors that no portals lead to from the start, or back from. Those that are joined to each other
 * are one problem. */
#include "formats/check/fix.h"
#include "formats/check/routes.h"

static bool open_way_back(const Finding *finding, Draft *draft, GError **error) {
    g_autoptr(Portal) portal = record_copy(finding->other, NULL);
    portal->one_way = false;
    return fix_put_if_harmless(draft, portal, error);
}

static const Fix fix_open_way_back = {"Make Two-Way", false, open_way_back};

/* Returns NULL for a region that is meant, or that has only sectors with worse problems. */
static Finding *report_region(Inspection *inspection, const Region *region, const char *code,
                              const char *trouble, const char *remedy) {
    const Record *sector = NULL;
    for (guint i = 0; !sector && i < region->sectors->len; i++) {
        const Record *record = region->sectors->pdata[i];
        sector = space_cell(inspection->space, record->id)->solid ? record : NULL;
    }
    if (!sector || region_silences(region, code))
        return NULL;
    guint more = region->sectors->len - 1;
    g_autofree char *others = more ? g_strdup_printf("and %u more joined to it ", more) : NULL;
    Finding *finding =
        report(inspection, code, sector, "%s%s; %s", others ? others : "", trouble, remedy);
    finding->members = g_ptr_array_ref(region->sectors);
    return finding;
}

static void report_dead_end(Inspection *inspection, const Region *region) {
    Finding *finding = report_region(inspection, region, "no-way-back",
                                     "can be reached, but the start cannot be reached from there",
                                     "add a portal that leads back");
    for (guint i = 0; finding && !finding->fix && i < region->entries->len; i++) {
        const Link *link = region->entries->pdata[i];
        if (link->opening && link->portal->one_way && portal_has_far_end(link->portal))
            finding_offer(finding, &fix_open_way_back, link->portal);
    }
}

static void survey_reach(Inspection *inspection) {
    const Routes *routes = inspection->routes;
    if (!routes->start)
        return;
    g_autofree bool *is_reached = routes_flood(routes, ONWARD);
    g_autofree bool *leads_back = routes_flood(routes, BACKWARD);
    g_autofree bool *is_cut_off = g_new(bool, routes->cell_count);
    g_autofree bool *is_dead_end = g_new(bool, routes->cell_count);
    for (guint i = 0; i < routes->cell_count; i++) {
        is_cut_off[i] = !is_reached[i];
        is_dead_end[i] = is_reached[i] && !leads_back[i];
    }
    g_autoptr(GArray) islands = routes_find_regions(routes, is_cut_off);
    for (guint i = 0; i < islands->len; i++) {
        Finding *finding =
            report_region(inspection, &g_array_index(islands, Region, i), "unreachable",
                          "cannot be reached from the start", "add a portal that leads there");
        if (finding)
            finding_offer(finding, &fix_remove, NULL);
    }
    g_autoptr(GArray) dead_ends = routes_find_regions(routes, is_dead_end);
    for (guint i = 0; i < dead_ends->len; i++)
        report_dead_end(inspection, &g_array_index(dead_ends, Region, i));
}

const Check unreachable_check = {
    {"unreachable", "no-way-back"},
    SEVERITY_WARNING,
    .survey = survey_reach,
};
