#include "engine/render/visibility/survey.h"

#include "formats/map/limits.h"

/* Each veil is blended over all that is behind it, so this bounds overdraw. Farther ones are left
 * out. */
enum { MOST_VEILS_IN_LINE = 64 };

static void add_veil(Survey *survey, const Visit *visit, const Gate *gate, const Patch *window) {
    Patch *copy = NULL;
    for (const Patch *patch = window; patch; patch = patch->next)
        patch_push(&copy, patch_copy(&survey->store, patch));
    strokes_add_veil(&survey->strokes, copy, gate->veil, visit->viewpoint);
}

/* Where it does not, the face shows. */
static bool view_goes_on(const Survey *survey, const Visit *visit, const Gate *gate) {
    if (gate->kind == PORTAL_NORMAL)
        return visit->depth.hops < survey->most_hops;
    return gate->kind != PORTAL_TELEPORTER && visit->viewpoint->warps < LIMIT_WARPS &&
           survey->budget > 0;
}

static void pass_through(Survey *survey, const Visit *visit, const Gate *gate, Patch *window) {
    survey->statistics.portals_visited++;
    guint veils = visit->depth.veils + (gate->veil != NULL);
    if (gate->kind == PORTAL_NORMAL) {
        agenda_add(&survey->agenda, gate->target_index, window,
                   (Depth){visit->depth.hops + 1, veils});
        return;
    }
    Viewpoint beyond = viewpoint_transform(visit->viewpoint, &gate->opening->transform);
    beyond.warps++;
    agenda_add_beyond(&survey->agenda, &beyond, gate->target_index, window, veils);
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
        bool goes_on = view_goes_on(survey, visit, gate);
        if (!goes_on && !gate->veil)
            continue;
        survey->budget -= visit->viewpoint->warps > 0 && survey->budget > 0;
        Patch *opening = take_opening(survey, visit, face, gate, &window);
        if (!opening)
            continue;
        if (gate->veil && visit->depth.veils < MOST_VEILS_IN_LINE)
            add_veil(survey, visit, gate, opening);
        if (goes_on)
            pass_through(survey, visit, gate, opening);
        else
            strokes_add(&survey->strokes, opening, &face->coat, visit->viewpoint);
    }
    if (window)
        strokes_add(&survey->strokes, window, &face->coat, visit->viewpoint);
}
