/* Holds records to the format's shapes and limits, so that a file that cannot be opened is never
 * written. Faults of geometry and reference pass: those are problems, and a map may have them. */
#pragma once

#include "formats/map/map.h"
#include "formats/map/schema.h"

/* One value. The path in an error starts after the field's own key. */
bool field_verify(const Field *field, const void *value, GError **error);

/* Not empty, UTF-8, and with no control characters. */
bool id_is_valid(const char *id);

/* Errors give the path to the value, such as sectors["hall"].floor[0].scale. */
bool record_verify(const void *record, GError **error);

/* Whether the map would still be within the format after the change. */
bool change_verify(const Change *change, const Map *map, GError **error);

/* The limits on the map as a whole; its records are taken as verified. */
bool map_verify_totals(const Map *map, GError **error);

/* Puts the start of such a path in front of a message. */
void record_prefix_error(Table table, const char *id, GError **error);

/* One of the map's own keys. */
bool map_key_verify(const Field *key, const MapSettings *settings, GError **error);
