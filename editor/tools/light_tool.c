/* Adds lights to rooms. */
#include "editor/edit/records/markers.h"
#include "editor/tools/light_wheel.h"
#include "editor/tools/pick_face.h"

#include <glib/gi18n.h>

enum { RADIUS, BRIGHTNESS };
enum { HEIGHT_OVER_FLOOR = 96 };

static const ToolMode MODES[] = {
    {N_("White"), "enfilade-light-symbolic", N_("Plain light")},
    {N_("Warm"), "enfilade-flame-symbolic", N_("Like a lamp or a fire")},
    {N_("Cool"), "enfilade-moon-symbolic", N_("Like the night sky")},
};

static const Colour COLOURS[G_N_ELEMENTS(MODES)] = {0xffffff, 0xffc887, 0x9cbcff};

static const ToolOption OPTIONS[] = {
    [RADIUS] = {N_("Radius"), N_("Where its light has faded to nothing"), OPTION_LENGTH, 256, 16,
                8192, 32, 0},
    [BRIGHTNESS] = {N_("Brightness"), N_("1 lights a dark surface fully"), OPTION_NUMBER, 1, 0.25,
                    16, 0.25, 0},
};

/* In 3D it hangs high over a floor, and close to anything else. */
static Footing find_footing(const ToolContext *context) {
    const Record *pointed = context->pointer.hit.record;
    bool is_on_object = pointed && pointed->table == TABLE_OBJECTS;
    return (Footing){.clearance = is_on_object ? LIGHT_MARGIN : HEIGHT_OVER_FLOOR,
                     .margin = LIGHT_MARGIN};
}

static void press(ToolContext *context, GError **error) {
    Vec3 spot = {0};
    Vec2 place = {0};
    const Sector *sector = context->pointer.view
                               ? pick_spot_3d(context, find_footing(context), &spot, error)
                               : pick_spot(context, &place, error);
    if (!sector)
        return;
    g_autoptr(Draft) draft = document_draft(context->document);
    g_autoptr(Light) light = light_new_in(draft, sector, place);
    light->at = context->pointer.view ? spot : light->at;
    light->radius = context->options[RADIUS];
    light->brightness = context->options[BRIGHTNESS];
    light->colour = COLOURS[context->mode];
    draft_put(draft, light);
    if (document_commit(context->document, draft, _("Add Light"), NULL, error)) {
        document_select(context->document,
                        selection_new_of((Item){ITEM_LIGHT, light->record.id, 0}));
    }
}

static void show_3d(const ToolContext *context, GArray *overlay) {
    spot_show_3d(context, find_footing(context), ROLE_LIGHT, overlay);
    light_wheel_show(context, overlay);
}

static const char *hint(const ToolContext *context) {
    if (context->pointer.view)
        return _("Click a floor to hang a light over it, or a wall or a ceiling to put one there");
    return _("Click in a room to hang a light · It shows best where the room's own light is low");
}

const Tool light_tool = {
    .name = "light",
    .label = N_("Light"),
    .icon = "enfilade-light-symbolic",
    .tooltip = N_("Add lights, which shine through portals"),
    .shortcut = "l",
    .cursor = "crosshair",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .press = press,
    .wheel = light_wheel,
    .hint = hint,
    .show = spot_show,
    .works_in_3d = true,
    .show_3d = show_3d,
};
