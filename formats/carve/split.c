/* Replaces one sector with its convex pieces. */
#include "formats/base/error.h"
#include "formats/carve/carve.h"
#include "formats/carve/recut.h"

GPtrArray *carve_reshape_sector(Draft *draft, const char *sector_id, const Outline *outline,
                                GError **error) {
    const Sector *whole = map_sector(draft_map(draft), sector_id);
    if (!whole) {
        error_set(error, ENFILADE_ERROR_REFUSED, "There is no sector \"%s\"", sector_id);
        return NULL;
    }
    g_autoptr(GArray) outlines = carve_outline(outline, 1, error);
    if (!outlines)
        return NULL;
    g_autoptr(GPtrArray) parents = g_ptr_array_new();
    g_ptr_array_add(parents, (gpointer)whole);
    g_autoptr(Recut) recut = recut_new(draft);
    recut_fill_outlines(recut, outlines, whole, parents);
    recut_finish(recut, false);

    const GPtrArray *pieces = recut_pieces(recut);
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < pieces->len; i++)
        g_ptr_array_add(ids, g_strdup(((const Record *)pieces->pdata[i])->id));
    return ids;
}

GPtrArray *carve_split_sector(Draft *draft, const char *sector_id, GError **error) {
    const Sector *sector = map_sector(draft_map(draft), sector_id);
    return carve_reshape_sector(draft, sector_id, sector ? &sector->shape.outline : NULL, error);
}
