/* Places that portals lead to but that a walker cannot get into, or out of. An opening that blocks
 * is no problem in itself: it is a window or a ledge, so long as there is another way. */
#include "formats/check/warnings/blocked_fixes.h"

/* A smaller place is taken for a niche, or the top of a crate. */
enum { LEAST_ROOM_AREA = 9, LEAST_PIT_AREA = 1 };

/* In squares as wide as the player. Counts only sectors that it would fit into on the plan. */
static double floor_area(const Space *space, const Region *region) {
    double area = 0, width = 2 * map_player(space_map(space))->radius;
    for (guint i = 0; i < region->sectors->len; i++) {
        const Cell *cell = space_cell(space, ((const Record *)region->sectors->pdata[i])->id);
        if (cell->solid && !cell_is_narrower(cell, width))
            area += outline_area(&cell->sector->shape.outline);
    }
    return area / (width * width);
}

/* 1 for an obstacle that only just blocks, and more for worse ones. */
static double severity_of(Obstacle obstacle) {
    return MAX(obstacle.measure / obstacle.limit, obstacle.limit / obstacle.measure);
}

static const char *const obstacle_codes[] = {[OBSTACLE_NARROW] = "too-narrow",
                                             [OBSTACLE_LOW] = "too-low",
                                             [OBSTACLE_STEP] = "too-high",
                                             [OBSTACLE_SLOPE] = "too-steep",
                                             [OBSTACLE_OBJECT] = "obstructed"};

/* The blocked link that comes nearest to letting the player through. NULL if there is none, or if
 * one of them is marked as meant. */
static const Link *find_easiest(const Routes *routes, const Walk *walk, const GPtrArray *links,
                                bool heeds_silence) {
    const Link *easiest = NULL;
    for (guint i = 0; i < links->len; i++) {
        const Link *link = links->pdata[i];
        Obstacle obstacle = walk->obstacles[link - routes->links];
        if (obstacle.kind == OBSTACLE_NONE)
            continue;
        if (heeds_silence && record_silences(link->portal, obstacle_codes[obstacle.kind]))
            return NULL;
        if (!easiest ||
            severity_of(obstacle) < severity_of(walk->obstacles[easiest - routes->links]))
            easiest = link;
    }
    return easiest;
}

static char *describe_obstacle(Obstacle obstacle) {
    if (obstacle.kind == OBSTACLE_OBJECT)
        return g_strdup_printf("is blocked by object \"%s\"; move that, or make it a door",
                               obstacle.object->record.id);
    if (obstacle.kind == OBSTACLE_SLOPE)
        return g_strdup_printf(
            "is %.4g up a slope of over 45 degrees; make that gentler, or add steps",
            obstacle.measure);
    if (obstacle.kind == OBSTACLE_STEP)
        return g_strdup_printf("is %.4g above the floor, and the player climbs %.4g; add steps, a "
                               "lift or another way",
                               obstacle.measure, obstacle.limit);
    return g_strdup_printf("is %.4g %s, and the player needs %.4g; enlarge it or add another way",
                           obstacle.measure, obstacle.kind == OBSTACLE_LOW ? "high" : "wide",
                           obstacle.limit);
}

static void point_at_obstacle(Finding *finding, const Link *link, Obstacle obstacle) {
    finding_set_place(finding, vec3_to_plan(polygon_centre(&link->opening->polygon)));
    blocked_offer_fix(finding, link->opening, obstacle);
}

static void report_entry(Inspection *inspection, const Walk *walk, const Region *region) {
    const Link *link = find_easiest(inspection->routes, walk, region->entries, true);
    if (!link || floor_area(inspection->space, region) < LEAST_ROOM_AREA)
        return;
    Obstacle obstacle = walk->obstacles[link - inspection->routes->links];
    g_autofree char *trouble = describe_obstacle(obstacle);
    Finding *finding = report(inspection, obstacle_codes[obstacle.kind], link->portal,
                              "is the best way to walk into sector \"%s\", but it %s",
                              link->to->sector->record.id, trouble);
    point_at_obstacle(finding, link, obstacle);
}

static void report_pit(Inspection *inspection, const Walk *walk, const Region *region) {
    const Link *link = find_easiest(inspection->routes, walk, region->exits, false);
    if (!link || region_silences(region, "pit") ||
        floor_area(inspection->space, region) < LEAST_PIT_AREA)
        return;
    Obstacle obstacle = walk->obstacles[link - inspection->routes->links];
    g_autofree char *trouble = describe_obstacle(obstacle);
    Finding *finding = report(inspection, "pit", link->from->sector,
                              "traps a walker: the best way out, portal \"%s\", %s",
                              link->portal->record.id, trouble);
    point_at_obstacle(finding, link, obstacle);
}

/* A pit is a circuit that the player can enter and that leads nowhere else. */
static bool *find_pits(const Routes *routes, const Walk *walk) {
    g_autofree guint *circuits = routes_number_circuits(routes, walk->is_open);
    g_autofree bool *leads_on = g_new0(bool, routes->cell_count);
    leads_on[circuits[routes->start->index]] = true;
    for (guint i = 0; i < routes->link_count; i++) {
        guint circuit = circuits[routes->links[i].from->index];
        leads_on[circuit] |= walk->is_open[i] && circuits[routes->links[i].to->index] != circuit;
    }
    bool *is_pit = g_new(bool, routes->cell_count);
    for (guint i = 0; i < routes->cell_count; i++)
        is_pit[i] = walk->is_walked[i] && !leads_on[circuits[i]];
    return is_pit;
}

static void survey_walk(Inspection *inspection) {
    const Routes *routes = inspection->routes;
    if (!routes->start)
        return;
    g_auto(Walk) walk = walk_routes(routes);
    g_autofree bool *is_barred = routes_flood(routes, ONWARD);
    for (guint i = 0; i < routes->cell_count; i++)
        is_barred[i] &= !walk.is_walked[i];
    g_autoptr(GArray) barred = routes_find_regions(routes, is_barred);
    for (guint i = 0; i < barred->len; i++)
        report_entry(inspection, &walk, &g_array_index(barred, Region, i));

    g_autofree bool *is_pit = find_pits(routes, &walk);
    g_autoptr(GArray) pits = routes_find_regions(routes, is_pit);
    for (guint i = 0; i < pits->len; i++)
        report_pit(inspection, &walk, &g_array_index(pits, Region, i));
}

const Check blocked_check = {
    {"too-narrow", "too-low", "too-high", "too-steep", "obstructed", "pit"},
    SEVERITY_WARNING,
    .survey = survey_walk,
};
