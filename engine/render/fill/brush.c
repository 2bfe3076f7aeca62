#include "engine/render/fill/brush.h"

static Linear linear_from(Line line, double factor) {
    return (Linear){(float)(line.x * factor), (float)(line.y * factor),
                    (float)(line.constant * factor)};
}

static double fraction(double number) {
    return number - floor(number);
}

/* Over depth: a coordinate that is `at_eye` at the eye, and grows by `axis` from there. */
static Linear over_depth(const Viewpoint *viewpoint, Vec3 approach, Vec3 axis, double at_eye) {
    return linear_from(viewpoint_line(viewpoint, vec3_add_scaled(axis, approach, at_eye)), 1);
}

static void set_plane(Brush *brush, const Stroke *stroke, Vec2 offset) {
    const Viewpoint *viewpoint = stroke->viewpoint;
    const Paint *paint = stroke->paint;
    Vec3 approach = vec3_scale(paint->plane.normal, -1 / viewpoint_gap(viewpoint, paint->plane));
    Vec3 across = vec3_scale(paint->mapping.across, 1.0 / brush->texels->width);
    Vec3 down = vec3_scale(paint->mapping.down, 1.0 / brush->texels->height);
    brush->plane.inverse_depth = linear_from(viewpoint_line(viewpoint, approach), 1);
    brush->plane.across = over_depth(viewpoint, approach, across,
                                     fraction(vec3_dot(across, viewpoint->eye) + offset.x));
    brush->plane.down =
        over_depth(viewpoint, approach, down, fraction(vec3_dot(down, viewpoint->eye) + offset.y));
    if (brush->lightmap) {
        const TexelMapping *grid = &brush->lightmap->mapping;
        brush->plane.luxel_across =
            over_depth(viewpoint, approach, grid->across,
                       vec3_dot(grid->across, viewpoint->eye) + grid->offset.x);
        brush->plane.luxel_down = over_depth(viewpoint, approach, grid->down,
                                             vec3_dot(grid->down, viewpoint->eye) + grid->offset.y);
    }
}

static void set_sky(Brush *brush, const Stroke *stroke, Vec2 offset) {
    const Viewpoint *viewpoint =
        stroke->viewpoint->unturned ? stroke->viewpoint->unturned : stroke->viewpoint;
    Vec2 scale = stroke->paint->scale;
    double shrink = 1 / vec3_length(viewpoint->forward);
    brush->sky.east = linear_from(viewpoint_line(viewpoint, (Vec3){1, 0, 0}), shrink);
    brush->sky.north = linear_from(viewpoint_line(viewpoint, (Vec3){0, 1, 0}), shrink);
    brush->sky.up = linear_from(viewpoint_line(viewpoint, VEC3_UP), shrink);
    brush->sky.across = (float)fraction(offset.x);
    brush->sky.across_per_radian = (float)(-1 / (2 * G_PI * scale.x));
    brush->sky.down = (float)(0.5 + offset.y);
    brush->sky.down_per_slope =
        (float)(-brush->texels->width / (2 * G_PI * scale.y * brush->texels->height));
}

Brush brush_make(const Stroke *stroke, World *world, const View *view) {
    const Paint *paint = stroke->paint;
    const Texels *texels = world_texels(world, paint->swatch);
    bool is_lit = view->light && !paint->bright;
    Brush brush = {.texels = texels,
                   .lightmap = stroke->lightmap,
                   .top_level = view->mipmaps ? texels->top_level : 0,
                   .is_sky = paint->sky,
                   .blends = stroke->is_veil && texels->has_clear,
                   .light = LIGHT_FULL * (is_lit ? paint->light : 1),
                   .fade_loss = is_lit ? FADE_LOSS : 0};
    Vec2 offset = vec2_add(paint->mapping.offset, vec2_scale(paint->scroll, view->seconds));
    offset = (Vec2){offset.x / texels->width, offset.y / texels->height};
    if (paint->sky)
        set_sky(&brush, stroke, offset);
    else
        set_plane(&brush, stroke, offset);
    return brush;
}
