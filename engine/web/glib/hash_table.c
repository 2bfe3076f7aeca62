/* GHashTable, by linear probing. Its order is not GLib's, and no result may depend on either. */
#include <glib.h>
#include <stdbool.h>

/* The hashes of slots that hold nothing. */
enum { NEVER_USED, REMOVED, LEAST_HASH, LEAST_BITS = 3 };

typedef struct HashSlot {
    guint hash;
    void *key, *value;
} HashSlot;

struct _GHashTable { // NOLINT(bugprone-reserved-identifier)
    HashSlot *slots;
    guint bits, count, used; /* `used` counts the removed too */
    GHashFunc hash;
    GEqualFunc equal;
    GDestroyNotify free_key, free_value;
};

guint g_direct_hash(gconstpointer v) {
    return GPOINTER_TO_UINT(v);
}

guint g_str_hash(gconstpointer v) {
    guint hash = 0;
    for (const guchar *letter = v; *letter; letter++)
        hash = hash * 31 + *letter;
    return hash;
}

gboolean(g_str_equal)(gconstpointer v1, gconstpointer v2) {
    return strcmp(v1, v2) == 0;
}

guint g_int_hash(gconstpointer v) {
    return *(const guint *)v;
}

guint g_int64_hash(gconstpointer v) {
    return (guint)(*(const guint64 *)v ^ *(const guint64 *)v >> 32);
}

gboolean g_int64_equal(gconstpointer v1, gconstpointer v2) {
    return *(const gint64 *)v1 == *(const gint64 *)v2;
}

gboolean g_int_equal(gconstpointer v1, gconstpointer v2) {
    return *(const int *)v1 == *(const int *)v2;
}

GHashTable *g_hash_table_new_full(GHashFunc hash_func, GEqualFunc key_equal_func,
                                  GDestroyNotify key_destroy_func,
                                  GDestroyNotify value_destroy_func) {
    GHashTable table = {.slots = g_new0(HashSlot, 1 << LEAST_BITS),
                        .bits = LEAST_BITS,
                        .hash = hash_func ? hash_func : g_direct_hash,
                        .equal = key_equal_func,
                        .free_key = key_destroy_func,
                        .free_value = value_destroy_func};
    return g_memdup2(&table, sizeof table);
}

GHashTable *g_hash_table_new(GHashFunc hash_func, GEqualFunc key_equal_func) {
    return g_hash_table_new_full(hash_func, key_equal_func, NULL, NULL);
}

static guint hash_key(const GHashTable *table, const void *key) {
    guint hash = table->hash(key) * 0x9e3779b1U;
    return MAX(hash, LEAST_HASH);
}

/* The key's slot, or the unused one that it would take. */
static HashSlot *find_slot(const GHashTable *table, const void *key, guint hash) {
    for (guint i = hash >> (32 - table->bits);; i = (i + 1) & ((1U << table->bits) - 1)) {
        HashSlot *slot = &table->slots[i];
        if (slot->hash == NEVER_USED ||
            (slot->hash == hash &&
             (table->equal ? table->equal(slot->key, key) : slot->key == key)))
            return slot;
    }
}

static void rehash(GHashTable *table) {
    g_autofree HashSlot *old = table->slots;
    guint old_size = 1U << table->bits;
    table->bits = g_bit_storage(3 * table->count + (1 << LEAST_BITS));
    table->slots = g_new0(HashSlot, 1U << table->bits);
    table->used = table->count;
    for (guint i = 0; i < old_size; i++)
        if (old[i].hash >= LEAST_HASH)
            *find_slot(table, old[i].key, old[i].hash) = old[i];
}

static void destroy(const GHashTable *table, HashSlot slot) {
    if (table->free_key)
        table->free_key(slot.key);
    if (table->free_value)
        table->free_value(slot.value);
}

