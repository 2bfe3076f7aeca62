#include "formats/check/new_error.h"

#include "formats/check/check_context.h"

/* The errors from before the change that none after it has yet been paired with. */
typedef struct OldErrors {
    GHashTable *by_record, *by_code; /* from a key, which they own, to a GPtrArray of errors */
    GHashTable *paired;
    GHashTable *missing_textures;
} OldErrors;

static const char *missing_texture(const Problem *error) {
    return g_str_equal(error->code, "missing-texture") ? ((const ProblemDetails *)error)->topic
                                                       : NULL;
}

static char *record_key(const Problem *error) {
    return g_strdup_printf("%d %s", error->table, error->id ? error->id : "");
}

static GHashTable *groups_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                 (GDestroyNotify)g_ptr_array_unref);
}

static void add_to_group(GHashTable *groups, const char *key, const Problem *error) {
    if (!g_hash_table_contains(groups, key))
        g_hash_table_insert(groups, g_strdup(key), g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(groups, key), (gpointer)error);
}

static void note_old_error(OldErrors *old, const Problem *error, const Change *change) {
    if (missing_texture(error)) {
        g_hash_table_add(old->missing_textures, (gpointer)missing_texture(error));
        return;
    }
    g_autofree char *key = record_key(error);
    add_to_group(old->by_record, key, error);
    if (error->id && change_find(change, error->table, error->id))
        add_to_group(old->by_code, error->code, error);
}

/* Uses up one old error of the group, if any is left. */
static bool pair_with(OldErrors *old, GHashTable *groups, const char *key) {
    GPtrArray *group = g_hash_table_lookup(groups, key);
    while (group && group->len > 0)
        if (g_hash_table_add(old->paired, g_ptr_array_steal_index(group, group->len - 1)))
            return true;
    return false;
}

static bool stays_on_record(OldErrors *old, const Problem *error) {
    if (missing_texture(error))
        return g_hash_table_contains(old->missing_textures, missing_texture(error));
    g_autofree char *key = record_key(error);
    return pair_with(old, old->by_record, key);
}

static bool has_mended(const OldErrors *old, const GPtrArray *before, Table table) {
    for (guint i = 0; i < before->len; i++) {
        const Problem *error = before->pdata[i];
        if (error->table == table && !missing_texture(error) &&
            !g_hash_table_contains(old->paired, error))
            return true;
    }
    return false;
}

/* Shapes come before what stands on them, and the order must not depend on how ids hash. */
static bool comes_before(const Problem *error, const Problem *other) {
    return !other || error->table < other->table ||
           (error->table == other->table && g_strcmp0(error->id, other->id) < 0);
}

const Problem *checker_find_new_error(const Checker *checker, const Map *map,
                                      const Change *change) {
    const GPtrArray *before = checker_errors_before(checker);
    const GPtrArray *after = checker_errors_after(checker);
    g_autoptr(GHashTable) by_record = groups_new();
    g_autoptr(GHashTable) by_code = groups_new();
    g_autoptr(GHashTable) paired = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) missing_textures = g_hash_table_new(g_str_hash, g_str_equal);
    OldErrors old = {by_record, by_code, paired, missing_textures};
    for (guint i = 0; i < before->len; i++)
        note_old_error(&old, before->pdata[i], change);
    g_autoptr(GPtrArray) strays = g_ptr_array_new();
    for (guint i = 0; i < after->len; i++)
        if (!stays_on_record(&old, after->pdata[i]))
            g_ptr_array_add(strays, after->pdata[i]);
    for (guint i = strays->len; i-- > 0;)
        if (pair_with(&old, by_code, ((const Problem *)strays->pdata[i])->code))
            g_ptr_array_remove_index_fast(strays, i);
    bool mended_sector = has_mended(&old, before, TABLE_SECTORS);
    bool mended_portal = has_mended(&old, before, TABLE_PORTALS);
    const Problem *first = NULL;
    for (guint i = 0; i < strays->len; i++) {
        const Problem *error = strays->pdata[i];
        bool was_hidden = (mended_sector && error->id && error->table != TABLE_SECTORS) ||
                          (mended_portal && g_str_equal(error->code, "overlapping-openings"));
        bool is_of_empty_map = !error->id && map_count(map, TABLE_SECTORS) == 0;
        if (!was_hidden && !is_of_empty_map && comes_before(error, first))
            first = error;
    }
    return first;
}
