/* What people call rooms and records.
 *
 * An id or a `room` that somebody chose is shown as it is. One that a draft made has a random
 * ending, which is never shown: "room-3-k3x9q2" is "Room 3", and "light-z425fk" is "Light". A name
 * rests on nothing but the record and the sectors that it names, so no other edit changes it. Names
 * are not keys: after a merge of two branches there may be two rooms called "Room 3". */
#pragma once

#include "formats/map/map.h"

/* Those that return `char *` return a new string. */

/* The ending has no vowels, so it spells no word. */
#define RANDOM_ENDING_LETTERS "23456789bcdfghjkmnpqrstvwxz"
enum { RANDOM_ENDING_LENGTH = 6 };

/* `room` is a sector's `room`, or the id of a sector that has none. One with a random ending and no
 * number takes a number from 100 to 999 from that ending. */
char *room_name(const char *room);

char *sector_room_name(const Sector *sector);

/* The `room` of a room that goes by this name, or else the name itself. It reads every sector. */
char *room_find_by_name(const Map *map, const char *name);

/* For a heading or a list: "Room 3", "Light", "Doorway", or the id that somebody chose. */
char *record_name(const void *record);

/* "in Room 3" or "from Room 1 to Room 2". NULL for a record that is in no sector. */
char *record_whereabouts(const Map *map, const void *record);

/* For the middle of a sentence: `Room 3`, `the light in Room 3`, or `marker "gate"`. */
char *record_mention(const Map *map, const void *record);

/* The same for the sector with this id, which need not exist. */
char *sector_mention(const Map *map, const char *id);

/* Hands out "room-4" after "Room 3". It reads every sector once, when it is made. */
typedef GHashTable RoomNumbers;
RoomNumbers *room_numbers_new(const Map *map);

/* The stem, less any number that it has, with the next number for it. */
char *room_numbers_take(RoomNumbers *numbers, const char *stem);
