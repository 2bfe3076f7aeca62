#include "engine/render/visibility/survey.h"

#include "formats/map/limits.h"

static void add_veil(Survey *survey, const Visit *visit, const Gate *gate, const Patch *window) {
    Patch *copy = NULL;
    for (const Patch *patch = window; patch; patch = patch->next)
        patch_push(&copy, patch_copy(&survey->store, patch));
    strokes_add_veil(&survey->strokes, copy, gate->veil, visit->viewpoint);
}

/* Returns false if the view goes no further, and the face shows. */
static bool pass_through(Survey *survey, const Visit *visit, const Gate *gate, Patch *window) {
    if (gate->kind == PORTAL_NORMAL) {
        if (visit->hops == survey->most_hops)
            return false;
        agenda_add(&survey->agenda, gate->target_index, window, visit->hops + 1);
        return true;
    }
    if (gate->kind == PORTAL_TELEPORTER || visit->viewpoint->warps == LIMIT_WARPS ||
        survey->budget == 0)
        return false;
    Viewpoint beyond = viewpoint_transform(visit->viewpoint, &gate->opening->transform);
    beyond.warps++;
    agenda_add_beyond(&survey->agenda, &beyond, gate->target_index, window);
    return true;
}

static Patch *take_opening(Survey *survey, const Visit *visit, const SceneryFace *face,
                           const Gate *gate, Patch **window) {
    if (gate->bound_count == 0)
        return g_steal_pointer(window);
    Line *lines = ARENA_NEW(&survey->arena, Line, gate->bound_count);
    for (int i = 0; i < gate->bound_count; i++)
        lines[i] = viewpoint_bound_line(visit->viewpoint, face->plane, gate->bounds[i]);
    Patch *taken = window_take(&survey->store, window, lines, gate->bound_count);
    arena_give_back(&survey->arena, lines);
    return taken;
}

void survey_face(Survey *survey, const Visit *visit, const SceneryFace *face, Patch *patch) {
    Patch *window = NULL;
    patch_push(&window, patch);
    for (const Gate *gate = face->gates; window && gate < face->gates + face->gate_count; gate++) {
        Patch *opening = take_opening(survey, visit, face, gate, &window);
        if (!opening)
            continue;
        if (gate->veil)
            add_veil(survey, visit, gate, opening);
        if (pass_through(survey, visit, gate, opening))
            survey->statistics.portals_visited++;
        else
            strokes_add(&survey->strokes, opening, &face->coat, visit->viewpoint);
    }
    if (window)
        strokes_add(&survey->strokes, window, &face->coat, visit->viewpoint);
}
