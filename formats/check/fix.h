/* What fixes share. */
#pragma once

#include "formats/check/check_context.h"

/* Removes the problem's record, or all its members, and whatever names them. */
extern const Fix fix_remove;

/* The same, for a record that does nothing. */
extern const Fix fix_remove_needless;

/* Silences a warning about something that is often done on purpose. */
extern const Fix fix_mark_as_meant;

/* Applies a change that only puts records, unless it would add an error or pass a limit. */
bool fix_apply_if_harmless(Draft *draft, const Change *change, GError **error);

/* The same for one record. */
bool fix_put_if_harmless(Draft *draft, const void *record, GError **error);

/* Gives the problem's portal its `amount` as the scale. */
bool fix_set_scale(const ProblemDetails *details, Draft *draft, GError **error);
