#include "editor/edit/textures/paint.h"
#include "editor/inspect/setting.h"

static void paint(const SettingContext *context, const SettingEdit *entry) {
    edit_paint(entry->draft, entry->items, context->setting->variant, entry->value.text);
}

static const Setting SETTINGS[] = {
    {N_("Ceiling"), N_("The ceiling's texture"), CONTROL_TEXTURE, "ceiling.*.texture",
     .kinds = KIND(ITEM_SECTOR), .variant = FACE_CEILING, .edit_all = paint},
    {N_("Walls"), N_("The walls' texture"), CONTROL_TEXTURE, "walls.*.texture",
     .kinds = KIND(ITEM_SECTOR) | KIND(ITEM_WALL), .variant = FACE_WALL, .edit_all = paint},
    {N_("Floor"), N_("The floor's texture"), CONTROL_TEXTURE, "floor.*.texture",
     .kinds = KIND(ITEM_SECTOR), .variant = FACE_FLOOR, .edit_all = paint},
    {N_("Top"), N_("The texture on top of the object"), CONTROL_TEXTURE, "ceiling.*.texture",
     .kinds = KIND(ITEM_OBJECT), .variant = FACE_CEILING, .edit_all = paint},
    {N_("Sides"), N_("The texture round the object"), CONTROL_TEXTURE, "walls.*.texture",
     .kinds = KIND(ITEM_OBJECT), .variant = FACE_WALL, .edit_all = paint},
    {N_("Underside"), N_("The texture under the object"), CONTROL_TEXTURE, "floor.*.texture",
     .kinds = KIND(ITEM_OBJECT), .variant = FACE_FLOOR, .edit_all = paint},
    {0},
};

const InspectorSection paint_section = {
    N_("Textures"), SETTINGS, .kinds = KIND(ITEM_SECTOR) | KIND(ITEM_WALL) | KIND(ITEM_OBJECT)};
