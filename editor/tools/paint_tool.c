/* Paints faces with the brush, and slides, turns and scales their pictures by handles. */
#include "editor/edit/textures/fit.h"
#include "editor/edit/textures/paint.h"
#include "editor/tools/light_wheel.h"
#include "editor/tools/pick.h"
#include "editor/tools/pick_3d.h"
#include "editor/tools/surface_commands.h"
#include "editor/tools/texture_drag.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

enum { PAINT, ALIGN };
enum { ONE_PIECE };
enum { ARM_PIXELS = 64, HANDLE_REACH_PIXELS = MARK_3D_HANDLE_PIXELS + 4 };

static const ToolMode MODES[] = {
    [PAINT] = {N_("Paint"), "enfilade-paint-symbolic", N_("Put the chosen texture on faces")},
    [ALIGN] = {N_("Align"), "enfilade-transform-symbolic", N_("Slide, turn and scale a texture")},
};

static const ToolOption OPTIONS[] = {
    [ONE_PIECE] = {N_("One piece"), N_("Stop at each point along a straight wall"), OPTION_SWITCH,
                   .modes = 1U << PAINT},
};

typedef struct Painting {
    FacetCache *cache; /* of the map before the stroke; NULL unless one is under way */
    GPtrArray *floods;
    GHashTable *painted; /* Facets */

    PointedSurface anchor; /* where the handles stand */
    TextureDrag drag;
    Vec2 pressed_at;
    bool has_strayed;
} Painting;

/* By TextureDragKind. That for sliding is the middle. */
typedef struct TextureHandles {
    Vec3 points[TEXTURE_SCALE_DOWN + 1];
    Vec3 normal;
    Transform to_view;
} TextureHandles;

static FloodReach brush_reach(const ToolContext *context) {
    return context->options[ONE_PIECE] != 0 && !context->pointer.shift
               ? FLOOD_PIECE
               : pointer_flood_reach(&context->pointer);
}

static bool picks_up(const Pointer *pointer) {
    return pointer->control && !pointer->shift;
}

static void end_gesture(Painting *painting) {
    g_clear_pointer(&painting->floods, g_ptr_array_unref);
    g_clear_pointer(&painting->painted, g_hash_table_unref);
    g_clear_pointer(&painting->cache, facet_cache_unref);
    texture_drag_clear(&painting->drag);
    painting->has_strayed = false;
}

static void extend_stroke(ToolContext *context, GError **error) {
    Painting *painting = context->state;
    Document *document = context->document;
    g_auto(PointedSurface) pointed = pick_surface(document, &context->pointer);
    FloodReach reach = brush_reach(context);
    g_autoptr(Draft) draft = document_draft(document);
    const Facet *facet = pointed_surface_target(&pointed, painting->cache).facet;
    if (facet && !g_hash_table_contains(painting->painted, facet)) {
        Flood *flood = pointed_surface_flood(&pointed, painting->cache, reach, document);
        flood_add_to_set(flood, painting->painted);
        g_ptr_array_add(painting->floods, flood);
    }
    edit_paint_floods(draft, painting->floods, context->brush);
    document_try(document, draft, error);
}

static void press_to_paint(ToolContext *context, GError **error) {
    Painting *painting = context->state;
    if (picks_up(&context->pointer)) {
        g_auto(PointedSurface) pointed = pick_surface(context->document, &context->pointer);
        if (pointed.record)
            tool_take_brush(context, surfaces_pick_up(context->document, &pointed, error));
    } else if (!context->brush) {
        error_set(
            error, ENFILADE_ERROR_REFUSED, "%s",
            _("Choose a texture in the Textures panel, or Ctrl-click a face to pick one up."));
    } else {
        painting->cache = facet_cache_new(document_map(context->document));
        painting->floods = g_ptr_array_new_with_free_func((GDestroyNotify)flood_free);
        painting->painted = g_hash_table_new(NULL, NULL);
        extend_stroke(context, error);
    }
}

