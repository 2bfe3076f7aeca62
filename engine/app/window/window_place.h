/* Where a window was last, kept in enfilade/engine.ini under the user's state folder. It is only a
 * convenience: a file that cannot be read counts as none, and failing to write is silent. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Leaves `place` as it is if none is kept, or if that is on no screen now. SDL must have started.
 */
void window_place_load(SDL_Rect *place);

void window_place_save(SDL_Rect place);
