/* Finds values in a record by their keys in the file, such as "motion.speed" or "floor.0.z".
 * A "*" stands for every item of a list. */
#pragma once

#include "formats/map/schema.h"

/* One value in a record. It may be altered only if the record is a private copy. */
typedef struct FieldRef {
    const Field *field;
    void *owner; /* the struct or the list that holds it */
    void *value;
} FieldRef;

/* Appends to an array of FieldRefs; none if the record lacks the key. If `only` is not -1, a "*"
 * stands for that one item. */
void key_path_find(const void *record, const char *path, int only, GArray *refs);

/* For a field that is a list. It takes over whatever `item` points to. */
void field_ref_insert_item(FieldRef list, int index, const void *item);
void field_ref_remove_item(FieldRef list, int index);
