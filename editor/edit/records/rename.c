#include "editor/edit/records/rename.h"

#include "formats/base/error.h"
#include "formats/map/dependents.h"
#include "formats/map/verify.h"

#include <glib/gi18n.h>

bool edit_rename(Draft *draft, const void *record, const char *id, GError **error) {
    const Map *map = draft_map(draft);
    const Record *old = record;
    if (!id_is_valid(id)) {
        return error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                         _("An id cannot be empty or hold control characters."));
    }
    if (map_get(map, old->table, id)) {
        return g_str_equal(id, old->id) ||
               error_set(error, ENFILADE_ERROR_REFUSED, _("The id “%s” is taken."), id);
    }
    draft_rename(draft, old, id);
    return true;
}
