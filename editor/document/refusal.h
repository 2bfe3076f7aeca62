/* Says why an edit is refused, in a designer's words. */
#pragma once

#include "formats/check/check.h"

/* Translated. `error` is the one that the edit would make, and the text lasts as long as it. */
const char *refusal_explain(const Problem *error);
