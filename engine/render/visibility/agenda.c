#include "engine/render/visibility/agenda.h"

enum { OUTLOOK_BUCKETS = 4096 };

/* Viewpoints this alike differ only by the rounding along the ways that led to them. */
#define ALIKE 1e-10

/* A viewpoint, and the windows that wait for its turn. */
struct Outlook {
    Viewpoint viewpoint;
    Outlook *next, *next_in_bucket;
    Visit *entrances;
};

struct Waiting {
    double distance;
    Visit *visit;
};

static Outlook *outlook_new(Agenda *agenda, const Viewpoint *viewpoint) {
    Outlook *outlook = ARENA_NEW(agenda->arena, Outlook, 1);
    *outlook = (Outlook){.viewpoint = *viewpoint};
    if (agenda->last)
        agenda->last->next = outlook;
    agenda->last = outlook;
    agenda->outlook_count++;
    return outlook;
}

void agenda_start(Agenda *agenda, const Viewpoint *viewpoint) {
    guint cells = space_cell_capacity(world_space(agenda->world));
    if (agenda->cell_room < cells) {
        agenda->cell_room = cells * 2;
        g_free(agenda->by_cell);
        agenda->by_cell = g_new0(Visit *, agenda->cell_room);
        agenda->heap = g_renew(Waiting, agenda->heap, agenda->cell_room);
    }
    agenda->outlooks = NULL;
    agenda->last = NULL;
    agenda->outlook_count = 0;
    agenda->current = outlook_new(agenda, viewpoint);
}

void agenda_clear(Agenda *agenda) {
    g_free(agenda->by_cell);
    g_free(agenda->heap);
    *agenda = (Agenda){0};
}

static void heap_push(Agenda *agenda, Waiting waiting) {
    guint place = agenda->heap_count++;
    for (; place > 0 && agenda->heap[(place - 1) / 2].distance > waiting.distance;
         place = (place - 1) / 2)
        agenda->heap[place] = agenda->heap[(place - 1) / 2];
    agenda->heap[place] = waiting;
}

static Visit *heap_pop(Agenda *agenda) {
    Waiting *heap = agenda->heap;
    Visit *nearest = heap[0].visit;
    Waiting last = heap[--agenda->heap_count];
    guint place = 0;
    for (guint child; (child = 2 * place + 1) < agenda->heap_count; place = child) {
        child += heap[child + 1].distance < heap[child].distance;
        if (heap[child].distance >= last.distance)
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return nearest;
}

void agenda_add(Agenda *agenda, guint cell_index, Patch *window, Depth depth) {
    Visit *visit = agenda->by_cell[cell_index];
    if (!visit) {
        visit = agenda->by_cell[cell_index] = ARENA_NEW(agenda->arena, Visit, 1);
        *visit = (Visit){.scenery = world_scenery(agenda->world, cell_index),
                         .viewpoint = &agenda->current->viewpoint};
        Vec3 from_eye = vec3_subtract(visit->scenery->centre, visit->viewpoint->eye);
        heap_push(agenda, (Waiting){vec3_dot(from_eye, from_eye), visit});
    }
    visit->depth =
        (Depth){MAX(visit->depth.hops, depth.hops), MAX(visit->depth.veils, depth.veils)};
    for (Patch *patch; (patch = patch_pop(&window));)
        window_add(agenda->store, &visit->window, patch);
}

static bool vectors_are_alike(Vec3 a, Vec3 b, double size) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.z - b.z) <= ALIKE * size;
}

static bool viewpoints_are_alike(const Viewpoint *a, const Viewpoint *b) {
    double pixel = vec3_length(a->across);
    return a->warps == b->warps && vectors_are_alike(a->eye, b->eye, 1000) &&
           vectors_are_alike(a->forward, b->forward, vec3_length(a->forward)) &&
           vectors_are_alike(a->across, b->across, pixel) &&
           vectors_are_alike(a->down, b->down, pixel);
}

/* The odd factors keep eyes on round numbers away from the edges between buckets. */
static guint bucket_of(const Viewpoint *viewpoint) {
    double mixed =
        vec3_dot(viewpoint->eye, (Vec3){7.31371, 11.7193, 17.2347}) + viewpoint->warps * 101.3;
    double turns = mixed / OUTLOOK_BUCKETS, share = turns - floor(turns);
    return share < 1 ? (guint)(share * OUTLOOK_BUCKETS) : 0;
}

static Outlook *find_outlook(Agenda *agenda, const Viewpoint *viewpoint) {
    if (!agenda->outlooks) {
        agenda->outlooks = ARENA_NEW(agenda->arena, Outlook *, OUTLOOK_BUCKETS);
        memset(agenda->outlooks, 0, sizeof(Outlook *) * OUTLOOK_BUCKETS);
    }
    Outlook **bucket = &agenda->outlooks[bucket_of(viewpoint)];
    /* The latest come first, and those with fewer warps have had their turn. */
    for (Outlook *outlook = *bucket; outlook && outlook->viewpoint.warps == viewpoint->warps;
         outlook = outlook->next_in_bucket) {
        if (viewpoints_are_alike(&outlook->viewpoint, viewpoint))
            return outlook;
    }
    Outlook *outlook = outlook_new(agenda, viewpoint);
    outlook->next_in_bucket = *bucket;
    *bucket = outlook;
    return outlook;
}

void agenda_add_beyond(Agenda *agenda, const Viewpoint *viewpoint, guint cell_index, Patch *window,
                       guint veils) {
    Outlook *outlook = find_outlook(agenda, viewpoint);
    Visit *entrance = ARENA_NEW(agenda->arena, Visit, 1);
    *entrance = (Visit){.next = outlook->entrances,
                        .scenery = world_scenery(agenda->world, cell_index),
                        .window = window,
                        .depth.veils = veils};
    outlook->entrances = entrance;
}

Visit *agenda_next(Agenda *agenda) {
    while (agenda->heap_count == 0) {
        agenda->current = agenda->current->next;
        if (!agenda->current)
            return NULL;
        for (const Visit *entrance = agenda->current->entrances; entrance;
             entrance = entrance->next)
            agenda_add(agenda, entrance->scenery->index, entrance->window, entrance->depth);
    }
    Visit *visit = heap_pop(agenda);
    agenda->by_cell[visit->scenery->index] = NULL;
    return visit;
}
