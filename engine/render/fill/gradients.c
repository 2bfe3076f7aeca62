#include "engine/render/fill/gradients.h"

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

static void set_plane(Gradients *gradients, const VisibleSurface *visible, Vec2 offset) {
    const Viewpoint *viewpoint = visible->viewpoint;
    const TexInfo *texinfo = visible->texinfo;
    Vec3 approach =
        vec3_scale(texinfo->plane.normal, -1 / viewpoint_gap(viewpoint, texinfo->plane));
    Vec3 across = vec3_scale(texinfo->mapping.across, 1.0 / gradients->texels->width);
    Vec3 down = vec3_scale(texinfo->mapping.down, 1.0 / gradients->texels->height);
    gradients->plane.inverse_depth = linear_from(viewpoint_line(viewpoint, approach), 1);
    gradients->plane.across = over_depth(viewpoint, approach, across,
                                         fraction(vec3_dot(across, viewpoint->eye) + offset.x));
    gradients->plane.down =
        over_depth(viewpoint, approach, down, fraction(vec3_dot(down, viewpoint->eye) + offset.y));
    if (gradients->lightmap) {
        const TexelMapping *grid = &gradients->lightmap->mapping;
        gradients->plane.luxel_across =
            over_depth(viewpoint, approach, grid->across,
                       vec3_dot(grid->across, viewpoint->eye) + grid->offset.x);
        gradients->plane.luxel_down = over_depth(
            viewpoint, approach, grid->down, vec3_dot(grid->down, viewpoint->eye) + grid->offset.y);
    }
}

static void set_sky(Gradients *gradients, const VisibleSurface *visible, Vec2 offset) {
    const Viewpoint *viewpoint =
        visible->viewpoint->unturned ? visible->viewpoint->unturned : visible->viewpoint;
    Vec2 scale = visible->texinfo->scale;
    double shrink = 1 / vec3_length(viewpoint->forward);
    gradients->sky.east = linear_from(viewpoint_line(viewpoint, (Vec3){1, 0, 0}), shrink);
    gradients->sky.north = linear_from(viewpoint_line(viewpoint, (Vec3){0, 1, 0}), shrink);
    gradients->sky.up = linear_from(viewpoint_line(viewpoint, VEC3_UP), shrink);
    gradients->sky.across = (float)fraction(offset.x);
    gradients->sky.across_per_radian = (float)(-1 / (2 * G_PI * scale.x));
    gradients->sky.down = (float)(0.5 + offset.y);
    gradients->sky.down_per_slope =
        (float)(-gradients->texels->width / (2 * G_PI * scale.y * gradients->texels->height));
}

Gradients gradients_make(const VisibleSurface *visible, World *world, const View *view) {
    const TexInfo *texinfo = visible->texinfo;
    const Texels *texels = world_texels(world, texinfo->texture);
    bool is_lit = view->light && !texinfo->bright;
    Gradients gradients = {.texels = texels,
                           .lightmap = visible->lightmap,
                           .top_level = view->mipmaps ? texels->top_level : 0,
                           .is_sky = texinfo->sky,
                           .blends = visible->is_veil && texels->has_clear,
                           .light = LIGHT_FULL * (is_lit ? texinfo->light : 1),
                           .fade_loss = is_lit ? FADE_LOSS : 0};
    Vec2 offset = vec2_add(texinfo->mapping.offset, vec2_scale(texinfo->scroll, view->seconds));
    offset = (Vec2){offset.x / texels->width, offset.y / texels->height};
    if (texinfo->sky)
        set_sky(&gradients, visible, offset);
    else
        set_plane(&gradients, visible, offset);
    return gradients;
}
