/* Keeps a sign's object in step with its `sign` key, and with the wall that it hangs on. */
#pragma once

#include "editor/kit/signs/sign_board.h"
#include "formats/map/draft.h"

/* The ids of the textures that are made for signs and pictures start with these. */
#define SIGN_TEXTURE_STEM "sign"
#define PICTURE_TEXTURE_STEM "picture"

/* Gives a private object, which has a `sign`, its board. If that hangs on a wall of the object's
 * sector, it is slid along, and shrunk if it must be, to lie within that wall. */
void sign_set_board(Object *object, const Map *map, SignBoard board, const char *texture_id);

/* The same, with a new texture of its text, at the size that the text takes. */
bool sign_redraw(Draft *draft, Object *object, SignBoard board, GError **error);

/* The texture that was made for its front; NULL if it has none, or is no sign. */
const char *sign_own_texture(const Object *object);

/* For an object that was `old`, which may be NULL, and has been put in the draft or removed. */
bool sign_follow_edit(Draft *draft, const char *id, const Object *old, GError **error);

/* For a sector that was `old`: signs go with the walls that they hung on. */
void signs_follow_walls(Draft *draft, const Sector *old, const Change *before);
