/* Jansson's trees, for small documents outside the engine. */
#pragma once

#include "formats/base/json_text.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Any value as canonical text, on one line, with its keys in their own order. */
void json_tree_append(GString *out, const json_t *value);
