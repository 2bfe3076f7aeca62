#include "editor/ui/inspector/field.h"

static bool get_title(G_GNUC_UNUSED const Field *field, const Map *map, Item item,
                      G_GNUC_UNUSED const void *record, FieldValue *value) {
    value->text = map_title(map);
    return item.kind == ITEM_MAP;
}

static void edit_title(G_GNUC_UNUSED const Field *field, Draft *draft,
                       G_GNUC_UNUSED const Selection *items, FieldValue value,
                       G_GNUC_UNUSED GError **error) {
    g_autoptr(Change) change = change_new();
    change_set_title(change, value.text);
    draft_apply(draft, change);
}

static const Field FIELDS[] = {
    {N_("Title"), N_("The map's name, as players see it"), &text_field, get_title,
     .edit = edit_title},
    {0},
};

const InspectorSection map_section = {NULL, FIELDS};
