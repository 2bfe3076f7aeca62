#include "editor/ui/inspector/field.h"

static bool get_yaw(G_GNUC_UNUSED const Field *field, G_GNUC_UNUSED const Map *map, Item item,
                    const void *record, FieldValue *value) {
    if (item.kind == ITEM_MARKER) {
        value->number = ((const Marker *)record)->yaw;
    }
    return item.kind == ITEM_MARKER;
}

static void alter_yaw(G_GNUC_UNUSED const Field *field, G_GNUC_UNUSED Item item, void *record,
                      FieldValue value) {
    ((Marker *)record)->yaw = value.number;
}

static bool could_be_start(G_GNUC_UNUSED const Field *field, const Map *map, Item item,
                           G_GNUC_UNUSED const void *record, G_GNUC_UNUSED FieldValue *value) {
    return item.kind == ITEM_MARKER && g_strcmp0(item.id, map_start(map)) != 0;
}

static void make_start(G_GNUC_UNUSED const Field *field, Draft *draft, const Selection *items,
                       G_GNUC_UNUSED FieldValue value, G_GNUC_UNUSED GError **error) {
    draft_set_start(draft, selection_item(items, 0).id);
}

static const Field FIELDS[] = {
    {N_("Facing"), N_("Degrees counter-clockwise from east"), &number_field, get_yaw, alter_yaw,
     .least = -360, .most = 360, .step = 15},
    {N_("Start Here"), N_("The player begins at this marker"), &button_field, could_be_start,
     .edit = make_start},
    {0},
};

const InspectorSection marker_section = {NULL, FIELDS};
