#include "editor/edit/paint.h"
#include "editor/ui/inspector/field.h"

static bool get_texture(const Field *field, G_GNUC_UNUSED const Map *map, Item item,
                        const void *record, FieldValue *value) {
    const Surface *surface = item_main_surface(item, record, field->variant);
    value->text = surface ? surface->texture : NULL;
    return surface;
}

static void edit_texture(const Field *field, Draft *draft, const Selection *items, FieldValue value,
                         G_GNUC_UNUSED GError **error) {
    edit_paint(draft, items, field->variant, value.text);
}

static const Field FIELDS[] = {
    {N_("Ceiling"), N_("The ceiling's texture"), &texture_field, get_texture, .edit = edit_texture,
     .variant = FACE_CEILING},
    {N_("Walls"), N_("The walls' texture"), &texture_field, get_texture, .edit = edit_texture,
     .variant = FACE_WALL},
    {N_("Floor"), N_("The floor's texture"), &texture_field, get_texture, .edit = edit_texture,
     .variant = FACE_FLOOR},
    {0},
};

const InspectorSection surface_section = {N_("Textures"), FIELDS};
