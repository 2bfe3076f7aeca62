/* Line specials. Doom's are put into Hexen's and ZDoom's numbers, so the importer knows one set. */
#pragma once

#include "formats/import/doom/level.h"

/* A mover's first two arguments are a sector's tag, or 0 for the sector behind the line, and a
 * speed in eighths of a unit a tic. The comments give the other arguments. */
typedef enum {
    SPECIAL_UNKNOWN = -1,
    SPECIAL_NONE,
    SPECIAL_DOOR_OPEN = 11,
    SPECIAL_DOOR_RAISE = 12, /* tics of delay */
    SPECIAL_DOOR_LOCKED = 13,
    SPECIAL_DOOR_ANIMATED = 14,
    SPECIAL_FLOOR_DOWN_BY = 20, /* distance */
    SPECIAL_FLOOR_DOWN_TO_LOWEST = 21,
    SPECIAL_FLOOR_DOWN_TO_NEAREST = 22,
    SPECIAL_FLOOR_UP_BY = 23,
    SPECIAL_FLOOR_UP_TO_HIGHEST = 24,
    SPECIAL_FLOOR_UP_TO_NEAREST = 25,
    SPECIAL_FLOOR_UP_BY_EIGHTS = 35,
    SPECIAL_FLOOR_DOWN_BY_EIGHTS = 36,
    SPECIAL_CEILING_UP_BY = 41,
    SPECIAL_LIFT_PERPETUAL = 60, /* tics of delay */
    SPECIAL_LIFT_DOWN = 62,
    SPECIAL_LIFT_DOWN_BY = 63, /* tics of delay, distance in eights */
    SPECIAL_LIFT_UP = 64,
    SPECIAL_LIFT_UP_BY = 65,
    SPECIAL_TELEPORT = 70,        /* the destination's id, its sector's tag */
    SPECIAL_TELEPORT_SILENT = 71, /* id, use of its angle, tag */
    SPECIAL_SCROLL_LEFT = 100,    /* 64ths of a texel a tic */
    SPECIAL_SCROLL_RIGHT = 101,
    SPECIAL_SCROLL_UP = 102,
    SPECIAL_SCROLL_DOWN = 103,
    SPECIAL_DOOR_WAIT_RAISE = 105,
    SPECIAL_PLANE_COPY = 118, /* tags for front floor, front ceiling, back floor, back ceiling */
    SPECIAL_LINE_ID = 121,
    SPECIAL_TELEPORT_NO_STOP = 154,
    SPECIAL_LINE_PORTAL = 156, /* the far line's id, this line's id, type, alignment */
    SPECIAL_LIFT_UP_TO_NEAREST = 172,
    SPECIAL_PLANE_ALIGN = 181, /* for floor and ceiling: 1 slopes the front, 2 the back */
    SPECIAL_MIRROR = 182,
    SPECIAL_CEILING_UP_BY_EIGHTS = 198,
    SPECIAL_GENERIC_FLOOR = 200,
    SPECIAL_GENERIC_CEILING = 201,
    SPECIAL_GENERIC_DOOR = 202,
    SPECIAL_GENERIC_LIFT = 203,
    SPECIAL_LIFT_DOWN_LIP = 206, /* tics of delay, how far over the lowest floor it stops */
    SPECIAL_LIFT_PERPETUAL_LIP = 207,
    SPECIAL_STAIRS_UP = 217,           /* the height of a step */
    SPECIAL_FLOOR_UP_TO_CEILING = 238, /* the lowest of its neighbours' */
    SPECIAL_FLOOR_DOWN_AND_CHANGE = 241,
    SPECIAL_FLOOR_DOWN_TO_HIGHEST = 242, /* 128 more than how far over it to stop */
    SPECIAL_CEILING_UP_TO_NEAREST = 252,
    SPECIAL_CEILING_UP_TO_HIGHEST = 262,
    SPECIAL_QUICK_PORTAL = 301,
} Special;

enum { TICS_A_SECOND = 35 };

/* Sets the line's `special` and `arguments` from its `number`. The generic specials become the
 * plain ones that do the same. */
void special_translate(DoomLine *line, bool is_hexen);

/* A binary Hexen line has no id of its own, but some specials give it one. */
int special_line_id(int special, const int *arguments);

static inline bool special_is_teleport(int special) {
    return special == SPECIAL_TELEPORT || special == SPECIAL_TELEPORT_SILENT ||
           special == SPECIAL_TELEPORT_NO_STOP;
}

static inline bool special_is_portal(int special) {
    return special == SPECIAL_LINE_PORTAL || special == SPECIAL_QUICK_PORTAL;
}

/* Texels a second, for the line's front. */
Vec2 special_scroll(const DoomLine *line);

/* Counts the specials that nothing in the map stands for. */
void specials_summarise(const Level *level, ImportSummary *summary);
