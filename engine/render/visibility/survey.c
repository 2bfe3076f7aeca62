#include "engine/render/visibility/survey.h"

/* Where loops of portals multiply without bound, a frame tries this many beyond its first warp.
 * Further mirrors and portals then show their faces. The deepest are reached last. */
enum { PORTAL_BUDGET = 30000, EXACT_PORTAL_BUDGET = 2000000 };

Vec3 survey_nudge_inside(const Scenery *scenery, int face_count, Vec3 eye) {
    /* Straight off each plane moves the eye least, but in a sharp corner it never settles. */
    for (int face = 0; face < face_count; face++) {
        Plane plane = scenery->faces[face].plane;
        eye =
            vec3_add_scaled(eye, plane.normal, MAX(EYE_CLEARANCE - plane_distance(plane, eye), 0));
    }
    double share = 0;
    for (int face = 0; face < face_count; face++) {
        double gap = plane_distance(scenery->faces[face].plane, eye);
        if (gap < EYE_CLEARANCE / 2)
            share =
                MAX(share, (EYE_CLEARANCE - gap) /
                               (plane_distance(scenery->faces[face].plane, scenery->centre) - gap));
    }
    return vec3_between(eye, scenery->centre, MIN(share, 1));
}

static Viewpoint first_viewpoint(const SurveyTask *task, const Scenery *scenery) {
    const Camera *camera = &task->view->camera;
    double pixel = camera->size / task->view->focal_length;
    Viewpoint viewpoint = {
        .eye = survey_nudge_inside(scenery, scenery->face_count, camera->at),
        .across = vec3_scale(camera->right, pixel),
        .down = vec3_scale(camera->up, -pixel),
        .forward = vec3_scale(camera->forward, camera->size),
        .middle = {(task->frame_width - 1) / 2.0, (task->frame_height - 1) / 2.0}};
    viewpoint.corner =
        vec3_add_scaled(vec3_add_scaled(viewpoint.forward, viewpoint.across, -viewpoint.middle.x),
                        viewpoint.down, -viewpoint.middle.y);
    return viewpoint;
}

static void survey_reset(Survey *survey, const SurveyTask *task) {
    arena_reset(&survey->arena);
    arena_reset(&survey->store.patches);
    arena_reset(&survey->store.groups);
    survey->store.kernels = task->kernels;
    survey->world = survey->agenda.world = task->world;
    survey->view = task->view;
    survey->task = *task;
    survey->faces_in_view = 0;
    survey->agenda.arena = &survey->arena;
    survey->agenda.store = &survey->store;
    survey->strokes = (Strokes){.world = task->world,
                                .arena = &survey->arena,
                                .store = &survey->store,
                                .uses_light = task->view->light,
                                .keeps_faces_apart = task->view->edges};
    survey->statistics = (RenderStatistics){0};
    guint64 budget = task->view->texturing == TEXTURING_EXACT ? EXACT_PORTAL_BUDGET : PORTAL_BUDGET;
    survey->budget = (guint)(budget * (guint64)(task->part.right - task->part.left) /
                             (guint64)task->frame_width);
    /* A straight line enters a convex cell once; more hops mean that rounding has made a loop. */
    survey->most_hops = 2 * space_cell_capacity(world_space(task->world)) + 64;
}

void survey_run(Survey *survey, const SurveyTask *task) {
    survey_reset(survey, task);
    guint home = task->view->camera.cell->index;
    Viewpoint viewpoint = first_viewpoint(task, world_scenery(task->world, home));
    agenda_start(&survey->agenda, &viewpoint);
    agenda_add(&survey->agenda, home, patch_new_box(&survey->store, task->part), (Depth){0});
    for (Visit *visit; (visit = agenda_next(&survey->agenda));) {
        survey->statistics.sectors_visited++;
        if (task->only_counts_objects)
            survey->faces_in_view += survey_weigh_faces(visit->scenery);
        else if (visit->scenery->object_face_count > 0 || visit->viewpoint->warps > 0)
            survey_objects(survey, visit);
        survey_cell(survey, visit);
    }
}

void survey_clear(Survey *survey) {
    if (survey->coarse)
        survey_clear(survey->coarse);
    g_clear_pointer(&survey->coarse, g_free);
    agenda_clear(&survey->agenda);
    arena_clear(&survey->scratch);
    arena_clear(&survey->arena);
    arena_clear(&survey->store.patches);
    arena_clear(&survey->store.groups);
}
