#include "editor/edit/records/planes.h"

#include "editor/edit/geometry/faces.h"
#include "editor/edit/records/contents.h"
#include "editor/edit/records/delete.h"

/* Returns false if the end was on the plane. */
static bool renumber_end(PortalEnd *end, const char *sector_id, FaceName plane) {
    if (g_strcmp0(end->sector, sector_id) != 0 || end->face.part != plane.part)
        return true;
    bool is_kept = end->face.index != plane.index;
    end->face.index -= end->face.index > plane.index;
    return is_kept;
}

void edit_remove_plane(Draft *draft, const void *record, FaceName plane) {
    g_autoptr(Record) old = record_ref(record);
    g_autoptr(Record) copy = record_copy(record, NULL);
    CapList *caps = shape_caps(record_shape(copy), plane.part);
    Cap *cap = &caps->items[plane.index];
    surface_clear(&cap->surface);
    memmove(cap, cap + 1, sizeof *cap * (gsize)(--caps->count - plane.index));
    draft_put(draft, copy);
    if (old->table != TABLE_SECTORS)
        return;
    g_autoptr(GPtrArray) dependents = map_list_dependents(draft_map(draft), old->table, old->id);
    for (guint i = 0; i < dependents->len; i++) {
        if (((const Record *)dependents->pdata[i])->table != TABLE_PORTALS)
            continue;
        g_autoptr(Portal) portal = record_copy(dependents->pdata[i], NULL);
        if (renumber_end(&portal->from, old->id, plane) &&
            renumber_end(&portal->to, old->id, plane))
            draft_put(draft, portal);
        else
            edit_delete_record(draft, TABLE_PORTALS, portal->record.id);
    }
    edit_carry_contents(draft, (const Sector *)old);
}