static bool put(GHashTable *table, void *key, void *value, bool keeps_old_key) {
    if (table->used >= 1U << (table->bits - 1))
        rehash(table);
    guint hash = hash_key(table, key);
    HashSlot *slot = find_slot(table, key, hash), old = *slot;
    bool is_new = old.hash == NEVER_USED;
    *slot = (HashSlot){hash, !is_new && keeps_old_key ? old.key : key, value};
    table->count += is_new;
    table->used += is_new;
    if (!is_new)
        destroy(table, (HashSlot){.key = keeps_old_key ? key : old.key, .value = old.value});
    return is_new;
}

gboolean g_hash_table_insert(GHashTable *hash_table, gpointer key, gpointer value) {
    return put(hash_table, key, value, true);
}

gboolean g_hash_table_add(GHashTable *hash_table, gpointer key) {
    return put(hash_table, key, key, false);
}

gpointer g_hash_table_lookup(GHashTable *hash_table, gconstpointer key) {
    return find_slot(hash_table, key, hash_key(hash_table, key))->value;
}

gboolean g_hash_table_contains(GHashTable *hash_table, gconstpointer key) {
    return find_slot(hash_table, key, hash_key(hash_table, key))->hash != NEVER_USED;
}

guint g_hash_table_size(GHashTable *hash_table) {
    return hash_table->count;
}

static bool empty_slot(GHashTable *table, HashSlot *slot, bool destroys) {
    HashSlot old = *slot;
    if (old.hash < LEAST_HASH)
        return false;
    *slot = (HashSlot){.hash = REMOVED};
    table->count--;
    if (destroys)
        destroy(table, old);
    return true;
}

gboolean g_hash_table_remove(GHashTable *hash_table, gconstpointer key) {
    return empty_slot(hash_table, find_slot(hash_table, key, hash_key(hash_table, key)), true);
}

gboolean g_hash_table_steal(GHashTable *hash_table, gconstpointer key) {
    return empty_slot(hash_table, find_slot(hash_table, key, hash_key(hash_table, key)), false);
}

void g_hash_table_remove_all(GHashTable *hash_table) {
    for (guint i = 0; i < 1U << hash_table->bits; i++)
        empty_slot(hash_table, &hash_table->slots[i], true);
    rehash(hash_table);
}

void g_hash_table_unref(GHashTable *hash_table) {
    g_hash_table_remove_all(hash_table);
    g_free(hash_table->slots);
    g_free(hash_table);
}

/* An iterator's `dummy1` is its table, and `dummy4` the slot that it looks at next. */

void g_hash_table_iter_init(GHashTableIter *iter, GHashTable *hash_table) {
    *iter = (GHashTableIter){.dummy1 = hash_table};
}

gboolean g_hash_table_iter_next(GHashTableIter *iter, gpointer *key, gpointer *value) {
    const GHashTable *table = iter->dummy1;
    while (iter->dummy4 < 1 << table->bits) {
        const HashSlot *slot = &table->slots[iter->dummy4++];
        if (slot->hash < LEAST_HASH)
            continue;
        if (key)
            *key = slot->key;
        if (value)
            *value = slot->value;
        return true;
    }
    return false;
}

void g_hash_table_iter_remove(GHashTableIter *iter) {
    GHashTable *table = iter->dummy1;
    empty_slot(table, &table->slots[iter->dummy4 - 1], true);
}

void g_hash_table_foreach(GHashTable *hash_table, GHFunc func, gpointer user_data) {
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, hash_table);
    for (void *key, *value; g_hash_table_iter_next(&iter, &key, &value);)
        func(key, value, user_data);
}

gpointer *g_hash_table_get_keys_as_array(GHashTable *hash_table, guint *length) {
    void **keys = g_new0(void *, hash_table->count + 1);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, hash_table);
    for (void **key = keys; g_hash_table_iter_next(&iter, key, NULL);)
        key++;
    if (length)
        *length = hash_table->count;
    return keys;
}
