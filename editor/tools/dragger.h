/* A dragger is one thing that the Select tool does in 3D besides selecting: it offers handles, or
 * takes drags on faces, the wheel, the arrow keys or drops. To add one, define a Dragger in a file
 * of its own and name it in draggers.def. The first that takes an event gets it.
 *
 * Select draws the handles, finds the one under the pointer, and tells a click from a drag. During
 * a drag `context->pointer.ray` stays in the space of what was taken, so a dragger that works from
 * it works through mirrors and non-Euclidean portals. */
#pragma once

#include "editor/tools/tool.h"

typedef struct DragHandle {
    const char *sector; /* that it is in or beside: it shows while that does */
    Vec3 at;
    Vec3 axis; /* if not zero, it is an arrow that stands on `at`, of one length on the screen */
    bool is_round;
    ColourRole role;
    int id;           /* the dragger's own */
    Item item;        /* likewise; borrowed, so copy it in `begin` */
    const char *hint; /* translated */
} DragHandle;

/* Any callback may be NULL. In each, `context->state` is the dragger's own during its drag, all
 * zeros at `begin`, and NULL at other times. */
typedef struct Dragger {
    gsize state_size;
    /* Appends the DragHandles that the selection has. */
    void (*list_handles)(const ToolContext *context, GArray *handles);
    /* A drag has begun on one of its handles, or with `handle` NULL on what the pointer is on,
     * which has just been selected if it was not. The pointer is where it was pressed. Returns
     * whether the dragger takes the drag. */
    bool (*begin)(ToolContext *context, const DragHandle *handle);
    /* Hands a draft to document_try(). */
    void (*motion)(ToolContext *context, GError **error);
    /* Ends with document_keep(). Esc takes the drag back without calling this. */
    void (*finish)(ToolContext *context, GError **error);
    /* Frees what the state holds, however the drag ended. */
    void (*clear)(ToolContext *context);
    /* During its drag, what the mouse and keys do. At other times, what a drag or the wheel would
     * do where the pointer is, in a few words, or NULL. Translated. */
    const char *(*hint)(const ToolContext *context);
    /* Appends Mark3ds: during its drag, and while there is no drag. */
    void (*show)(const ToolContext *context, GArray *overlay);
    /* These are as a Tool's. During a drag, only its dragger is asked. */
    bool (*wheel)(ToolContext *context, int steps, GError **error);
    bool (*nudge)(ToolContext *context, Vec2 by, GError **error);
    bool (*drop)(ToolContext *context, Table table, const char *id, GError **error);
} Dragger;
