/* Sectors that no portals lead to from the start, or back from. Those that are joined to each other
 * are one problem. */
#include "formats/check/fix.h"
#include "formats/check/routes.h"

static bool open_way_back(const Finding *finding, Draft *draft, GError **error) {
    g_autoptr(Portal) portal = record_copy(finding->other, NULL);
    portal->one_way = false;
    return fix_put_if_harmless(draft, portal, error);
}

static const Fix fix_open_way_back = {N_("Make Two-Way"), false, open_way_back};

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
    g_autofree char *others = more ? g_strdup_printf("and %u more ", more) : NULL;
    Finding *finding =
        report(inspection, code, sector, "%s%s; %s", others ? others : "", trouble, remedy);
    finding->members = g_ptr_array_ref(region->sectors);
    return finding;
}

static void offer_fix(Finding *finding, const Fix *fix) {
    if (finding)
        finding_offer(finding, fix, NULL);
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

static bool is_in_view(const Space *space, const Region *island, const bool *is_cut_off) {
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
static void report_islands(Inspection *inspection, const bool *is_cut_off) {
    g_autoptr(GArray) islands = routes_find_regions(inspection->routes, is_cut_off);
    g_autoptr(GPtrArray) scenery = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (guint i = 0; i < islands->len; i++) {
        const Region *island = &g_array_index(islands, Region, i);
        if (!is_in_view(inspection->space, island, is_cut_off))
            offer_fix(report_region(inspection, island, "unreachable",
                                    "cannot be reached from the start",
                                    "add a portal that leads there"),
                      &fix_remove);
        else if (!region_silences(island, "unreachable"))
            for (guint j = 0; j < island->sectors->len; j++)
                g_ptr_array_add(scenery, record_ref(island->sectors->pdata[j]));
    }
    g_ptr_array_sort(scenery, compare_record_ids);
    offer_fix(report_region(inspection, &(Region){.sectors = scenery}, "unreachable",
                            "can be seen through solid portals, but not reached from the start",
                            "open a way there, or mark the scenery as meant"),
              &fix_mark_as_meant);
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
    report_islands(inspection, is_cut_off);
    g_autoptr(GArray) dead_ends = routes_find_regions(routes, is_dead_end);
    for (guint i = 0; i < dead_ends->len; i++)
        report_dead_end(inspection, &g_array_index(dead_ends, Region, i));
}

const Check unreachable_check = {
    {"unreachable", "no-way-back"},
    SEVERITY_WARNING,
    .survey = survey_reach,
};
