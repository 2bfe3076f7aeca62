#include "editor/edit/records/rename.h"

#include "formats/base/error.h"
#include "formats/map/verify.h"

#include <glib/gi18n.h>

static void follow(char **reference, const Record *old, const char *id) {
    if (g_strcmp0(*reference, old->id) == 0) {
        record_set_text(reference, id);
    }
}

static void redirect(void *dependent, const Record *old, const char *id) {
    Portal *portal = dependent;
    Table table = ((const Record *)dependent)->table;
    if (old->table == TABLE_MARKERS) {
        follow(&portal->marker, old, id);
    } else if (table == TABLE_PORTALS) {
        follow(&portal->from.sector, old, id);
        follow(&portal->to.sector, old, id);
    } else if (table == TABLE_OBJECTS) {
        follow(&((Object *)dependent)->sector, old, id);
    } else {
        follow(table == TABLE_LIGHTS ? &((Light *)dependent)->sector
                                     : &((Marker *)dependent)->sector,
               old, id);
    }
}

bool edit_rename(Draft *draft, const void *record, const char *id, GError **error) {
    const Map *map = draft_map(draft);
    g_autoptr(Record) old = record_ref(record);
    if (!id_is_valid(id)) {
        return error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                         _("An id cannot be empty or hold control characters."));
    }
    if (map_get(map, old->table, id)) {
        return g_str_equal(id, old->id) ||
               error_set(error, ENFILADE_ERROR_REFUSED, _("The id “%s” is taken."), id);
    }
    g_autoptr(Record) renamed = record_copy(old, id);
    draft_remove(draft, old->table, old->id);
    draft_put(draft, renamed);
    if (old->table == TABLE_MARKERS && g_strcmp0(map_start(map), old->id) == 0) {
        draft_set_start(draft, id);
    }
    if (old->table == TABLE_MARKERS || old->table == TABLE_SECTORS) {
        g_autoptr(GPtrArray) dependents = map_list_dependents(map, old->table, old->id);
        for (guint i = 0; i < dependents->len; i++) {
            g_autoptr(Record) copy = record_copy(dependents->pdata[i], NULL);
            redirect(copy, old, id);
            draft_put(draft, copy);
        }
    }
    return true;
}
