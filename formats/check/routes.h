/* Where portals lead, as a graph on the cells' indexes. Mirrors and solid portals lead nowhere.
 * A portal whose only fault is one of geometry still counts, so that one fault is one problem. */
#pragma once

#include "formats/map/space.h"

/* One way through a portal. */
typedef struct Link {
    const Cell *from, *to;
    const Portal *portal;
    const Opening *opening; /* NULL if the portal is faulty */
} Link;

typedef enum { ONWARD, BACKWARD } Heading;

typedef struct Routes {
    const Space *space;
    const Cell *start; /* NULL if there is none */
    guint cell_count;  /* with the unused indexes */
    Link *links;       /* by portal id */
    guint link_count;
    /* The links that leave, or reach, cell i are numbered in `order` from first[i] to first[i + 1].
     */
    guint *first[2], *order[2];
} Routes;

Routes *routes_new(const Space *space);
void routes_free(Routes *routes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Routes, routes_free)

/* A new flag for each cell: whether the start leads to it, or, BACKWARD, it leads to the start. */
bool *routes_flood(const Routes *routes, Heading heading);

/* A new number for each cell, the same for cells that lead to each other. `is_open` has a flag for
 * each link, or is NULL for all of them. */
guint *routes_number_circuits(const Routes *routes, const bool *is_open);

/* Cells that are joined by links, whichever way those lead. */
typedef struct Region {
    GPtrArray *sectors;         /* by id, with a reference to each */
    GPtrArray *entries, *exits; /* the Links across its border */
} Region;

/* The Regions that the flagged cells make, as a new array that owns them. */
GArray *routes_find_regions(const Routes *routes, const bool *is_member);

/* Whether any of its sectors silences the code. */
bool region_silences(const Region *region, const char *code);
