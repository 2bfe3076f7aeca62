/* Hangs signs and pictures on walls. Each is one object with a `sign` key, so every edit of an
 * object works on it, and an edit of that key redraws it. */
#pragma once

#include "editor/edit/geometry/wall.h"
#include "formats/map/draft.h"

/* Where the middle of a sign is to go. */
typedef struct WallSpot {
    Wall wall;
    Vec3 at;
} WallSpot;

/* The point of the wall that is nearest `place`, a little over the player's eye. */
WallSpot wall_spot_at_eye(const Map *map, Wall wall, Vec2 place);

/* Both return the object's id, to be freed, or NULL. */
char *edit_hang_sign(Draft *draft, WallSpot spot, const Sign *sign, GError **error);

/* The picture keeps its shape, and is put on the map's palette. Nothing else of the file is kept.
 */
char *edit_hang_picture(Draft *draft, WallSpot spot, const char *path, GError **error);

/* Does nothing if the object is gone, or is no sign. */
void edit_set_sign_text(Draft *draft, const char *id, const char *text);
