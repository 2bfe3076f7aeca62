/* Takes a door along with the doorway that it hangs in, whichever of the two rooms it names. A door
 * is a mover whose middle is in a doorway. It stays put if the doorway changes width or turns. */
#pragma once

#include "formats/map/draft.h"

/* An empty list. */
GArray *attached_doors_new(void);

/* Notes the doors in a normal portal between walls, before its sectors are altered. */
void attached_doors_note(GArray *doors, const Map *map, const Portal *link);

/* Once they have been, and before their links are mended, moves the doors. */
void attached_doors_follow(const GArray *doors, Draft *draft);
