#include "formats/check/routes.h"

#include "formats/check/inspection.h"

static const Cell *link_end(const Link *link, Heading heading) {
    return heading == ONWARD ? link->to : link->from;
}

static const Cell *marker_cell(const Space *space, const char *id) {
    const Marker *marker = map_marker(space_map(space), id);
    return marker ? space_cell(space, marker->sector) : NULL;
}

static void add_links(Routes *routes, const Portal *portal) {
    const Space *space = routes->space;
    if (portal->kind == PORTAL_MIRROR || portal->solid)
        return;
    const Passage *passage = space_passage(space, portal->record.id);
    Link link = {.portal = portal};
    if (passage->fault == PORTAL_SOUND) {
        link = (Link){passage->forward->cell, passage->forward->target, portal, passage->forward};
    } else {
        link.from = space_cell(space, portal->from.sector);
        link.to = portal_has_far_end(portal) ? space_cell(space, portal->to.sector)
                                             : marker_cell(space, portal->marker);
    }
    if (!link.from || !link.to)
        return;
    routes->links[routes->link_count++] = link;
    if (portal_has_far_end(portal) && !portal->one_way)
        routes->links[routes->link_count++] =
            (Link){link.to, link.from, portal, link.opening ? passage->back : NULL};
}

static void index_links(Routes *routes, Heading heading) {
    guint *first = routes->first[heading] = g_new0(guint, routes->cell_count + 1);
    guint *order = routes->order[heading] = g_new(guint, routes->link_count + 1);
    for (guint i = 0; i < routes->link_count; i++)
        first[link_end(&routes->links[i], !heading)->index]++;
    for (guint cell = 1; cell <= routes->cell_count; cell++)
        first[cell] += first[cell - 1];
    for (guint i = routes->link_count; i-- > 0;)
        order[--first[link_end(&routes->links[i], !heading)->index]] = i;
}

Routes *routes_new(const Space *space) {
    g_autoptr(GPtrArray) portals = map_list(space_map(space), TABLE_PORTALS);
    Routes *routes = g_new(Routes, 1);
    *routes = (Routes){.space = space,
                       .start = marker_cell(space, map_start(space_map(space))),
                       .cell_count = space_cell_capacity(space),
                       .links = g_new(Link, 2 * portals->len + 1)};
    for (guint i = 0; i < portals->len; i++)
        add_links(routes, portals->pdata[i]);
    index_links(routes, ONWARD);
    index_links(routes, BACKWARD);
    return routes;
}

void routes_free(Routes *routes) {
    for (Heading heading = ONWARD; heading <= BACKWARD; heading++) {
        g_free(routes->first[heading]);
        g_free(routes->order[heading]);
    }
    g_free(routes->links);
    g_free(routes);
}

/* A depth-first search that keeps its own stack, since a path may be 100,000 cells long. */
typedef struct Search {
    const Routes *routes;
    Heading heading;
    const bool *is_open;
    bool *is_seen;
    guint *next; /* for each cell, how many of its links have been tried */
    guint *stack;
    guint *finished; /* cells, each after all that it first led to */
    guint finished_count;
} Search;

static Search search_start(const Routes *routes, Heading heading, const bool *is_open) {
    gsize size = routes->cell_count + 1;
    return (Search){routes,
                    heading,
                    is_open,
                    g_new0(bool, size),
                    g_new0(guint, size),
                    g_new(guint, size),
                    g_new0(guint, size),
                    0};
}

