/* Paints rough ground with a brush, on the plan or in 3D. */
#include "editor/edit/ground/ground.h"
#include "editor/edit/ground/ground_stroke.h"
#include "editor/edit/records/contents.h"
#include "editor/tools/pick.h"
#include "formats/base/error.h"
#include "formats/map/limits.h"

#include <glib/gi18n.h>

enum { RADIUS, HEIGHT, CELL };
enum { RING_SEGMENTS = 48 };

static const ToolMode MODES[] = {
    [GROUND_RAISE] = {N_("Raise"), "enfilade-raise-symbolic", N_("Heap up hills and banks")},
    [GROUND_LOWER] = {N_("Lower"), "enfilade-lower-symbolic",
                      N_("Dig them away, as far as the room's floor")},
    [GROUND_SMOOTH] = {N_("Smooth"), "enfilade-smooth-symbolic", N_("Even out bumps")},
    [GROUND_ROUGHEN] = {N_("Roughen"), "enfilade-roughen-symbolic", N_("Make it uneven")},
};

static const ToolOption OPTIONS[] = {
    [RADIUS] = {N_("Radius"), N_("Of the brush"), OPTION_LENGTH, 160, 32, 768, 32, 0},
    [HEIGHT] = {N_("Height"), N_("The most that one stroke adds or takes away"), OPTION_LENGTH, 24,
                1, 512, 4, ~(1U << GROUND_SMOOTH)},
    [CELL] = {N_("Cell"),
              N_("The size of the facets of a room's first ground; larger ones draw faster"),
              OPTION_LENGTH, 64, 32, 256, 16, 1U << GROUND_RAISE | 1U << GROUND_ROUGHEN},
};

typedef struct GroundToolState {
    GroundStroke *stroke;
    GroundEffect effect;
    Vec3 at; /* the brush. In 3D it keeps its level, or rising ground would push it along */
    char *sector;
    bool has_changed;
} GroundToolState;

static void clear(ToolContext *context) {
    GroundToolState *state = context->state;
    g_clear_pointer(&state->stroke, ground_stroke_free);
    g_clear_pointer(&state->sector, g_free);
}

static bool is_busy(const ToolContext *context) {
    return ((const GroundToolState *)context->state)->stroke != NULL;
}

static const Sector *find_sector(const ToolContext *context) {
    const Pointer *pointer = &context->pointer;
    if (!pointer->view)
        return pick_sector(document_map(context->document), pointer);
    return pointer->hit.record ? pointer->hit.cell->sector : NULL;
}

static GroundEffect choose_effect(const ToolContext *context) {
    if (context->pointer.shift)
        return GROUND_SMOOTH;
    if (context->pointer.control)
        return context->mode == GROUND_LOWER ? GROUND_RAISE : GROUND_LOWER;
    return context->mode;
}

static void try_stroke(ToolContext *context, GError **error) {
    GroundToolState *state = context->state;
    g_autoptr(Draft) draft = document_draft(context->document);
    state->has_changed |= edit_apply_ground_stroke(draft, state->stroke);
    document_try(context->document, draft, error);
}

static void press(ToolContext *context, GError **error) {
    GroundToolState *state = context->state;
    const Sector *sector = find_sector(context);
    if (is_busy(context))
        return;
    if (!sector) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("Paint the ground inside a room."));
        return;
    }
    Vec2 place = context->pointer.at;
    GroundBrush brush = {choose_effect(context), context->options[RADIUS], context->options[HEIGHT],
                         context->options[CELL]};
    *state = (GroundToolState){
        ground_stroke_new(document_space(context->document), sector, brush, place), brush.effect,
        context->pointer.view ? context->pointer.hit.at : vec3_from_plan(place, 0),
        .sector = g_strdup(sector->record.id)};
    try_stroke(context, NULL);
}

static void motion(ToolContext *context, GError **error) {
    GroundToolState *state = context->state;
    if (!is_busy(context))
        return;
    Vec3 at = vec3_from_plan(context->pointer.at, state->at.z);
    if (context->pointer.view &&
        !view_ray_meet_plane(context->pointer.ray, plane_through(state->at, VEC3_UP), &at))
        return;
    if (vec3_length(at) > 2.0 * LIMIT_COORDINATE)
        return;
    state->at = at;
    if (ground_stroke_extend(state->stroke, vec3_to_plan(at)))
        try_stroke(context, error);
}

static const char *explain_no_change(GroundEffect effect) {
    if (effect == GROUND_LOWER)
        return _("The ground is down to the floor here. To dig deeper, draw a pit.");
    return effect == GROUND_SMOOTH
               ? _("The ground is smooth here.")
               : _("The ground stays low by doorways and under the ceiling, and gentle enough to "
                   "walk on.");
}

static void release(ToolContext *context, GError **error) {
    const GroundToolState *state = context->state;
    if (!is_busy(context))
        return;
    if (!state->has_changed)
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", explain_no_change(state->effect));
    document_keep(context->document, _("Paint Ground"));
    clear(context);
}

static const char *hint(const ToolContext *context) {
    return is_busy(context) ? _("Let go to keep it · Esc cancels")
                            : _("Drag over a room's floor · Ctrl lowers · Shift smooths");
}

static Vec2 ring_point(const ToolContext *context, Vec2 middle, int index) {
    return vec2_add(middle, vec2_scale(vec2_from_degrees(360.0 * index / RING_SEGMENTS),
                                       context->options[RADIUS]));
}

static void show(const ToolContext *context, GArray *overlay) {
    Vec2 at = context->pointer.at;
    for (int i = 0; context->has_pointer && i < RING_SEGMENTS; i++)
        overlay_add(overlay, (OverlayMark){MARK_LINE, ROLE_ACCENT, ring_point(context, at, i),
                                           .end = ring_point(context, at, i + 1)});
}

static Vec3 on_ground(const Map *map, const Sector *near, Vec2 place) {
    return vec3_from_plan(place, ground_height(map, thing_find_home(map, near, place), place));
}

static void show_3d(const ToolContext *context, GArray *overlay) {
    const GroundToolState *state = context->state;
    const Map *map = document_map(context->document);
    if (!context->has_pointer)
        return;
    const Sector *sector = is_busy(context) ? map_sector(map, state->sector) : find_sector(context);
    Vec2 at = is_busy(context) ? vec3_to_plan(state->at) : context->pointer.at;
    for (int i = 0; sector && i < RING_SEGMENTS; i++)
        overlay_3d_add(overlay,
                       (Mark3d){MARK_3D_LINE, ROLE_ACCENT,
                                on_ground(map, sector, ring_point(context, at, i)),
                                .end = on_ground(map, sector, ring_point(context, at, i + 1))});
}

const Tool ground_tool = {
    .name = "ground",
    .label = N_("Ground"),
    .icon = "enfilade-ground-symbolic",
    .tooltip = N_("Paint hills and rough ground"),
    .shortcut = "<Shift>o",
    .cursor = "crosshair",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .works_in_3d = true,
    .state_size = sizeof(GroundToolState),
    .press = press,
    .motion = motion,
    .release = release,
    .is_busy = is_busy,
    .clear = clear,
    .hint = hint,
    .show = show,
    .show_3d = show_3d,
};
