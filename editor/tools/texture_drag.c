#include "editor/tools/texture_drag.h"

#include "editor/edit/geometry/face_frame.h"
#include "editor/edit/textures/align.h"
#include "editor/edit/textures/fit.h"

#include <glib/gi18n.h>

enum { EDGE_SNAP_PIXELS = 6, TURN_SNAP_DEGREES = 15, COARSE_NUDGE = 8 };

TextureDragKind pointer_texture_drag_kind(const Pointer *pointer) {
    return pointer->control ? TEXTURE_TURN : pointer->shift ? TEXTURE_SCALE : TEXTURE_SLIDE;
}

static bool meet_face(const Pointer *pointer, const Facet *facet, Vec3 *point) {
    Plane plane = plane_through(facet->polygon.points[0], facet->normal);
    if (pointer->view)
        return view_ray_meet_plane(pointer->ray, plane, point);
    if (facet->face.part == FACE_WALL)
        return false;
    *point = vec3_from_plan(pointer->at, 0);
    point->z = -plane_distance(plane, *point) / plane.normal.z;
    return true;
}

static Vec3 default_pivot(const TextureDrag *drag) {
    const Facet *facet = flood_facet(drag->flood, 0);
    Box2 bounds = flood_texel_bounds(drag->flood, &drag->now);
    Vec2 texel = box2_middle(bounds);
    Vec2 held = facet_texel(facet, &drag->now, drag->start);
    if (drag->kind != TEXTURE_TURN) {
        texel = (Vec2){held.x < texel.x ? bounds.high.x : bounds.low.x,
                       held.y < texel.y ? bounds.high.y : bounds.low.y};
    }
    return surface_texel_point(&drag->now, facet, texel);
}

bool texture_drag_begin(TextureDrag *drag, const ToolContext *context,
                        const PointedSurface *pointed, TextureDragKind kind, const Vec3 *pivot) {
    g_autoptr(FacetCache) cache = facet_cache_new(document_map(context->document));
    g_autoptr(Flood) flood = pointed_surface_flood(pointed, cache, FLOOD_CURVE, context->document);
    Vec3 start;
    if (!flood || flood_surface(flood)->sky ||
        !meet_face(&context->pointer, flood_facet(flood, 0), &start))
        return false;
    *drag = (TextureDrag){flood, kind, start, start, .now = *flood_surface(flood)};
    flood = NULL;
    drag->pivot = pivot ? *pivot : default_pivot(drag);
    return true;
}

/* The slide nearest to `by` that is whole texels, or that brings an edge of the picture to one of
 * the face's, which are at these texels. */
static double snap_slide(double by, double low, double high, double size, double reach) {
    double gaps[] = {remainder(low - by, size), remainder(high - by, size)};
    double gap = fabs(gaps[0]) <= fabs(gaps[1]) ? gaps[0] : gaps[1];
    return fabs(gap) < reach ? by + gap : round(by);
}

static void slide(TextureDrag *drag, const ToolContext *context, Vec2 by) {
    Surface *surface = &drag->now;
    Vec2 size;
    if (context->grid.snaps &&
        surface_picture_size(document_map(context->document), surface, &size)) {
        const Pointer *pointer = &context->pointer;
        Box2 edges = flood_texel_bounds(drag->flood, surface);
        double reach =
            EDGE_SNAP_PIXELS * (pointer->view
                                    ? view3d_pixel_size(pointer->view, &pointer->to_view, drag->end)
                                    : pointer->pixel_size);
        by.x = snap_slide(by.x, edges.low.x, edges.high.x, size.x, reach / fabs(surface->scale.x));
        by.y = snap_slide(by.y, edges.low.y, edges.high.y, size.y, reach / fabs(surface->scale.y));
    } else {
        by = (Vec2){round(by.x), round(by.y)};
    }
    surface->offset = vec2_subtract(surface->offset, by);
}

/* Keeps the sign, and with snapping goes in sixteenths of the power of two below it. */
static double scale_by(double scale, double factor, bool snaps) {
    double size = CLAMP(fabs(scale) * factor, 1.0 / 64, 1024);
    double step = ldexp(1, ilogb(size) - (snaps ? 4 : 8));
    return copysign(round(size / step) * step, scale);
}

/* `from` and `to` are in texels from the pivot. */
static void stretch(TextureDrag *drag, Vec2 from, Vec2 to, bool snaps) {
    Vec2 *scale = &drag->now.scale;
    Vec2 weights = {drag->kind == TEXTURE_SCALE_DOWN ? 0 : scale->x * scale->x,
                    drag->kind == TEXTURE_SCALE_ACROSS ? 0 : scale->y * scale->y};
    Vec2 arm = {from.x * weights.x, from.y * weights.y};
    if (vec2_dot(arm, from) == 0)
        return;
    double factor = vec2_dot(arm, to) / vec2_dot(arm, from);
    if (drag->kind == TEXTURE_SCALE_DOWN) {
        scale->y = scale_by(scale->y, factor, snaps);
        return;
    }
    double across = scale_by(scale->x, factor, snaps);
    scale->y *= drag->kind == TEXTURE_SCALE ? across / scale->x : 1;
    scale->x = across;
}

