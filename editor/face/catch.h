/* What the pointer is on in the face view. */
#pragma once

#include "editor/face/facing.h"
#include "editor/tools/tool.h"

typedef enum {
    CATCH_NONE,
    CATCH_FLOOR, /* the lower edge of a wall */
    CATCH_CEILING,
    CATCH_BAND,
    CATCH_OPENING,
} CatchKind;

typedef struct Catch {
    CatchKind kind;
    double height;        /* of an edge or a band */
    const Portal *portal; /* these four are for an opening */
    bool is_far;
    Box2 box;
    Vec2 side; /* -1, 0 or 1 each way from its middle; 0 and 0 is all of it */
} Catch;

/* The pointer is in the face's flat points. The result lasts until the next change. */
Catch catch_find(const Facing *facing, const Document *document, const Pointer *pointer);

/* The same among the openings alone, and never by a handle. */
Catch catch_find_opening(const Facing *facing, const Document *document, Vec2 point);

/* Shows the handles of the selected opening, and lights up what is caught. */
void catch_show(const Facing *facing, const Document *document, Catch caught, GArray *overlay);
