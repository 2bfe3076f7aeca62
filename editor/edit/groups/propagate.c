#include "editor/edit/groups/propagate.h"

#include "editor/document/refusal.h"
#include "editor/edit/groups/merge.h"
#include "editor/edit/groups/parts.h"
#include "editor/edit/groups/replace_parts.h"
#include "editor/edit/records/contents.h"
#include "editor/edit/records/place_record.h"
#include "formats/base/error.h"
#include "formats/map/groups.h"
#include "formats/map/references.h"

#include <glib/gi18n.h>

/* The source at one time, and how it is seen from the copy that is being edited. */
typedef struct SourceState {
    const Map *map;
    PartIndex *parts;
    Placement to_copy;
} SourceState;

typedef struct Propagation {
    Draft *draft;
    const Map *map;
    SourceState before, after;
    GPtrArray *changed; /* the paths at which they differ, a group's before its members' */
    bool reshapes_rooms;
    /* For the copy that is being edited. */
    const PartIndex *copy;
    const Sector *home;
    /* From the source's names to the copy's. They own their keys and values. */
    GHashTable *ids[TABLE_COUNT], *rooms, *mover_groups;
} Propagation;

static GHashTable *name_table_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void note_name(GHashTable *names, const char *source, const char *copy) {
    if (source && copy)
        g_hash_table_insert(names, g_strdup(source), g_strdup(copy));
}

static char **room_of(const Record *record) {
    return record->table == TABLE_SECTORS ? &((Sector *)record)->room : NULL;
}

static char **mover_group_of(const Record *record) {
    Motion *motion = record->table == TABLE_OBJECTS ? ((const Object *)record)->motion : NULL;
    return motion ? &motion->group : NULL;
}

static void match_names(Propagation *propagation, const PartIndex *source, bool is_before) {
    for (guint i = 0; i < source->records->len; i++) {
        const Record *record = source->records->pdata[i];
        const Record *own = part_index_find(propagation->copy, source->paths->pdata[i]);
        if (own) {
            note_name(propagation->ids[record->table], record->id, own->id);
            if (is_before && room_of(record))
                note_name(propagation->rooms, *room_of(record), *room_of(own));
            if (is_before && mover_group_of(record) && mover_group_of(own))
                note_name(propagation->mover_groups, *mover_group_of(record), *mover_group_of(own));
        } else if (!is_before &&
                   !part_index_find(propagation->before.parts, source->paths->pdata[i])) {
            g_autofree char *id =
                draft_new_id(propagation->draft, record->table, table_noun(record->table));
            note_name(propagation->ids[record->table], record->id, id);
        }
    }
}

static void follow_reference(const Field *field, char **id, void *data) {
    const char *own = g_hash_table_lookup(((Propagation *)data)->ids[field->target], *id);
    if (own)
        record_set_text(id, own);
}

static void follow_name(Propagation *propagation, GHashTable *names, char **name) {
    if (!name || !*name)
        return;
    if (!g_hash_table_contains(names, *name)) {
        g_autofree char *own =
            draft_new_room_name(propagation->draft, names == propagation->rooms ? "room" : "mover");
        note_name(names, *name, own);
    }
    record_set_text(name, g_hash_table_lookup(names, *name));
}

static Record *place_any(const PlacementContext *placing, const Map *source, const Record *record) {
    if (record->table != TABLE_PORTALS)
        return place_record(placing, record);
    const Portal *portal = (const Portal *)record;
    const Sector *from = map_sector(source, portal->from.sector);
    const Sector *to = portal_has_far_end(portal) ? map_sector(source, portal->to.sector) : NULL;
    g_autoptr(Sector) new_from = from ? place_record(placing, from) : NULL;
    g_autoptr(Sector) new_to = to ? place_record(placing, to) : NULL;
    return (Record *)place_portal(placing, portal, (PlacedEnd){from, new_from},
                                  (PlacedEnd){to, new_to});
}

/* The record as it would be in the copy, but for its id, and a sector outside the copy. */
static Record *translate(Propagation *propagation, const SourceState *state, const Record *record) {
    PlacementContext placing = {state->to_copy, true, propagation->map};
    Record *placed = place_any(&placing, state->map, record);
    placed->line = 0;
    record_set_text(&placed->part, record_part(record));
    record_visit_references(placed, follow_reference, propagation);
    follow_name(propagation, propagation->rooms, room_of(placed));
    follow_name(propagation, propagation->mover_groups, mover_group_of(placed));
    return placed;
}

static bool stands_outside(const Propagation *propagation, const Record *source) {
    return table_holds_things(source->table) &&
           !g_hash_table_contains(propagation->ids[TABLE_SECTORS], record_sector(source));
}

