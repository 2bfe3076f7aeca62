#include "engine/world/coat.h"

static guint64 paint_key(const Paint *paint, const Surface *surface, FacePart part) {
    const double numbers[] = {surface->scale.x, surface->scale.y, surface->offset.x,
                              surface->offset.y, surface->scroll.x, surface->scroll.y, surface->sky,
                              /* The sky is the same on every face. */
                              surface->turn, surface->bright, paint->light, part == FACE_WALL,
                              paint->plane.normal.x, paint->plane.normal.y, paint->plane.normal.z,
                              paint->plane.offset};
    enum { SKY_NUMBERS = 7 };
    guint64 key = (guintptr)paint->swatch;
    for (size_t i = 0; i < (surface->sky ? SKY_NUMBERS : G_N_ELEMENTS(numbers)); i++)
        key = key_mix(key, numbers[i]);
    return key;
}

static Swatch *find_swatch(const CoatMaker *maker, const Surface *surface, FacePart part,
                           bool is_veil) {
    if (surface->texture)
        return swatches_find_texture(maker->swatches, surface->texture);
    return is_veil
               ? NULL
               : swatches_find_pattern(maker->swatches, surface->sky ? PATTERN_SKY : (Pattern)part);
}

static Paint paint_make(const Surface *surface, FacePart part, Plane plane, Swatch *swatch,
                        double light) {
    Paint paint = {.plane = plane,
                   .mapping = surface_texel_mapping(surface, part, plane.normal),
                   .scale = surface->scale,
                   .scroll = surface->scroll,
                   .swatch = swatch,
                   .light = (float)(light / 255),
                   .sky = surface->sky,
                   .bright = surface->bright || surface->sky};
    paint.key = paint_key(&paint, surface, part);
    return paint;
}

Coat coat_make(const CoatMaker *maker, const Surface *surface, FacePart part, Plane plane,
               bool is_veil) {
    int count = 1 + surface->bands.count;
    Paint *paints = ARENA_NEW(maker->arena, Paint, count);
    for (int i = 0; i < count; i++) {
        const Surface *layer = i == 0 ? surface : &surface->bands.items[i - 1].surface;
        paints[i] = paint_make(layer, part, plane, find_swatch(maker, layer, part, is_veil),
                               maker->cell->sector->light);
        paints[i].above = i == 0 ? -INFINITY : surface->bands.items[i - 1].above;
    }
    return (Coat){.paints = paints, .count = count, .cell_index = maker->cell->index};
}

Coat coat_make_plain(const CoatMaker *maker, Colour colour, Plane plane) {
    double shading = 0.8 + 0.2 * vec3_dot(plane.normal, vec3_unit((Vec3){2, 1, 3}));
    Paint *paint = ARENA_NEW(maker->arena, Paint, 1);
    *paint = paint_make(&SURFACE_DEFAULT, FACE_FLOOR, plane,
                        swatches_find_colour(maker->swatches, colour),
                        maker->cell->sector->light * shading);
    return (Coat){.paints = paint, .count = 1, .cell_index = maker->cell->index};
}
