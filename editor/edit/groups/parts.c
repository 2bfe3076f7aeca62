#include "editor/edit/groups/parts.h"

#include "editor/edit/records/place_record.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/groups.h"
#include "formats/map/shape.h"

PartIndex *part_index_new(const Map *map, const Group *group) {
    PartIndex *index = g_new(PartIndex, 1);
    *index = (PartIndex){record_ref(group), group_list_contents(map, group->record.id),
                         g_ptr_array_new_with_free_func(g_free),
                         g_hash_table_new(g_str_hash, g_str_equal)};
    g_autoptr(GHashTable) group_paths = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < index->records->len; i++) {
        Record *record = index->records->pdata[i];
        const char *above = g_hash_table_lookup(group_paths, record->group);
        char *path = g_strjoin("\n", above ? above : "", table_name(record->table),
                               record_part(record), NULL);
        g_ptr_array_add(index->paths, path);
        g_hash_table_insert(index->by_path, path, record);
        if (record->table == TABLE_GROUPS)
            g_hash_table_insert(group_paths, record->id, path);
    }
    return index;
}

void part_index_free(PartIndex *index) {
    g_hash_table_unref(index->by_path);
    g_ptr_array_unref(index->paths);
    g_ptr_array_unref(index->records);
    record_unref(index->group);
    g_free(index);
}

Placement placement_between_groups(const Group *from, const Group *to) {
    return placement_chain(placement_invert(group_placement(from)), group_placement(to));
}

static bool is_near(double a, double b) {
    return fabs(a - b) <= TOLERANCE_ON;
}

static bool shapes_match(const Shape *a, const Shape *b, Placement between, bool with_heights) {
    bool flips = placement_area_scale(between) < 0;
    bool matches = a->outline.count == b->outline.count;
    for (int i = 0; matches && i < a->outline.count; i++) {
        Vec2 own = a->outline.items[i];
        Vec2 other = outline_point(&b->outline, flips ? -i : i);
        matches =
            is_near(vec2_distance(placement_point(between, own), other), 0) &&
            (!with_heights || (is_near(placement_height(between, shape_floor_height(a, own)),
                                       shape_floor_height(b, other)) &&
                               is_near(placement_height(between, shape_ceiling_height(a, own)),
                                       shape_ceiling_height(b, other))));
    }
    return matches;
}

static bool records_match(const Record *a, const Record *b, Placement between, bool with_heights) {
    if (record_shape(a))
        return shapes_match(record_shape(a), record_shape(b), between, with_heights);
    return !record_position(a) ||
           is_near(vec3_distance(placement_point_in_space(between, *record_position(a)),
                                 *record_position(b)),
                   0);
}

/* Portals are left out, since those that lead out of a copy depend on where it stands. */
static bool is_compared(const Record *record, bool only_rooms) {
    return only_rooms ? record->table == TABLE_SECTORS : record->table != TABLE_PORTALS;
}

static bool copies_match(const PartIndex *a, const PartIndex *b, bool only_rooms) {
    Placement between = placement_between_groups(a->group, b->group);
    for (guint i = 0; i < a->records->len; i++) {
        const Record *other = part_index_find(b, a->paths->pdata[i]);
        if (is_compared(a->records->pdata[i], only_rooms) &&
            (!other || !records_match(a->records->pdata[i], other, between, !only_rooms)))
            return false;
    }
    for (guint i = 0; i < b->records->len; i++)
        if (is_compared(b->records->pdata[i], only_rooms) &&
            !part_index_find(a, b->paths->pdata[i]))
            return false;
    return true;
}

bool copies_have_same_rooms(const PartIndex *a, const PartIndex *b) {
    return copies_match(a, b, true);
}

/* Whether the prefab has no copies but new ones, or has one of that shape. */
static bool can_join(const Map *map, const PartIndex *own, const char *prefab,
                     GHashTable *new_ids) {
    g_autoptr(GPtrArray) copies = prefab_list_copies(map, prefab);
    bool is_free = true;
    for (guint i = 0; i < copies->len; i++) {
        const Group *copy = copies->pdata[i];
        if (g_hash_table_contains(new_ids, copy->record.id)) {
            is_free &= g_str_equal(prefab, own->group->prefab);
            continue;
        }
        g_autoptr(PartIndex) other = part_index_new(map, copy);
        if (copies_match(own, other, false))
            return true;
        is_free = false;
    }
    return is_free;
}

static char *choose_prefab(const Map *map, const Group *group, GHashTable *new_ids) {
    g_autoptr(PartIndex) own = part_index_new(map, group);
    char *prefab = g_strdup(group->prefab);
    for (int number = 2; !can_join(map, own, prefab, new_ids); number++) {
        g_free(prefab);
        prefab = g_strdup_printf("%s-%d", group->prefab, number);
    }
    return prefab;
}

void edit_link_to_copies(Draft *draft, const GPtrArray *added) {
    const Map *map = draft_map(draft);
    g_autoptr(GHashTable) new_ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) chosen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < added->len; i++)
        if (((const Record *)added->pdata[i])->table == TABLE_GROUPS)
            g_hash_table_add(new_ids, ((const Record *)added->pdata[i])->id);
    for (guint i = 0; i < added->len; i++) {
        const Record *record = added->pdata[i];
        const Group *group = record->table == TABLE_GROUPS ? map_group(map, record->id) : NULL;
        if (!group || !group->prefab)
            continue;
        if (!g_hash_table_contains(chosen, group->prefab))
            g_hash_table_insert(chosen, g_strdup(group->prefab),
                                choose_prefab(map, group, new_ids));
        g_autoptr(Group) copy = record_copy(group, NULL);
        record_set_text(&copy->prefab, g_hash_table_lookup(chosen, group->prefab));
        draft_put(draft, copy);
    }
}
