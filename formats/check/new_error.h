/* Tells an error that a change has made from one that the map had already. */
#pragma once

#include "formats/check/check.h"

/* The first error that the checker's last update made, or NULL. `change` is that update's. The cost
 * follows what the update looked at, and the result lasts until the next.
 *
 * A faulty map must stay editable, so an error is not new if:
 * - it takes the place of one on the same record;
 * - it takes the place of one of its kind on a record that the change replaced, as renaming does;
 * - the change mended a sector or a portal whose fault may have hidden it;
 * - it is about a texture that was missing already.
 * Nor is an empty map's lack of a start. */
const Problem *checker_find_new_error(const Checker *checker, const Map *map, const Change *change);
