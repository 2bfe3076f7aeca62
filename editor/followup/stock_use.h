/* A map holds only the stock textures that it uses, so an edit may name any of them. */
#pragma once

#include "formats/map/draft.h"

/* Brings in those that the edit names, as a paste would. Removes those whose last use it took away,
 * and likewise the textures that were made for signs. A designer's own are never removed. */
bool stock_follow_edit(Draft *draft, const Change *before, GError **error);
