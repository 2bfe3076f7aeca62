/* Finds values in a record by their keys in the file, such as "motion.speed" or "floor.0.z".
 * A "*" stands for every item of a list. */
#pragma once

#include "formats/map/schema.h"

/* One value in a record. It may be altered only if the record is a private copy. */
typedef struct Slot {
    const Field *field;
    void *owner; /* the struct or the list that holds it */
    void *value;
} Slot;

/* Appends to an array of Slots; none if the record lacks the key. If `only` is not -1, a "*" stands
 * for that one item. */
void key_path_find(const void *record, const char *path, int only, GArray *slots);

/* For a slot that is a list. It takes over whatever `item` points to. */
void slot_insert_item(Slot list, int index, const void *item);
void slot_remove_item(Slot list, int index);
