/* A document's rooms by name, kept in step with its edits at the cost of what they touch. A sector
 * that is in no room stands as one. Nothing is worked out until the first search. */
#pragma once

#include "editor/document/document.h"

typedef struct RoomEntry {
    Item item;
    guint sector_count;
    double area; /* in square units */
    char *folded_name;
} RoomEntry;

typedef struct RoomIndex RoomIndex;

/* The document must outlive it. */
RoomIndex *room_index_new(Document *document);
void room_index_free(RoomIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RoomIndex, room_index_free)

/* The RoomEntries whose names match, with "room-2" before "room-10". They and the array last until
 * the next search. */
const GPtrArray *room_index_search(RoomIndex *index, const char *query);