/* They lie along the picture's own axes, and are of one size on the screen. */
static bool find_handles(const ToolContext *context, TextureHandles *handles) {
    const PointedSurface *anchor = &((const Painting *)context->state)->anchor;
    g_autoptr(FacetCache) cache = facet_cache_new(document_map(context->document));
    const Facet *facet = pointed_surface_target(anchor, cache).facet;
    if (!facet || !polygon_covers(&facet->polygon, facet->normal, anchor->at, 1) ||
        !view3d_find_image(context->view, anchor->sector->record.id, anchor->at, &handles->to_view))
        return false;
    const Surface *surface = facet_surface(facet);
    double arm = ARM_PIXELS * view3d_pixel_size(context->view, &handles->to_view, anchor->at);
    Vec2 texel = facet_texel(facet, surface, anchor->at);
    Vec3 middle = surface_texel_point(surface, facet, texel);
    Vec3 across = vec3_unit(
        vec3_subtract(surface_texel_point(surface, facet, (Vec2){texel.x + 1, texel.y}), middle));
    Vec3 down = vec3_unit(
        vec3_subtract(surface_texel_point(surface, facet, (Vec2){texel.x, texel.y + 1}), middle));
    handles->normal = facet->normal;
    handles->points[TEXTURE_SLIDE] = middle;
    handles->points[TEXTURE_TURN] = vec3_add_scaled(middle, down, -arm);
    handles->points[TEXTURE_SCALE] = vec3_add_scaled(middle, vec3_add(across, down), arm);
    handles->points[TEXTURE_SCALE_ACROSS] = vec3_add_scaled(middle, across, arm);
    handles->points[TEXTURE_SCALE_DOWN] = vec3_add_scaled(middle, down, arm);
    return true;
}

/* TEXTURE_SLIDE if the pointer is on no handle. */
static TextureDragKind pick_handle(const ToolContext *context, const TextureHandles *handles) {
    for (int kind = TEXTURE_TURN; context->pointer.view && kind <= TEXTURE_SCALE_DOWN; kind++) {
        Vec2 pixel;
        if (view3d_project(context->view, &handles->to_view, handles->points[kind], &pixel) &&
            vec2_distance(pixel, context->pointer.pixel) <= HANDLE_REACH_PIXELS)
            return kind;
    }
    return TEXTURE_SLIDE;
}

static Vec2 pointer_pixel(const Pointer *pointer) {
    return pointer->view ? pointer->pixel : vec2_scale(pointer->at, 1 / pointer->pixel_size);
}

static void press_to_align(ToolContext *context) {
    Painting *painting = context->state;
    Pointer *pointer = &context->pointer;
    painting->pressed_at = pointer_pixel(pointer);
    TextureHandles handles;
    TextureDragKind kind =
        find_handles(context, &handles) ? pick_handle(context, &handles) : TEXTURE_SLIDE;
    if (kind != TEXTURE_SLIDE) {
        pointer_aim(pointer, &handles.to_view);
        texture_drag_begin(&painting->drag, context, &painting->anchor, kind, handles.points);
        return;
    }
    pointed_surface_clear(&painting->anchor);
    painting->anchor = pick_surface(context->document, pointer);
    if (pointer->view)
        view3d_prefer_image(context->view, &pointer->to_view);
    if (!texture_drag_begin(&painting->drag, context, &painting->anchor,
                            pointer_texture_drag_kind(pointer), NULL))
        pointed_surface_clear(&painting->anchor);
}

static void press(ToolContext *context, GError **error) {
    end_gesture(context->state);
    document_take_back(context->document);
    if (context->mode == PAINT)
        press_to_paint(context, error);
    else
        press_to_align(context);
}

static void motion(ToolContext *context, GError **error) {
    Painting *painting = context->state;
    if (painting->cache) {
        extend_stroke(context, error);
    } else if (painting->drag.flood) {
        painting->has_strayed |= vec2_distance(pointer_pixel(&context->pointer),
                                               painting->pressed_at) > DRAG_THRESHOLD_PIXELS;
        if (painting->has_strayed)
            texture_drag_follow(&painting->drag, context, error);
    }
}

static void release(ToolContext *context, G_GNUC_UNUSED GError **error) {
    Painting *painting = context->state;
    if (painting->cache)
        document_keep(context->document, _("Paint"));
    else if (painting->drag.flood)
        texture_drag_keep(&painting->drag, context);
    end_gesture(painting);
}

