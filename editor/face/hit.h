/* What the pointer is on in the face view. */
#pragma once

#include "editor/face/viewed_face.h"
#include "editor/tools/tool.h"

typedef enum {
    HIT_NONE,
    HIT_FLOOR, /* the lower edge of a wall */
    HIT_CEILING,
    HIT_BAND,
    HIT_OPENING,
} FaceViewHitKind;

typedef struct FaceViewHit {
    FaceViewHitKind kind;
    double height;        /* of an edge or a band */
    const Portal *portal; /* these four are for an opening */
    bool is_far;
    Box2 box;
    Vec2 side; /* -1, 0 or 1 each way from its middle; 0 and 0 is all of it */
} FaceViewHit;

/* The pointer is in the face's coordinates. The result lasts until the next change. */
FaceViewHit face_view_hit_find(const ViewedFace *viewed, const Document *document,
                               const Pointer *pointer);

/* The same among the openings alone, and never by a handle. */
FaceViewHit face_view_hit_find_opening(const ViewedFace *viewed, const Document *document,
                                       Vec2 point);

/* Shows the handles of the selected opening, and highlights what is hit. */
void face_view_hit_show(const ViewedFace *viewed, const Document *document, FaceViewHit hit,
                        GArray *overlay);
