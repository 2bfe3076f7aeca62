#include "engine/render/visibility/strokes.h"

static Stroke *stroke_new(Strokes *strokes, Stroke model) {
    Stroke *stroke = ARENA_NEW(strokes->arena, Stroke, 1);
    Stroke **list = model.is_veil ? &strokes->veils : &strokes->solid;
    *stroke = model;
    stroke->next = *list;
    *list = stroke;
    return stroke;
}

static Stroke *find_stroke(Strokes *strokes, Stroke model) {
    if (model.is_veil)
        return stroke_new(strokes, model);
    guintptr maker = strokes->keeps_faces_apart ? (guintptr)model.coat : (guintptr)model.lightmap;
    model.key = (model.paint->key + (guintptr)model.viewpoint + maker * 0xd1b54a32d192ed03U) *
                0x9e3779b97f4a7c15U;
    Stroke **slot = &strokes->recent[model.key >> (64 - STROKES_RECENT_BITS)];
    if (!*slot || (*slot)->key != model.key)
        *slot = stroke_new(strokes, model);
    return *slot;
}

static void add_paint(Strokes *strokes, Patch *window, Stroke model) {
    if (!window || !model.paint->swatch)
        return;
    if (model.coat->site && strokes->uses_light && !model.paint->bright)
        model.lightmap = world_lightmap(strokes->world, model.coat->site);
    Stroke *stroke = find_stroke(strokes, model);
    for (Patch *patch; (patch = patch_pop(&window)); strokes->most_patches++)
        window_add(strokes->store, &stroke->window, patch);
}

static inline void add_coat(Strokes *strokes, Patch *window, Stroke model) {
    for (int band = model.coat->count - 1; band > 0 && window; band--) {
        model.paint = &model.coat->paints[band];
        Line above = viewpoint_bound_line(model.viewpoint, model.paint->plane,
                                          (Plane){VEC3_UP, -model.paint->above});
        add_paint(strokes, window_take(strokes->store, &window, &above, 1), model);
    }
    model.paint = model.coat->paints;
    add_paint(strokes, window, model);
}

void strokes_add(Strokes *strokes, Patch *window, const Coat *coat, const Viewpoint *viewpoint) {
    add_coat(strokes, window, (Stroke){.coat = coat, .viewpoint = viewpoint});
}

void strokes_add_veil(Strokes *strokes, Patch *window, const Coat *coat,
                      const Viewpoint *viewpoint) {
    add_coat(strokes, window, (Stroke){.coat = coat, .viewpoint = viewpoint, .is_veil = true});
}
