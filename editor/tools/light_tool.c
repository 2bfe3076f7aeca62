/* Adds lights to rooms. */
#include "editor/edit/records/markers.h"
#include "editor/tools/pick_face.h"

#include <glib/gi18n.h>

enum { RADIUS, BRIGHTNESS };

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

static void press(ToolContext *context, GError **error) {
    Vec2 place;
    const Sector *sector = pick_spot(context, &place, error);
    if (!sector)
        return;
    g_autoptr(Draft) draft = document_draft(context->document);
    g_autoptr(Light) light = light_new_in(draft, sector, place);
    light->radius = context->options[RADIUS];
    light->brightness = context->options[BRIGHTNESS];
    light->colour = COLOURS[context->mode];
    draft_put(draft, light);
    if (document_commit(context->document, draft, _("Add Light"), NULL, error)) {
        document_select(context->document,
                        selection_new_of((Item){ITEM_LIGHT, light->record.id, 0}));
    }
}

static const char *hint(G_GNUC_UNUSED const ToolContext *context) {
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
    .hint = hint,
    .show = spot_show,
};
