/* Values that stand alone in a file and in a change. Errors start with the key. */
#pragma once

#include "formats/map/change.h"

#include <jansson.h>

/* If `key` is "title", "start" or "palette", sets that in the change; JSON's null removes it.
 * Refuses any other key. */
bool decode_lone_value(Change *change, const char *key, const json_t *json, GError **error);
