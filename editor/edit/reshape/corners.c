#include "editor/edit/reshape/corners.h"

#include "editor/edit/records/delete.h"
#include "formats/carve/recut.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/shape.h"

/* Returns false if the end's wall is gone. */
static bool renumber_end(PortalEnd *end, const Sector *old, const int *new_index) {
    if (g_strcmp0(end->sector, old->record.id) != 0 || end->face.part != FACE_WALL ||
        end->face.index >= old->shape.outline.count)
        return true;
    end->face.index = new_index[end->face.index];
    return end->face.index >= 0;
}

static void renumber_portals(Draft *draft, const Sector *old, const int *new_index) {
    g_autoptr(GPtrArray) dependents =
        map_list_dependents(draft_map(draft), TABLE_SECTORS, old->record.id);
    for (guint i = 0; i < dependents->len; i++) {
        const Record *record = dependents->pdata[i];
        if (record->table != TABLE_PORTALS)
            continue;
        g_autoptr(Portal) portal = record_copy(record, NULL);
        if (renumber_end(&portal->from, old, new_index) &&
            renumber_end(&portal->to, old, new_index))
            draft_put(draft, portal);
        else
            edit_delete_record(draft, TABLE_PORTALS, record->id);
    }
}

void edit_merge_corners(Draft *draft, const char *sector_id) {
    g_autoptr(Sector) old = record_ref(map_sector(draft_map(draft), sector_id));
    int old_count = old->shape.outline.count;
    g_autofree int *new_index = g_new0(int, old_count);
    g_autofree Vec2 *points = g_new(Vec2, old_count);
    g_autofree const Surface **walls = g_new(const Surface *, old_count);
    int count = 0;
    for (int i = 0; i < old_count; i++) {
        new_index[i] = -1;
        if (wall_length((Wall){old, i}) > TOLERANCE_ON) {
            points[count] = old->shape.outline.items[i];
            walls[count] = &old->shape.walls.items[i];
            new_index[i] = count++;
        }
    }
    if (count == old_count)
        return;
    if (count < 3 || fabs(outline_area(&(Outline){points, count})) < TOLERANCE_NARROW) {
        edit_delete_record(draft, TABLE_SECTORS, sector_id);
        return;
    }
    g_autoptr(Sector) merged = record_copy(old, NULL);
    shape_set_outline(&merged->shape, points, count, walls);
    draft_put(draft, merged);
    renumber_portals(draft, old, new_index);
}

Outline outline_with_points(const Outline *outline, int index, const Outline *points) {
    int count = outline->count + points->count;
    GArray *all = g_array_sized_new(false, false, sizeof(Vec2), count);
    g_array_append_vals(all, outline->items, outline->count);
    g_array_insert_vals(all, index + 1, points->items, points->count);
    return (Outline){(Vec2 *)(void *)g_array_free(all, false), count};
}

void edit_insert_corners(Draft *draft, Wall wall, const Outline *points) {
    Outline outline = outline_with_points(&wall.sector->shape.outline, wall.index, points);
    g_autoptr(GArray) outlines = g_array_new(false, false, sizeof(Outline));
    g_array_append_val(outlines, outline);
    g_autoptr(GPtrArray) parents = g_ptr_array_new();
    g_ptr_array_add(parents, (gpointer)wall.sector);
    g_autoptr(Recut) recut = recut_new(draft);
    recut_fill_outlines(recut, outlines, wall.sector, parents);
    recut_finish(recut, false);
    g_free(outline.items);
}
