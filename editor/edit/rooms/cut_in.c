#include "editor/edit/rooms/cut_in.h"

#include "editor/edit/geometry/room_parts.h"
#include "editor/edit/geometry/scope.h"
#include "editor/edit/portals/links.h"
#include "editor/edit/records/contents.h"
#include "formats/carve/recut.h"
#include "formats/check/check_context.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/solid.h"

/* Guests are the sectors that have been put down, and hosts those that they overlap. */
typedef struct Cutting {
    const Map *map;
    Recut *recut;
    GHashTable *parents; /* from each guest to a GPtrArray of itself and the hosts that it cuts */
    GHashTable *cut;     /* the hosts so far */
} Cutting;

static bool are_twins(const Shape *a, const Shape *b) {
    bool are_same = a->outline.count == b->outline.count;
    for (int i = 0; are_same && i < a->outline.count; i++) {
        Vec2 corner = a->outline.items[i];
        are_same =
            vec2_distance(corner, b->outline.items[i]) <= TOLERANCE_ON &&
            fabs(shape_floor_height(a, corner) - shape_floor_height(b, corner)) <= TOLERANCE_ON;
    }
    return are_same;
}

bool rooms_lie_on_twins(const Map *map, const Selection *rooms) {
    g_autoptr(Selection) own = selection_expanded(rooms, map);
    g_autoptr(GPtrArray) sectors = selection_list_sectors(rooms, map);
    bool has_twin = true;
    for (guint i = 0; has_twin && i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        g_autoptr(GPtrArray) nearby = map_list_in_box(map, TABLE_SECTORS, record_bounds(sector));
        has_twin = false;
        for (guint j = 0; !has_twin && j < nearby->len; j++) {
            const Sector *other = nearby->pdata[j];
            has_twin = !selection_contains(own, (Item){ITEM_SECTOR, other->record.id, 0}) &&
                       are_twins(&sector->shape, &other->shape);
        }
    }
    return has_twin;
}

static bool share_space(const Sector *guest, const Sector *host) {
    if (record_silences(guest, "overlap") || record_silences(host, "overlap"))
        return false;
    g_autoptr(Solid) near = solid_new(&guest->shape, NULL, NULL);
    g_autoptr(Solid) far = solid_new(&host->shape, NULL, NULL);
    if (!near || !far || !box3_meets(near->bounds, box3_grow(far->bounds, -TOLERANCE_NARROW)) ||
        !solid_meets(near, far))
        return false;
    g_autoptr(Area) own = area_new_inside(&guest->shape.outline);
    g_autoptr(Area) other = area_new_inside(&host->shape.outline);
    g_autoptr(Area) shared = area_intersect(own, other);
    return !area_is_empty(shared);
}

static GPtrArray *list_guests_in(const Cutting *cutting, const GPtrArray *part) {
    GPtrArray *guests = g_ptr_array_new();
    for (guint i = 0; i < part->len; i++) {
        g_autoptr(GPtrArray) nearby =
            map_list_in_box(cutting->map, TABLE_SECTORS, record_bounds(part->pdata[i]));
        for (guint j = 0; j < nearby->len; j++) {
            Sector *sector = nearby->pdata[j];
            if (g_hash_table_contains(cutting->parents, sector) &&
                !g_ptr_array_find(guests, sector, NULL) && share_space(sector, part->pdata[i]))
                g_ptr_array_add(guests, sector);
        }
    }
    return guests;
}

static void subtract_outline(Area **area, const Outline *outline) {
    g_autoptr(Area) before = *area;
    g_autoptr(Area) inside = area_new_inside(outline);
    *area = area_subtract(before, inside);
}

/* The guests' pillars stay solid. A hole that reaches beyond the host may hold other rooms. */
static void subtract_pillars(Area **remains, const GPtrArray *guests) {
    g_autoptr(Area) covered = area_of_sectors(guests, NULL);
    g_autoptr(GArray) rings = covered ? area_list_rings(covered, NULL) : NULL;
    for (guint i = 0; rings && i < rings->len; i++) {
        const Outline *ring = &g_array_index(rings, Outline, i);
        g_autoptr(Area) hole = outline_area(ring) < 0 ? area_new_inside(ring) : NULL;
        g_autoptr(Area) beyond = hole ? area_subtract(hole, *remains) : NULL;
        if (beyond && area_is_empty(beyond))
            subtract_outline(remains, ring);
    }
}