static void search_clear(Search *search) {
    g_free(search->is_seen);
    g_free(search->next);
    g_free(search->stack);
    g_free(search->finished);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static void search_from(Search *search, guint origin) {
    const Routes *routes = search->routes;
    const guint *first = routes->first[search->heading];
    guint depth = search->is_seen[origin] ? 0 : 1;
    search->is_seen[origin] = true;
    search->stack[0] = origin;
    while (depth > 0) {
        guint cell = search->stack[depth - 1];
        guint place = first[cell] + search->next[cell]++;
        if (place == first[cell + 1]) {
            search->finished[search->finished_count++] = cell;
            depth--;
            continue;
        }
        guint link = routes->order[search->heading][place];
        guint far = link_end(&routes->links[link], search->heading)->index;
        if (!search->is_seen[far] && (!search->is_open || search->is_open[link])) {
            search->is_seen[far] = true;
            search->stack[depth++] = far;
        }
    }
}

bool *routes_flood(const Routes *routes, Heading heading) {
    g_auto(Search) search = search_start(routes, heading, NULL);
    search_from(&search, routes->start->index);
    return g_steal_pointer(&search.is_seen);
}

/* Kosaraju's method: from the cell that finished last, a backward search cannot leave its circuit.
 */
guint *routes_number_circuits(const Routes *routes, const bool *is_open) {
    g_auto(Search) onward = search_start(routes, ONWARD, is_open);
    for (guint cell = 0; cell < routes->cell_count; cell++)
        search_from(&onward, cell);
    g_auto(Search) backward = search_start(routes, BACKWARD, is_open);
    guint *numbers = g_new0(guint, routes->cell_count + 1);
    for (guint i = routes->cell_count; i-- > 0;) {
        guint done = backward.finished_count;
        search_from(&backward, onward.finished[i]);
        for (; done < backward.finished_count; done++)
            numbers[backward.finished[done]] = i;
    }
    return numbers;
}

static void region_clear(gpointer data) {
    Region *region = data;
    g_ptr_array_unref(region->sectors);
    g_ptr_array_unref(region->entries);
    g_ptr_array_unref(region->exits);
}

static Region grow_region(const Routes *routes, const Cell *seed, const bool *is_member,
                          bool *is_taken) {
    Region region = {g_ptr_array_new_with_free_func((GDestroyNotify)record_unref),
                     g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    g_ptr_array_add(cells, (gpointer)seed);
    is_taken[seed->index] = true;
    for (guint i = 0; i < cells->len; i++) {
        const Cell *cell = cells->pdata[i];
        g_ptr_array_add(region.sectors, record_ref(cell->sector));
        for (Heading heading = ONWARD; heading <= BACKWARD; heading++) {
            const guint *first = &routes->first[heading][cell->index];
            for (guint place = first[0]; place < first[1]; place++) {
                Link *link = &routes->links[routes->order[heading][place]];
                const Cell *far = link_end(link, heading);
                if (!is_member[far->index])
                    g_ptr_array_add(heading == ONWARD ? region.exits : region.entries, link);
                else if (!is_taken[far->index])
                    g_ptr_array_add(cells, (gpointer)far);
                is_taken[far->index] = true;
            }
        }
    }
    return region;
}

static int compare_links(gconstpointer a, gconstpointer b) {
    const Link *first = *(const Link *const *)a, *second = *(const Link *const *)b;
    return (first > second) - (first < second);
}

GArray *routes_find_regions(const Routes *routes, const bool *is_member) {
    GArray *regions = g_array_new(false, false, sizeof(Region));
    g_array_set_clear_func(regions, region_clear);
    g_autofree bool *is_taken = g_new0(bool, routes->cell_count + 1);
    for (guint i = 0; i < routes->cell_count; i++) {
        const Cell *cell = space_cell_at(routes->space, i);
        if (!cell || !is_member[i] || is_taken[i])
            continue;
        /* Indexes follow the history of edits, and nothing that is reported may. */
        Region region = grow_region(routes, cell, is_member, is_taken);
        g_ptr_array_sort(region.sectors, compare_record_ids);
        g_ptr_array_sort(region.entries, compare_links);
        g_ptr_array_sort(region.exits, compare_links);
        g_array_append_val(regions, region);
    }
    return regions;
}

bool region_silences(const Region *region, const char *code) {
    for (guint i = 0; i < region->sectors->len; i++)
        if (record_silences(region->sectors->pdata[i], code))
            return true;
    return false;
}
