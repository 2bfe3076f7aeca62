/* The work list: which cells are still to be looked into, and through which windows.
 *
 * Windows that reach one cell from one viewpoint are joined while they wait, or a cell would be
 * visited once for each way of seeing it. Any order gives the same picture; this one is chosen so
 * that most of a cell's windows have come before its turn does. Viewpoints go by their number of
 * warps, and a viewpoint's cells by distance. */
#pragma once

#include "engine/render/visibility/viewpoint.h"
#include "engine/world/stage.h"

/* What a line of sight has passed, by the longest way to a cell. */
typedef struct Depth {
    guint hops; /* normal portals since the last warp */
    guint veils;
} Depth;

typedef struct Visit {
    struct Visit *next;
    const Scenery *scenery;
    const Viewpoint *viewpoint;
    Patch *window;
    Depth depth;
} Visit;

typedef struct Outlook Outlook;
typedef struct Waiting Waiting;

/* All zeros is an agenda that has not been started. */
typedef struct Agenda {
    World *world;
    Arena *arena;
    PatchStore *store;
    Outlook *current, *last; /* a queue of viewpoints */
    Outlook **outlooks;      /* the same, hashed */
    guint outlook_count;
    Visit **by_cell; /* the current viewpoint's waiting visits */
    Waiting *heap;
    guint heap_count, cell_room;
} Agenda;

/* The agenda must be empty. */
void agenda_start(Agenda *agenda, const Viewpoint *viewpoint);
void agenda_clear(Agenda *agenda);

/* Goes on from the current viewpoint, and uses the window up. */
void agenda_add(Agenda *agenda, guint cell_index, Patch *window, Depth depth);

/* The same from another viewpoint, with one more warp than the current one. */
void agenda_add_beyond(Agenda *agenda, const Viewpoint *viewpoint, guint cell_index, Patch *window,
                       guint veils);

/* Returns NULL when nothing is left. */
Visit *agenda_next(Agenda *agenda);
