#include "formats/map/portal_colour.h"

Colour portal_kind_colour(PortalKind kind, bool on_dark) {
    static const Colour colours[][2] = {
        [PORTAL_NORMAL] = {0x1f9d6b, 0x57e389},
        [PORTAL_NON_EUCLIDEAN] = {0x9141ac, 0xdc8add},
        [PORTAL_MIRROR] = {0x0e94b0, 0x6fdcee},
        [PORTAL_TELEPORTER] = {0xe66100, 0xffa348},
    };
    return colours[kind][on_dark];
}
