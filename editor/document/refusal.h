/* Says why an edit is refused, in a designer's words. */
#pragma once

#include "editor/document/selection.h"
#include "formats/check/check.h"

/* Translated; free it. `error` is the one that the edit would make, and `map` still has the edit.
 * It names the copy of a prefab that the error is in, unless that is open or selected. */
char *refusal_explain(const Problem *error, const Map *map, const char *open_group,
                      const Selection *selection);

/* The reason, after words that say which copy of a prefab it is about. Free it. */
char *refusal_in_copy(const Map *map, const Group *copy, const char *reason);
