/* The colour that stands for each kind of portal, on the editor's plan and on the printed one. */
#pragma once

#include "formats/map/records.h"

Colour portal_kind_colour(PortalKind kind, bool on_dark);
