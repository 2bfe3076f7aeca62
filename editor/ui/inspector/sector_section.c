#include "editor/edit/move.h"
#include "editor/ui/inspector/field.h"
#include "formats/carve/carve.h"
#include "formats/map/limits.h"

static bool needs_split(G_GNUC_UNUSED const Field *field, G_GNUC_UNUSED const Map *map, Item item,
                        const void *record, G_GNUC_UNUSED FieldValue *value) {
    return item.kind == ITEM_SECTOR &&
           outline_find_fault(&((const Sector *)record)->shape.outline, NULL) == SHAPE_NOT_CONVEX;
}

static void split(G_GNUC_UNUSED const Field *field, Draft *draft, const Selection *items,
                  G_GNUC_UNUSED FieldValue value, GError **error) {
    for (guint i = 0; i < selection_count(items); i++) {
        g_autoptr(GPtrArray) pieces = carve_split_sector(draft, selection_item(items, i).id, error);
        if (!pieces) {
            return;
        }
    }
}

static bool get_level(const Field *field, G_GNUC_UNUSED const Map *map, Item item,
                      const void *record, FieldValue *value) {
    if (item.kind == ITEM_SECTOR) {
        value->number = shape_level(&((const Sector *)record)->shape, field->variant);
    }
    return item.kind == ITEM_SECTOR;
}

static void edit_level(const Field *field, Draft *draft, const Selection *items, FieldValue value,
                       G_GNUC_UNUSED GError **error) {
    edit_set_level(draft, items, field->variant, value.number);
}

static bool get_light(G_GNUC_UNUSED const Field *field, G_GNUC_UNUSED const Map *map, Item item,
                      const void *record, FieldValue *value) {
    if (item.kind == ITEM_SECTOR) {
        value->number = ((const Sector *)record)->light;
    }
    return item.kind == ITEM_SECTOR;
}

static void alter_light(G_GNUC_UNUSED const Field *field, G_GNUC_UNUSED Item item, void *record,
                        FieldValue value) {
    ((Sector *)record)->light = value.number;
}

static const Field FIELDS[] = {
    {N_("Split into Convex Pieces"),
     N_("The engine needs convex sectors; the room keeps its shape"), &button_field, needs_split,
     .edit = split},
    {N_("Ceiling height"), N_("In units; 32 are a metre"), &number_field, get_level, NULL,
     edit_level, FACE_CEILING, -LIMIT_COORDINATE, LIMIT_COORDINATE, 8},
    {N_("Floor height"), N_("In units; the player climbs steps of 24"), &number_field, get_level,
     NULL, edit_level, FACE_FLOOR, -LIMIT_COORDINATE, LIMIT_COORDINATE, 8},
    {N_("Light"), N_("From 0, dark, to 255"), &number_field, get_light, alter_light, .most = 255,
     .step = 16},
    {0},
};

const InspectorSection sector_section = {NULL, FIELDS};