void texture_drag_follow(TextureDrag *drag, const ToolContext *context, GError **error) {
    const Facet *facet = flood_facet(drag->flood, 0);
    if (!meet_face(&context->pointer, facet, &drag->end))
        return;
    Surface *surface = &drag->now;
    *surface = *facet_surface(facet);
    Vec2 pivot = facet_texel(facet, surface, drag->pivot);
    Vec2 from = vec2_subtract(facet_texel(facet, surface, drag->start), pivot);
    Vec2 to = vec2_subtract(facet_texel(facet, surface, drag->end), pivot);
    if (drag->kind == TEXTURE_SLIDE) {
        slide(drag, context, vec2_subtract(to, from));
    } else if (drag->kind == TEXTURE_TURN) {
        double step = context->grid.snaps ? TURN_SNAP_DEGREES : 1;
        double by = facet_turn_between(facet, drag->pivot, drag->start, drag->end);
        surface->turn = remainder(step * round((surface->turn + by) / step), 360) + 0.0;
    } else {
        stretch(drag, from, to, context->grid.snaps);
    }
    if (drag->kind != TEXTURE_SLIDE)
        facet_pin_texel(facet, surface, drag->pivot, pivot);
    g_autoptr(Draft) draft = document_draft(context->document);
    edit_align(draft, drag->flood, surface);
    document_try(context->document, draft, error);
}

void texture_drag_keep(const TextureDrag *drag, const ToolContext *context) {
    document_keep(context->document, drag->kind == TEXTURE_SLIDE  ? _("Slide Texture")
                                     : drag->kind == TEXTURE_TURN ? _("Turn Texture")
                                                                  : _("Scale Texture"));
}

void texture_drag_clear(TextureDrag *drag) {
    g_clear_pointer(&drag->flood, flood_free);
}

void texture_drag_show(const TextureDrag *drag, GArray *overlay) {
    const Surface *now = &drag->now;
    Vec2 slid = vec2_subtract(flood_surface(drag->flood)->offset, now->offset);
    Mark3d label = {MARK_3D_LABEL, ROLE_ACCENT, .start = drag->end};
    if (drag->kind == TEXTURE_SLIDE)
        g_snprintf(label.text, sizeof label.text, _("%.4g across, %.4g down"), slid.x, slid.y);
    else if (drag->kind == TEXTURE_TURN)
        g_snprintf(label.text, sizeof label.text, "%g°", now->turn);
    else
        g_snprintf(label.text, sizeof label.text, _("Texel size %.3g × %.3g"), now->scale.x,
                   now->scale.y);
    Vec3 from = drag->kind == TEXTURE_SLIDE ? drag->start : drag->pivot;
    overlay_3d_add(overlay, (Mark3d){MARK_3D_GUIDE, ROLE_ACCENT, from, .end = drag->end});
    overlay_3d_add(overlay, (Mark3d){MARK_3D_TARGET, ROLE_ACCENT, .start = from});
    overlay_3d_add(overlay, label);
}

const char *texture_drag_hint(const TextureDrag *drag) {
    return drag->kind == TEXTURE_SLIDE
               ? _("The picture snaps to the edges of the face · Esc cancels")
               : _("Shift+G turns snapping off and on · Esc cancels");
}

bool texture_nudge(ToolContext *context, Vec2 by, GError **error) {
    Document *document = context->document;
    g_auto(PointedSurface) pointed = pick_surface(document, &context->pointer);
    g_autoptr(FacetCache) cache = facet_cache_new(document_map(document));
    g_autoptr(Flood) flood = pointed_surface_flood(&pointed, cache, FLOOD_CURVE, document);
    if (!flood || !context->pointer.view || context->pointer.alt)
        return false;
    const Facet *facet = flood_facet(flood, 0);
    Surface model = *facet_surface(facet);
    Vec3 way = vec3_add_scaled(vec3_scale(pointed.right, by.x), pointed.up, by.y);
    model.offset =
        vec2_subtract(model.offset, vec2_scale(surface_nearest_axis(&model, facet, way),
                                               context->pointer.shift ? COARSE_NUDGE : 1));
    g_autofree char *key = g_strdup_printf("nudge texture %d %d %d %s", facet->face.part,
                                           facet->face.index, facet->band, facet->record->id);
    g_autoptr(Draft) draft = document_draft(document);
    edit_align(draft, flood, &model);
    document_commit(document, draft, _("Nudge Texture"), key, error);
    return true;
}
