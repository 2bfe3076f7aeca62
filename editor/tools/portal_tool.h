/* What other code needs of the Portal tool. */
#pragma once

#include "formats/map/records.h"

/* Its first modes are numbered as the kinds of portal are. */
enum { PORTAL_MODE_WAY_BACK = PORTAL_TELEPORTER + 1 };
