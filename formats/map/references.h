/* Finds and clears the references in any struct that a schema describes. */
#pragma once

#include "formats/map/schema.h"

/* `*id` is never NULL. It may be replaced only if the struct is a private copy. */
typedef void ReferenceVisitor(const Field *field, char **id, void *data);

/* Visits each reference that would be written, however deep, in the order of the file. */
void schema_visit_references(const Schema *schema, const void *value, ReferenceVisitor *visit,
                             void *data);

static inline void record_visit_references(const void *record, ReferenceVisitor *visit,
                                           void *data) {
    schema_visit_references(schema_of_table(((const Record *)record)->table), record, visit, data);
}

/* Makes the references to a record name `new_id`. Returns whether there were any. */
bool schema_redirect(const Schema *schema, void *value, Table table, const char *id,
                     const char *new_id);

/* Applies ON_DELETE_CLEAR to the references to a record. Returns false if the struct cannot outlive
 * that record. `id` must not be one of the struct's own strings. */
bool schema_clear_references(const Schema *schema, void *value, Table table, const char *id);
