/* A portal's ends, as the file has them. The variant of a setting says whether it is the far one.
 */
#include "editor/edit/flat.h"
#include "editor/inspect/setting.h"

static PortalEnd *end_of(const Subject *subject, const void *record) {
    return subject->setting->variant ? &((Portal *)record)->to : &((Portal *)record)->from;
}

static char *face_key(FaceName name) {
    return g_strdup_printf("%s:%d", face_part_name(name.part), name.index);
}

static const Shape *shape_of(const Subject *subject) {
    const Sector *sector = map_sector(subject->map, end_of(subject, subject->record)->sector);
    return sector ? &sector->shape : NULL;
}

static void list_faces(const Subject *subject, GArray *choices) {
    const Shape *shape = shape_of(subject);
    for (int face = 0; shape && face < shape_face_count(shape); face++) {
        g_autofree char *key = face_key(shape_face_name(shape, face));
        g_autofree char *label = face_label(shape, shape_face_name(shape, face));
        choices_add(subject, choices, key, label);
    }
}

static Value get_face(const Subject *subject) {
    return (Value){
        .text = subject_keep_text(subject, face_key(end_of(subject, subject->record)->face))};
}

static void alter_face(const Subject *subject, void *record, Value value) {
    const Shape *shape = shape_of(subject);
    PortalEnd *end = end_of(subject, record);
    for (int face = 0; shape && face < shape_face_count(shape); face++) {
        g_autofree char *key = face_key(shape_face_name(shape, face));
        if (g_strcmp0(key, value.text) == 0) {
            end->face = shape_face_name(shape, face);
            end->anchor = shape_default_anchor(shape, face);
        }
    }
}

static bool has_face(const Subject *subject) {
    return (!subject->setting->variant || portal_has_far_end(subject->record)) &&
           flat_of_end(subject->map, end_of(subject, subject->record)).sector;
}

static Vec2 anchor_of(const Subject *subject) {
    const PortalEnd *end = end_of(subject, subject->record);
    Flat flat = flat_of_end(subject->map, end);
    return end->has_anchor ? end->anchor : shape_default_anchor(&flat.sector->shape, flat.face);
}

static Value get_anchor(const Subject *subject) {
    return (Value){.number = subject->part == 0 ? anchor_of(subject).x : anchor_of(subject).y};
}

static void alter_anchor(const Subject *subject, void *record, Value value) {
    PortalEnd *end = end_of(subject, record);
    end->anchor = anchor_of(subject);
    end->has_anchor = true;
    *(subject->part == 0 ? &end->anchor.x : &end->anchor.y) = value.number;
}

#define ANCHOR_TOOLTIP N_("On a wall, the distance along it and the height; otherwise X and Y")

static const Setting SETTINGS[] = {
    {N_("From sector"), N_("The id of the sector that it opens"), CONTROL_TEXT,
     .key = "from.sector"},
    {N_("From face"), N_("The face that it opens"), CONTROL_CHOICE, "from.face", .list = list_faces,
     .get = get_face, .alter = alter_face},
    {N_("From anchor"), ANCHOR_TOOLTIP, CONTROL_NUMBER, NULL, 8, PARTS_XY, .applies = has_face,
     .get = get_anchor, .alter = alter_anchor},
    {N_("To sector"), N_("The id of the sector that it leads to"), CONTROL_TEXT,
     .key = "to.sector"},
    {N_("To face"), N_("The face that it leads to"), CONTROL_CHOICE, "to.face", .variant = true,
     .list = list_faces, .get = get_face, .alter = alter_face},
    {N_("To anchor"), ANCHOR_TOOLTIP, CONTROL_NUMBER, NULL, 8, PARTS_XY, .variant = true,
     .applies = has_face, .get = get_anchor, .alter = alter_anchor},
    {0},
};

const Section ends_section = {N_("Ends"), SETTINGS, KIND(ITEM_PORTAL), .is_folded = true};