static bool is_busy(const ToolContext *context) {
    const Painting *painting = context->state;
    return painting->cache || painting->drag.flood;
}

static bool wheel(ToolContext *context, int steps, GError **error) {
    return is_busy(context) || light_wheel(context, steps, error);
}

static bool nudge(ToolContext *context, Vec2 by, GError **error) {
    return is_busy(context) || texture_nudge(context, by, error);
}

static void clear(ToolContext *context) {
    end_gesture(context->state);
    pointed_surface_clear(&((Painting *)context->state)->anchor);
}

static const char *hint(const ToolContext *context) {
    const Painting *painting = context->state;
    if (painting->drag.flood)
        return texture_drag_hint(&painting->drag);
    if (context->mode == ALIGN) {
        return _("Drag to slide the texture · Click for handles that turn and scale it · J fits · "
                 "U aligns what is joined · Arrow keys nudge");
    }
    return context->brush ? _("Click or drag to paint · Shift floods the room, and Ctrl+Shift "
                              "beyond · Ctrl-click picks up · J fits · U aligns")
                          : _("Choose a texture in the Textures panel, or Ctrl-click a face to "
                              "pick one up · / finds one by name");
}

static void show(const ToolContext *context, GArray *overlay) {
    if (!context->has_pointer || is_busy(context))
        return;
    g_auto(PointedSurface) pointed = pick_surface(context->document, &context->pointer);
    if (!pointed.record)
        return;
    Item item = pointed.record->table == TABLE_OBJECTS ? (Item){ITEM_OBJECT, pointed.record->id, 0}
                : pointed.face.part == FACE_WALL
                    ? (Item){ITEM_WALL, pointed.record->id, pointed.face.index}
                    : item_of_room(pointed.sector);
    overlay_add(overlay, (OverlayMark){.kind = MARK_ITEM, .role = ROLE_ACCENT, .item = item});
}

static void show_handles(const ToolContext *context, const TextureHandles *handles,
                         GArray *overlay) {
    const Vec3 *points = handles->points;
    Mark3d mark = {MARK_3D_CIRCLE,
                   ROLE_ACCENT,
                   points[0],
                   handles->normal,
                   vec3_distance(points[0], points[TEXTURE_TURN]),
                   .to_view = handles->to_view};
    overlay_3d_add(overlay, mark);
    TextureDragKind pointed = context->has_pointer ? pick_handle(context, handles) : TEXTURE_SLIDE;
    for (TextureDragKind kind = TEXTURE_TURN; kind <= TEXTURE_SCALE_DOWN; kind++) {
        mark.start = points[kind];
        mark.end = points[0];
        const Mark3dKind parts[] = {
            MARK_3D_GUIDE, kind == TEXTURE_TURN ? MARK_3D_KNOB : MARK_3D_HANDLE, MARK_3D_TARGET};
        for (int i = 0; i < (kind == pointed ? 3 : 2); i++) {
            mark.kind = parts[i];
            overlay_3d_add(overlay, mark);
        }
    }
}

static void show_3d(const ToolContext *context, GArray *overlay) {
    const Painting *painting = context->state;
    TextureHandles handles;
    if (painting->has_strayed) {
        texture_drag_show(&painting->drag, overlay);
    } else if (context->mode == ALIGN && find_handles(context, &handles)) {
        show_handles(context, &handles, overlay);
    } else if (context->has_pointer && !is_busy(context)) {
        pointer_show_flood(context, context->mode == PAINT ? brush_reach(context) : FLOOD_CURVE,
                           overlay);
        light_wheel_show(context, overlay);
    }
}

const Tool paint_tool = {
    .name = "paint",
    .label = N_("Paint"),
    .icon = "enfilade-paint-symbolic",
    .tooltip = N_("Paint faces, and align their textures"),
    .shortcut = "t",
    .cursor = "crosshair",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .works_in_3d = true,
    .state_size = sizeof(Painting),
    .press = press,
    .motion = motion,
    .release = release,
    .wheel = wheel,
    .nudge = nudge,
    .is_busy = is_busy,
    .clear = clear,
    .hint = hint,
    .show = show,
    .show_3d = show_3d,
};