/* Returns NULL for a part that the copy has lost, or whose group it has lost. */
static Record *make_part(Propagation *propagation, const char *path, const Record *is) {
    const Record *was = part_index_find(propagation->before.parts, path);
    const Record *own = part_index_find(propagation->copy, path);
    if ((was && !own) || !g_hash_table_contains(propagation->ids[TABLE_GROUPS], is->group))
        return NULL;
    g_autoptr(Record) theirs = translate(propagation, &propagation->after, is);
    g_autoptr(Record) base = was ? translate(propagation, &propagation->before, was) : NULL;
    Record *part =
        base ? record_merge(own, base, theirs)
             : record_copy(theirs, g_hash_table_lookup(propagation->ids[is->table], is->id));
    if (stands_outside(propagation, is)) {
        const Sector *near = own ? map_sector(propagation->map, record_sector(own)) : NULL;
        const Sector *home =
            thing_find_home(propagation->map, near ? near : propagation->home, thing_place(part));
        if (home)
            record_set_sector(part, home->record.id);
    }
    return part;
}

static void edit_copy(Propagation *propagation, const PartIndex *copy) {
    const Group *source = propagation->after.parts->group;
    propagation->copy = copy;
    propagation->home = group_sector(propagation->map, copy->group->record.id);
    propagation->before.to_copy =
        placement_between_groups(propagation->before.parts->group, copy->group);
    propagation->after.to_copy = placement_between_groups(source, copy->group);
    g_autoptr(GHashTable) rooms = propagation->rooms = name_table_new();
    g_autoptr(GHashTable) mover_groups = propagation->mover_groups = name_table_new();
    for (Table table = 0; table < TABLE_COUNT; table++)
        propagation->ids[table] = name_table_new();
    note_name(propagation->ids[TABLE_GROUPS], source->record.id, copy->group->record.id);
    match_names(propagation, propagation->before.parts, true);
    match_names(propagation, propagation->after.parts, false);
    g_autoptr(Change) change = change_new();
    for (guint i = 0; i < propagation->changed->len; i++) {
        const char *path = propagation->changed->pdata[i];
        const Record *is = part_index_find(propagation->after.parts, path);
        const Record *own = part_index_find(copy, path);
        g_autoptr(Record) part = is ? make_part(propagation, path, is) : NULL;
        if (part)
            change_put(change, part);
        else if (own && !is)
            change_remove(change, own->table, own->id);
    }
    edit_replace_parts(propagation->draft, change, copy->group->record.id);
    for (Table table = 0; table < TABLE_COUNT; table++)
        g_hash_table_unref(propagation->ids[table]);
}

/* The group and its contents as they were, among other records that have changed. */
static Map *map_as_it_was(const PartIndex *now, const Change *way_back) {
    Map *map = map_new();
    map_put(map, now->group);
    for (guint i = 0; i < now->records->len; i++)
        map_put(map, now->records->pdata[i]);
    change_free(map_apply(map, way_back));
    return map;
}

static void list_changes(Propagation *propagation) {
    const PartIndex *before = propagation->before.parts, *after = propagation->after.parts;
    for (guint i = 0; i < after->records->len; i++)
        if (!record_equal(after->records->pdata[i],
                          part_index_find(before, after->paths->pdata[i])))
            g_ptr_array_add(propagation->changed, after->paths->pdata[i]);
    for (guint i = 0; i < before->records->len; i++)
        if (!part_index_find(after, before->paths->pdata[i]))
            g_ptr_array_add(propagation->changed, before->paths->pdata[i]);
    propagation->reshapes_rooms = !copies_have_same_rooms(before, after);
}

/* A copy in or around the source is an error, which the document's guard reports. */
static bool is_apart(const Map *map, const Record *a, const Record *b) {
    return !g_str_equal(a->id, b->id) && !record_is_in_group(map, a, b->id) &&
           !record_is_in_group(map, b, a->id);
}

bool edit_propagate(Draft *draft, const Change *way_back, const Group *source, GError **error) {
    const Map *map = draft_map(draft);
    g_autoptr(PartIndex) after = part_index_new(map, source);
    g_autoptr(Map) old_map = map_as_it_was(after, way_back);
    if (!map_group(old_map, source->record.id))
        return true;
    g_autoptr(PartIndex) before = part_index_new(old_map, map_group(old_map, source->record.id));
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    Propagation propagation = {
        draft, map, {old_map, .parts = before}, {map, .parts = after}, .changed = changed};
    list_changes(&propagation);
    g_autoptr(GPtrArray) copies = prefab_list_copies(map, changed->len > 0 ? source->prefab : NULL);
    for (guint i = 0; i < copies->len; i++) {
        const Group *group = map_group(map, ((const Record *)copies->pdata[i])->id);
        if (!group || !is_apart(map, &group->record, &source->record))
            continue;
        g_autoptr(PartIndex) copy = part_index_new(map, group);
        if (propagation.reshapes_rooms && !copies_have_same_rooms(before, copy) &&
            !copies_have_same_rooms(after, copy)) {
            g_autofree char *text = refusal_in_copy(
                map, group, _("Its rooms have a shape of their own. Unlink it first."));
            return error_set(error, ENFILADE_ERROR_REFUSED, "%s", text);
        }
        edit_copy(&propagation, copy);
    }
    return true;
}
