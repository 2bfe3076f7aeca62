#include "formats/check/fix.h"

#include "formats/base/error.h"
#include "formats/map/dependents.h"
#include "formats/map/verify.h"

/* Each round can bring to light only what the last one hid: a sector's fault hides its portals'. */
enum { MOST_ROUNDS = 16 };

static bool remove_records(const ProblemDetails *details, Draft *draft, GError **error) {
    const Marker *start = map_marker(draft_map(draft), map_start(draft_map(draft)));
    const Record *const *records =
        details->members ? (const Record *const *)details->members->pdata : &details->record;
    guint count = details->members ? details->members->len : 1;
    for (guint i = 0; start && details->problem.severity == SEVERITY_WARNING && i < count; i++) {
        if (records[i]->table == TABLE_SECTORS && g_str_equal(records[i]->id, start->sector)) {
            g_autofree char *home = record_mention(draft_map(draft), records[i]);
            return error_set(error, ENFILADE_ERROR_REFUSED, "The start is in %s; move it first",
                             home);
        }
    }
    for (guint i = 0; i < count; i++)
        draft_remove_with_dependents(draft, records[i]);
    return true;
}

const Fix fix_remove = {N_("Remove"), false, remove_records};
const Fix fix_remove_needless = {N_("Remove"), true, remove_records};

static bool mark_as_meant(const ProblemDetails *details, Draft *draft, GError **error) {
    return problem_silence(&details->problem, draft, error);
}

const Fix fix_mark_as_meant = {N_("Mark as Meant"), false, mark_as_meant};

bool problem_fix_only_silences(const Problem *problem) {
    return ((const ProblemDetails *)problem)->fix == &fix_mark_as_meant;
}

static void copy_record(Map *part, const Map *map, Table table, const char *id) {
    const Record *record = map_get(map, table, id);
    if (record)
        map_put(part, record);
}

/* A sector, all that names it, and what that needs to be judged. */
static void copy_surroundings(Map *part, const Map *map, const char *sector_id) {
    if (!sector_id)
        return;
    copy_record(part, map, TABLE_SECTORS, sector_id);
    g_autoptr(GPtrArray) dependents = map_list_dependents(map, TABLE_SECTORS, sector_id);
    for (guint i = 0; i < dependents->len; i++) {
        const Record *record = dependents->pdata[i];
        map_put(part, record);
        if (record->table != TABLE_PORTALS)
            continue;
        const Portal *portal = (const Portal *)record;
        const Marker *landing = map_marker(map, portal->marker);
        copy_record(part, map, TABLE_SECTORS, portal->from.sector);
        copy_record(part, map, TABLE_SECTORS, landing ? landing->sector : portal->to.sector);
        copy_record(part, map, TABLE_MARKERS, portal->marker);
    }
}

/* All that the change could break. A portal that it reshapes may overlap one at its far end. */
static Map *copy_affected_part(const Map *map, const Change *change) {
    Map *part = map_new();
    for (guint i = 0; i < change->entries->len; i++) {
        const Record *record = change_entry(change, i)->record;
        copy_surroundings(part, map,
                          record->table == TABLE_SECTORS ? record->id : record_sector(record));
        if (record->table == TABLE_PORTALS)
            copy_surroundings(part, map, ((const Portal *)record)->to.sector);
    }
    g_autoptr(GPtrArray) sectors = map_list(part, TABLE_SECTORS);
    for (guint i = 0; i < sectors->len; i++)
        copy_surroundings(part, map, ((const Record *)sectors->pdata[i])->id);
    return part;
}

/* Adds each error to the set, and returns the message of one that was not there, or NULL. The part
 * has no textures, so their absence does not count. */
static char *note_errors(const Space *space, GHashTable *known) {
    g_autoptr(GPtrArray) problems = problem_array_new();
    checks_run_on_all_records(space, problems);
    problems_sort_and_filter(problems, space_map(space));
    const char *message = NULL;
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        if (problem->severity == SEVERITY_ERROR && problem->id &&
            !g_str_equal(problem->code, "missing-texture") &&
            g_hash_table_add(known, g_strjoin(" ", problem->code, table_name(problem->table),
                                              problem->id, NULL)))
            message = message ? message : problem->message;
    }
    return g_strdup(message);
}

bool fix_apply_if_harmless(Draft *draft, const Change *change, GError **error) {
    if (!change_verify(change, draft_map(draft), error))
        return false;
    g_autoptr(Map) part = copy_affected_part(draft_map(draft), change);
    g_autoptr(Space) space = space_new(part);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_free(note_errors(space, known));
    change_free(space_apply(space, change));
    g_autofree char *message = note_errors(space, known);
    if (message)
        return error_set(error, ENFILADE_ERROR_REFUSED, "The fix would make an error: %s", message);
    draft_apply(draft, change);
    return true;
}

bool fix_put_if_harmless(Draft *draft, const void *record, GError **error) {
    g_autoptr(Change) change = change_new();
    change_put(change, record);
    return fix_apply_if_harmless(draft, change, error);
}

bool fix_set_scale(const ProblemDetails *details, Draft *draft, GError **error) {
    g_autoptr(Portal) portal = record_copy(details->record, NULL);
    portal->scale = details->amount;
    return fix_put_if_harmless(draft, portal, error);
}

static bool is_current(const Record *record, const Map *map) {
    return !record || record_equal(record, map_get(map, record->table, record->id));
}

bool problem_fix(const Problem *problem, Draft *draft, GError **error) {
    const ProblemDetails *details = (const ProblemDetails *)problem;
    const Map *map = draft_map(draft);
    if (!details->fix)
        return error_set(error, ENFILADE_ERROR_REFUSED, "This problem has to be mended by hand");
    if (!is_current(details->record, map) || !is_current(details->other, map))
        return error_set(error, ENFILADE_ERROR_REFUSED,
                         "The map has changed since this problem was found; try again");
    return details->fix->apply(details, draft, error);
}

/* Warnings wait for a round in which no error is mended, since that may be their cause. */
static bool fix_round(Draft *draft, GPtrArray *mended) {
    g_autoptr(Map) map = map_copy(draft_map(draft));
    g_autoptr(Space) space = space_new(map);
    g_autoptr(GPtrArray) problems = check_space(space);
    guint count = mended->len;
    Severity severity = SEVERITY_WARNING;
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        if (problem->fix_is_safe && problem->severity <= severity &&
            problem_fix(problem, draft, NULL)) {
            severity = problem->severity;
            g_ptr_array_add(mended, g_steal_pointer(&problems->pdata[i]));
        }
    }
    return mended->len > count;
}

GPtrArray *check_fix_all(Draft *draft) {
    GPtrArray *mended = problem_array_new();
    int round = 0;
    while (round < MOST_ROUNDS && fix_round(draft, mended))
        round++;
    return mended;
}
