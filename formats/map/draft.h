/* Builds a change in several steps, each of which sees the ones before it.
 *
 * A draft tries its steps on the map itself, so the map's queries answer as if they were made, and
 * takes them all back when it is finished or freed. A Space on that map does not follow the steps:
 * use solid_new() and opening_cut() for geometry meanwhile. */
#pragma once

#include "formats/map/map.h"

typedef struct Draft Draft;

/* New ids have a random part, so that two branches do not choose the same one. With `ids` NULL
 * they are numbered instead, for programs whose output must repeat. */
Draft *draft_new(Map *map, GRand *ids);

/* Leaves the map as it was before the draft. */
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

/* The map, with the steps so far. */
const Map *draft_map(const Draft *draft);

/* Whether the pictures on what an edit carries along go with it. They do unless this is cleared. */
bool draft_locks_textures(const Draft *draft);
void draft_set_locks_textures(Draft *draft, bool locks_textures);

/* Takes a reference of its own to any kind of record. */
void draft_put(Draft *draft, const void *record);
void draft_remove(Draft *draft, Table table, const char *id);
void draft_apply(Draft *draft, const Change *change);
void draft_set_start(Draft *draft, const char *marker_id);

/* An id that the table does not have, such as "mirror-k3x9q2" for the stem "mirror". */
char *draft_new_id(Draft *draft, Table table, const char *stem);

/* The same for a `room` that no sector has. */
char *draft_new_room_name(Draft *draft, const char *stem);

guint draft_count_steps(const Draft *draft);

/* The change that would take back the steps from number `first` on: it holds the old records. */
Change *draft_way_back(const Draft *draft, guint first);

/* Takes the steps back, and returns one change that makes them all. The draft is then empty. */
Change *draft_finish(Draft *draft);
