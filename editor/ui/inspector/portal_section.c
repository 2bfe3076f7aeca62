#include "editor/ui/inspector/field.h"
#include "formats/map/limits.h"

enum { ONE_WAY, SOLID, SCALE };

static bool get(const Field *field, G_GNUC_UNUSED const Map *map, Item item, const void *record,
                FieldValue *value) {
    const Portal *portal = record;
    if (item.kind != ITEM_PORTAL) {
        return false;
    }
    if (field->variant == SCALE) {
        value->number = portal->scale;
        return portal->kind == PORTAL_NON_EUCLIDEAN;
    }
    value->number = field->variant == ONE_WAY ? portal->one_way : portal->solid;
    return portal_has_far_end(portal);
}

static void alter(const Field *field, G_GNUC_UNUSED Item item, void *record, FieldValue value) {
    Portal *portal = record;
    if (field->variant == SCALE) {
        portal->scale = value.number;
    } else {
        *(field->variant == ONE_WAY ? &portal->one_way : &portal->solid) = value.number != 0;
    }
}

static const Field FIELDS[] = {
    {N_("One way"), N_("The far side stays a wall"), &switch_field, get, alter, .variant = ONE_WAY},
    {N_("Solid"), N_("Seen through but never crossed, like glass"), &switch_field, get, alter,
     .variant = SOLID},
    {N_("Scale"), N_("How much larger whatever crosses comes out"), &number_field, get, alter, NULL,
     SCALE, 1.0 / LIMIT_SCALE, LIMIT_SCALE, 0.25},
    {0},
};

const InspectorSection portal_section = {NULL, FIELDS};
