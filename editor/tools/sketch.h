/* What the shaping tools share: a few points are clicked, dragged or typed, and then make an edit.
 * Such a tool has a SketchClass as its `data`, and SKETCH_CALLBACKS among its members. To
 * work in 3D as well, it need only say so. */
#pragma once

#include "editor/edit/geometry/scope.h"
#include "editor/tools/sketch_3d.h"
#include "formats/map/limits.h"

/* The tool's state. */
typedef struct Sketch {
    Vec2 points[LIMIT_POINTS + 1]; /* the spare one holds the pointer while it is shown */
    int count;
    bool is_held; /* the button is still down from the first point */
    Vec2 press_at;
    Vec2 shown[LIMIT_POINTS]; /* for an overlay to borrow */
    SketchPlane plane;
} Sketch;

typedef struct SketchClass {
    const char *label; /* of the undo step; marked with N_() */
    /* How many points it takes; NULL for two. */
    int (*count_points)(const ToolContext *context);
    /* Where the next point would go; NULL for sketch_aim(). */
    bool (*aim)(const ToolContext *context, Vec2 *point, GError **error);
    /* Returns what to select, or NULL for a refusal. */
    Selection *(*make)(const ToolContext *context, Draft *draft, const Outline *points,
                       GError **error);
    /* `points` are two or more, and end with the one being aimed. */
    void (*show)(const ToolContext *context, const Outline *points, GArray *overlay);
    bool leaves_walls; /* in 3D, a sketch that begins on a wall goes straight out of it */
    bool adds_nothing; /* what it selects is not new, and stays at its own height */
    /* In place of the usual ones; or NULL. */
    void (*press)(ToolContext *context, GError **error);
    void (*confirm)(ToolContext *context, GError **error);
    /* If not NULL, one class for each of the tool's modes, in place of this one. */
    const struct SketchClass *const *modes;
} SketchClass;

/* The snapped pointer. After the first point, Ctrl keeps to steps of 15 degrees, and what has been
 * typed counts: a length, a length<angle or an <angle. Refuses text that is none of these. */
bool sketch_aim(const ToolContext *context, Vec2 *point, GError **error);

/* The same for the far corner of a box, where a width x depth may be typed. */
bool sketch_aim_box(const ToolContext *context, Vec2 *point, GError **error);

/* Hands the points to the sketcher, and keeps its edit if that adds no error to the map. */
bool sketch_finish(ToolContext *context, GError **error);

EditScope sketch_scope(const ToolContext *context);

/* The sector under the middle of the points. Refuses the void. */
const Sector *sketch_find_home(const ToolContext *context, const Map *map, const Outline *points,
                               GError **error);

void sketch_press(ToolContext *context, GError **error);
void sketch_motion(ToolContext *context, GError **error);
void sketch_release(ToolContext *context, GError **error);
bool sketch_key(ToolContext *context, ToolKey key, GError **error);
bool sketch_is_busy(const ToolContext *context);
void sketch_clear(ToolContext *context);
void sketch_show(const ToolContext *context, GArray *overlay);
void sketch_show_3d(const ToolContext *context, GArray *overlay);

#define SKETCH_CALLBACKS                                                                           \
    .cursor = "crosshair", .takes_typing = true, .state_size = sizeof(Sketch),                     \
    .press = sketch_press, .release = sketch_release, .key = sketch_key,                           \
    .is_busy = sketch_is_busy, .show = sketch_show, .motion = sketch_motion,                       \
    .clear = sketch_clear, .show_3d = sketch_show_3d

/* A label at a point, with whatever is being typed before it. */
void sketch_show_label(const ToolContext *context, GArray *overlay, Vec2 at, const char *format,
                       ...) G_GNUC_PRINTF(4, 5);

/* A line, with its length and angle. */
void sketch_show_line(const ToolContext *context, GArray *overlay, Vec2 start, Vec2 end);

void sketch_show_sides(GArray *overlay, const Outline *outline);

/* An outline, filled, with its width, depth and area. Only one can be in an overlay. */
void sketch_show_outline(const ToolContext *context, GArray *overlay, const Outline *outline);

/* A box between two points, shown as such an outline. */
void sketch_show_box(const ToolContext *context, const Outline *points, GArray *overlay);
