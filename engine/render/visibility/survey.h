/* Works out what each pixel of part of the screen shows. No pixel is touched here. */
#pragma once

#include "engine/render/renderer.h"
#include "engine/render/visibility/agenda.h"
#include "engine/render/visibility/strokes.h"

typedef struct SurveyTask {
    World *world;
    const View *view;
    const RowKernels *kernels;
    int frame_width, frame_height;
    PixelBox part;
    bool only_counts_objects; /* and sees through them */
} SurveyTask;

/* One thread's tools and results. All zeros is a new one; it keeps its memory between frames. */
typedef struct Survey {
    World *world;
    const View *view;
    SurveyTask task;
    Arena arena;
    Arena scratch; /* lasts for one visit */
    PatchStore store;
    Agenda agenda;
    Strokes strokes;
    guint budget; /* portals left to try, beyond mirrors and non-Euclidean portals */
    guint most_hops;
    guint64 faces_in_view; /* of objects, in the whole frame; 0 until they have been counted */
    struct Survey *coarse; /* counts them */
    RenderStatistics statistics;
} Survey;

/* Gives every pixel of the part to exactly one of `strokes.solid`. The last results are gone. */
void survey_run(Survey *survey, const SurveyTask *task);
void survey_clear(Survey *survey);

/* The steps of a visit, each in its own file. */

/* Takes what the cell's objects cover out of the visit's window. */
void survey_objects(Survey *survey, Visit *visit);

/* What one visit to the scenery counts towards the budget on objects. */
guint64 survey_weigh_faces(const Scenery *scenery);

/* An object's diameter over its distance, below which the visit leaves it out. It is 0 within the
 * budget on objects, and the same for any part of the screen. */
double survey_least_angle(Survey *survey, const Visit *visit);

/* Divides the visit's window among the cell's faces, and gives each share to survey_face(). */
void survey_cell(Survey *survey, Visit *visit);

/* Divides a face's share between its openings and its solid part. */
void survey_face(Survey *survey, const Visit *visit, const SceneryFace *face, Patch *patch);

/* The point near `eye` that is just inside the first `face_count` of a cell's faces. */
Vec3 survey_nudge_inside(const Scenery *scenery, int face_count, Vec3 eye);
