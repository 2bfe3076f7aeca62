/* Puts the four kinds of portal on walls. Its modes are numbered as the kinds are. */
#include "editor/edit/contents.h"
#include "editor/edit/delete.h"
#include "editor/edit/portals.h"
#include "editor/tools/pick.h"

#include <glib/gi18n.h>

/* Only walls can be meant, so the aim may be rough. */
enum { WALL_REACH_PIXELS = 24 };

static const ToolMode MODES[] = {
    [PORTAL_NORMAL] = {N_("Normal"), "enfilade-normal-symbolic",
                       N_("Open or close a wall that two rooms share")},
    [PORTAL_NON_EUCLIDEAN] = {N_("Non-Euclidean"), "enfilade-non-euclidean-symbolic",
                              N_("Join any two walls, wherever they are")},
    [PORTAL_MIRROR] = {N_("Mirror"), "enfilade-mirror-symbolic", N_("Make a wall a mirror")},
    [PORTAL_TELEPORTER] = {N_("Teleporter"), "enfilade-teleporter-symbolic",
                           N_("Send whoever touches a wall to a spot")},
};

/* The first click is kept, not its stretch, which would not outlive an edit made meanwhile. */
typedef struct Linking {
    bool has_first;
    Pointer first;
} Linking;

static bool find_stretch(const ToolContext *context, const Pointer *pointer, Stretch *stretch) {
    return pick_stretch(document_space(context->document), pointer, WALL_REACH_PIXELS, stretch);
}

static bool find_first(const ToolContext *context, Stretch *stretch) {
    const Linking *linking = context->state;
    return linking->has_first && find_stretch(context, &linking->first, stretch);
}

static bool find_pointed(const ToolContext *context, Stretch *stretch) {
    return context->has_pointer && find_stretch(context, &context->pointer, stretch);
}

/* Whether a click takes the stretch's portal away. */
static bool would_remove(const ToolContext *context, const Stretch *stretch) {
    return stretch->opening &&
           (context->mode == PORTAL_NORMAL ||
            (context->mode == PORTAL_MIRROR && stretch->opening->portal->kind == PORTAL_MIRROR));
}

/* On the grid, unless that would put it on a wall or outside the room. */
static Vec2 landing_place(const ToolContext *context) {
    Pointer snapped = context->pointer;
    snapped.at = grid_snap(&context->grid, snapped.at);
    Stretch wall;
    bool is_clear = sector_under_point(document_map(context->document), snapped.at) &&
                    !pick_stretch(document_space(context->document), &snapped, 1, &wall);
    return is_clear ? snapped.at : grid_snap(&(Grid){0}, context->pointer.at);
}

/* Takes `id`, which is NULL if the portal was refused. */
static void commit_portal(ToolContext *context, Draft *draft, char *id, const char *label,
                          GError **error) {
    if (id && document_commit(context->document, draft, label, NULL, error)) {
        ((Linking *)context->state)->has_first = false;
        document_select(context->document, selection_new_of((Item){ITEM_PORTAL, id, 0}));
    }
    g_free(id);
}

static void press_first(ToolContext *context, const Stretch *stretch, GError **error) {
    g_autoptr(Draft) draft = document_draft(context->document);
    if (would_remove(context, stretch)) {
        edit_delete_record(draft, TABLE_PORTALS, stretch->opening->portal->record.id);
        document_commit(context->document, draft, _("Close Wall"), NULL, error);
    } else if (context->mode == PORTAL_NORMAL) {
        if (edit_open_wall(draft, stretch, error)) {
            document_commit(context->document, draft, _("Open Wall"), NULL, error);
        }
    } else if (context->mode == PORTAL_MIRROR) {
        commit_portal(context, draft, edit_add_mirror(draft, stretch), _("Add Mirror"), error);
    } else {
        *(Linking *)context->state = (Linking){true, context->pointer};
    }
}

static void press(ToolContext *context, GError **error) {
    Stretch first;
    Stretch pointed;
    bool is_on_wall = find_pointed(context, &pointed);
    if (!find_first(context, &first)) {
        if (is_on_wall) {
            press_first(context, &pointed, error);
        }
    } else if (context->mode == PORTAL_TELEPORTER) {
        Vec2 place = landing_place(context);
        g_autoptr(Draft) draft = document_draft(context->document);
        commit_portal(context, draft, edit_add_teleporter(draft, &first, place, error),
                      _("Add Teleporter"), error);
    } else if (is_on_wall) {
        g_autoptr(Draft) draft = document_draft(context->document);
        commit_portal(context, draft, edit_add_non_euclidean(draft, &first, &pointed, error),
                      _("Add Non-Euclidean Portal"), error);
    }
}

static bool is_busy(const ToolContext *context) {
    return ((const Linking *)context->state)->has_first;
}

static const char *hint(const ToolContext *context) {
    Stretch pointed;
    if (find_pointed(context, &pointed) && would_remove(context, &pointed)) {
        return _("Click to make this wall solid");
    }
    switch (context->mode) {
    case PORTAL_NORMAL:
        return _("Click a wall that two rooms share to open or close it");
    case PORTAL_MIRROR:
        return _("Click a wall to make it a mirror");
    case PORTAL_NON_EUCLIDEAN:
        return is_busy(context) ? _("Click the wall that it leads to · Esc cancels")
                                : _("Click the first of the two walls to join");
    default:
        return is_busy(context) ? _("Click the spot where the player lands · Esc cancels")
                                : _("Click the wall that teleports");
    }
}

static void show_stretch(const Stretch *stretch, Ink ink, GArray *overlay) {
    overlay_add(overlay, (Mark){.kind = MARK_BAR,
                                .ink = ink,
                                .start = stretch_start(stretch),
                                .end = stretch_end(stretch)});
}

static void show(const ToolContext *context, GArray *overlay) {
    Ink ink = (Ink)context->mode;
    Stretch first;
    Stretch pointed;
    bool has_first = find_first(context, &first);
    Vec2 aim = context->pointer.at;
    if (has_first && context->mode == PORTAL_TELEPORTER) {
        aim = landing_place(context);
        overlay_add(overlay, (Mark){.kind = MARK_TARGET, .ink = ink, .start = aim});
    } else if (find_pointed(context, &pointed)) {
        aim = stretch_middle(&pointed);
        show_stretch(&pointed, ink, overlay);
    }
    if (has_first) {
        show_stretch(&first, ink, overlay);
        overlay_add(
            overlay,
            (Mark){.kind = MARK_ARROW, .ink = ink, .start = stretch_middle(&first), .end = aim});
    }
}

const Tool portal_tool = {
    .name = "portal",
    .label = N_("Portal"),
    .icon = "enfilade-portal-symbolic",
    .tooltip = N_("Add doorways, mirrors and impossible links"),
    .shortcut = "p",
    .cursor = "default",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .state_size = sizeof(Linking),
    .press = press,
    .is_busy = is_busy,
    .hint = hint,
    .show = show,
};
