/* What a tool shows over the plan, as a list of marks, so that tools need no drawing code. */
#pragma once

#include "editor/document/item.h"

typedef enum {
    MARK_ITEM,   /* lights up what the pointer is on */
    MARK_LINE,   /* from `start` to `end` */
    MARK_GUIDE,  /* the same, thin and dashed */
    MARK_BAR,    /* the same, thick: a stretch of wall */
    MARK_ARROW,  /* the same, as a link is drawn */
    MARK_AREA,   /* `area`, filled faintly */
    MARK_HANDLE, /* a point at `start` */
    MARK_TARGET, /* a ring round `start` */
    MARK_LABEL,  /* `text` beside the middle of `start` and `end` */
} MarkKind;

/* The first four are numbered as the kinds of portal are. */
typedef enum {
    INK_NORMAL = PORTAL_NORMAL,
    INK_NON_EUCLIDEAN = PORTAL_NON_EUCLIDEAN,
    INK_MIRROR = PORTAL_MIRROR,
    INK_TELEPORTER = PORTAL_TELEPORTER,
    INK_ACCENT,
    INK_ERROR,
    INK_WARNING,
    INK_LIGHT,
    INK_MARKER,
    INK_BACKGROUND,
    INK_FLOOR,
    INK_WALL,
    INK_COUNT,
} Ink;

/* A mark borrows its item and its area: an overlay is drawn as soon as it is made. */
typedef struct Mark {
    MarkKind kind;
    Ink ink;
    Vec2 start, end;
    Item item;
    Outline area;
    char text[64];
} Mark;

/* An overlay is a GArray of Marks. */
static inline void overlay_add(GArray *overlay, Mark mark) {
    g_array_append_val(overlay, mark);
}
