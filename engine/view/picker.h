/* Finds the face that shows at a place in the view, through every kind of portal. */
#pragma once

#include "engine/view/game_view.h"

/* What a line of sight meets. It lasts until the next change. */
typedef struct Pick {
    const Record *record; /* a sector, an object, or a portal for its veil; NULL for nothing */
    FaceName face;        /* of the record, or the one that a veil hangs on */
    const Cell *cell;     /* where the line ends */
    const Surface *surface;
    /* The first portal on the way that is more than a plain opening, or NULL. */
    const Portal *through;
    int recursion;   /* mirrors and non-Euclidean portals crossed */
    double distance; /* as it looks */
    /* These are in the record's own space, with a mover at rest. */
    const Polygon *polygon;
    Vec3 at, normal;
    Vec3 right, up;    /* the ways along the face that look right and up */
    Transform to_view; /* to X right, Y up and Z ahead of the eye */
} Pick;

/* Remembers where veils are clear. */
typedef struct Picker Picker;

Picker *picker_new(void);
void picker_free(Picker *picker);

/* `pixel` is from the top left of a frame of this look. */
Pick picker_find(Picker *picker, const Snapshot *snapshot, const DrawOptions *draw_options,
                 Vec2 pixel);

/* Whether both are one face, seen the same way. */
bool pick_is_like(const Pick *a, const Pick *b);