static bool cut_host(Cutting *cutting, const Sector *host, GError **error) {
    g_autoptr(GPtrArray) part = part_list_sectors(cutting->map, host);
    for (guint i = part->len; i-- > 0;)
        if (!g_hash_table_add(cutting->cut, part->pdata[i]))
            g_ptr_array_remove_index(part, i);
    g_autoptr(Area) remains = area_of_sectors(part, error);
    if (!remains)
        return false;
    g_autoptr(GPtrArray) guests = list_guests_in(cutting, part);
    for (guint i = 0; i < guests->len; i++) {
        subtract_outline(&remains, &record_shape(guests->pdata[i])->outline);
        g_ptr_array_extend(g_hash_table_lookup(cutting->parents, guests->pdata[i]), part, NULL,
                           NULL);
        /* Ahead of its hosts, so that its own portals win any place that both want. */
        recut_retire(cutting->recut, guests->pdata[i]);
    }
    subtract_pillars(&remains, guests);
    g_autoptr(Sector) model = record_copy(host, NULL);
    if (!model->room) {
        g_autoptr(GPtrArray) namesakes = map_list_room(cutting->map, host->record.id);
        model->room = g_strdup(namesakes->len == 0 ? host->record.id : NULL);
    }
    return recut_fill(cutting->recut, remains, model, part, error);
}

static bool cut_hosts_of(Cutting *cutting, EditScope scope, const Sector *guest, GError **error) {
    g_autoptr(GPtrArray) nearby =
        edit_scope_list_sectors(scope, cutting->map, record_bounds(guest));
    for (guint i = 0; i < nearby->len; i++) {
        const Sector *host = nearby->pdata[i];
        if (!g_hash_table_contains(cutting->parents, host) &&
            !g_hash_table_contains(cutting->cut, host) && share_space(guest, host) &&
            !cut_host(cutting, host, error))
            return false;
    }
    return true;
}

/* A host's doorway may have stood in the way of a guest's, and have gone with the cut. */
static void link_guests(Draft *draft, const GPtrArray *guests) {
    g_autoptr(GHashTable) own = sector_table_new();
    for (guint i = 0; i < guests->len; i++)
        sector_table_add(own, guests->pdata[i]);
    for (guint i = 0; i < guests->len; i++) {
        const Record *guest = guests->pdata[i];
        edit_link_to_neighbours(draft, map_sector(draft_map(draft), guest->id), own);
    }
}

bool edit_cut_in(Draft *draft, const ViewFilter *filter, const Selection *rooms, GError **error) {
    const Map *map = draft_map(draft);
    if (rooms_lie_on_twins(map, rooms))
        return true;
    g_autoptr(GPtrArray) guests = selection_list_sectors(rooms, map);
    g_autoptr(Recut) recut = recut_new(draft);
    g_autoptr(GHashTable) cut = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) parents =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < guests->len; i++) {
        GPtrArray *own = g_ptr_array_new();
        g_ptr_array_add(own, guests->pdata[i]);
        g_hash_table_insert(parents, guests->pdata[i], own);
    }
    Cutting cutting = {map, recut, parents, cut};
    for (guint i = 0; i < guests->len; i++)
        if (!cut_hosts_of(&cutting, (EditScope){.filter = filter}, guests->pdata[i], error))
            return false;
    if (g_hash_table_size(cut) == 0)
        return true;
    for (guint i = 0; i < guests->len; i++) {
        const Sector *guest = guests->pdata[i];
        const GPtrArray *own = g_hash_table_lookup(parents, guest);
        if (own->len > 1) {
            g_autoptr(GArray) outlines = g_array_new(false, false, sizeof(Outline));
            g_array_append_val(outlines, guest->shape.outline);
            recut_fill_outlines(recut, outlines, guest, own);
        }
    }
    recut_finish(recut, false);
    link_guests(draft, guests);
    edit_settle_contents(draft, recut_pieces(recut));
    return true;
}
