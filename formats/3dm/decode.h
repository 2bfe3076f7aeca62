/* From JSON text to records and changes. On bad syntax these leave a fault in the scanner and set
 * no error. An error starts with the path to the value. Keys that came after `version` of the
 * format are refused. */
#pragma once

#include "formats/base/json_scanner.h"
#include "formats/map/change.h"
#include "formats/map/schema.h"

/* Returns the table's kind of record, verified. On failure the scanner is at the bad value, or at
 * the record's start if the fault is one of limits or spans keys. */
void *decode_record(JsonScanner *scanner, int version, Table table, const char *id, GError **error);

/* If `key` is one of the map's own, sets that in the change; JSON's null gives it its default.
 * Refuses any other key. */
bool decode_setting(JsonScanner *scanner, int version, JsonString key, Change *change,
                    GError **error);

/* Once they have all been decoded: whether they make sense together. */
bool decode_verify_settings(const Change *change, GError **error);

/* Any one value, not yet verified. `value` must hold its default. The path in an error starts
 * after the field's own key. */
bool decode_field(JsonScanner *scanner, const Field *field, void *value, GError **error);

/* Steps into a table. */
bool decode_table_start(JsonScanner *scanner, int version, Table table, GError **error);

/* Moves to a table's record numbered `index`, and returns its id as a new string; NULL at the end.
 */
char *decode_next_id(JsonScanner *scanner, int index);

/* TABLE_COUNT for a key that is no table's. */
Table decode_table_key(JsonString key);

/* A change has no version, and may use every key. */
Change *decode_change(JsonScanner *scanner, GError **error);
