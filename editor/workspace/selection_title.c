#include "editor/workspace/selection_title.h"

#include "formats/map/names.h"

#include <glib/gi18n.h>

static bool has_only_faces(const Selection *selection) {
    for (guint i = 0; i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        if (item.kind != ITEM_WALL && !selection_is_narrowed(selection, item))
            return false;
    }
    return true;
}

/* NULL unless they are all one part of one room or object. */
static char *name_faces(const GArray *faces) {
    static const char *const PARTS[][2] = {[FACE_WALL] = {N_("Wall"), N_("Side")},
                                           [FACE_FLOOR] = {N_("Floor"), N_("Underside")},
                                           [FACE_CEILING] = {N_("Ceiling"), N_("Top")}};
    RecordFace first = g_array_index(faces, RecordFace, 0);
    g_autofree char *owner = record_name(first.record);
    for (guint i = 1; i < faces->len; i++) {
        RecordFace face = g_array_index(faces, RecordFace, i);
        g_autofree char *name = record_name(face.record);
        if (face.name.part != first.name.part || !g_str_equal(name, owner))
            return NULL;
    }
    bool is_object = first.record->table == TABLE_OBJECTS;
    bool are_walls = !is_object && first.name.part == FACE_WALL && faces->len > 1;
    return g_strdup_printf(_("%s of %s"),
                           are_walls ? _("Walls") : _(PARTS[first.name.part][is_object]), owner);
}

char *selection_title(const Selection *selection, const Map *map) {
    g_autoptr(GArray) faces =
        has_only_faces(selection) ? selection_list_faces(selection, map) : NULL;
    char *title = faces && faces->len > 0 ? name_faces(faces) : NULL;
    if (title)
        return title;
    guint count = selection_count(selection);
    return count > 1 ? g_strdup_printf(ngettext("%u Item", "%u Items", count), count)
                     : item_title(selection_only(selection), map);
}
