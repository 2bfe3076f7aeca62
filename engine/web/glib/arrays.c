/* GArray and GPtrArray. Neither is ever shared, so the first unref frees it. */
#include <glib.h>
#include <stdbool.h>

typedef struct Array {
    union {
        GArray values;
        GPtrArray pointers;
    };
    guint capacity, item_size;
    bool holds_pointers;
    GDestroyNotify clear;
} Array;

static char *item_at(const Array *array, guint index) {
    return array->values.data + (gsize)index * array->item_size;
}

static void reserve(Array *array, guint count) {
    if (count <= array->capacity)
        return;
    array->capacity = MAX(count, 2 * array->capacity);
    array->values.data = g_realloc_n(array->values.data, array->capacity, array->item_size);
}

static void clear_item(const Array *array, guint index) {
    char *item = item_at(array, index);
    if (array->clear)
        array->clear(array->holds_pointers ? *(void **)item : item);
}

GArray *g_array_new(gboolean zero_terminated, G_GNUC_UNUSED gboolean clear_, guint element_size) {
    g_assert(!zero_terminated);
    return g_memdup2(&(Array){.item_size = element_size}, sizeof(Array));
}

GArray *g_array_sized_new(gboolean zero_terminated, gboolean clear_, guint element_size,
                          guint reserved_size) {
    GArray *array = g_array_new(zero_terminated, clear_, element_size);
    reserve((Array *)array, reserved_size);
    return array;
}

void g_array_set_clear_func(GArray *array, GDestroyNotify clear_func) {
    ((Array *)array)->clear = clear_func;
}

GArray *g_array_set_size(GArray *array, guint length) {
    Array *whole = (Array *)array;
    reserve(whole, length);
    if (length > array->len)
        memset(item_at(whole, array->len), 0, (gsize)(length - array->len) * whole->item_size);
    for (guint i = length; whole->clear && i < array->len; i++)
        clear_item(whole, i);
    array->len = length;
    return array;
}

void g_array_unref(GArray *array) {
    g_free(g_array_set_size(array, 0)->data);
    g_free(array);
}

GArray *g_array_insert_vals(GArray *array, guint index_, gconstpointer data, guint len) {
    Array *whole = (Array *)array;
    reserve(whole, array->len + len);
    if (index_ < array->len)
        memmove(item_at(whole, index_ + len), item_at(whole, index_),
                (gsize)(array->len - index_) * whole->item_size);
    memcpy(item_at(whole, index_), data, (gsize)len * whole->item_size);
    array->len += len;
    return array;
}

GArray *g_array_append_vals(GArray *array, gconstpointer data, guint len) {
    return g_array_insert_vals(array, array->len, data, len);
}

GArray *g_array_remove_index(GArray *array, guint index_) {
    Array *whole = (Array *)array;
    clear_item(whole, index_);
    memmove(item_at(whole, index_), item_at(whole, index_ + 1),
            (gsize)(--array->len - index_) * whole->item_size);
    return array;
}

GArray *g_array_remove_index_fast(GArray *array, guint index_) {
    Array *whole = (Array *)array;
    clear_item(whole, index_);
    memmove(item_at(whole, index_), item_at(whole, --array->len), whole->item_size);
    return array;
}

/* GLib's sort is stable, and qsort() is not. */
static void merge_sort(char *items, gsize count, gsize size, GCompareFunc compare, char *spare) {
    if (count < 2)
        return;
    char *middle = items + count / 2 * size, *end = items + count * size, *merged = spare;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    for (char *left = items, *right = middle; left < middle; merged += size) {
        char **next = right < end && compare(left, right) > 0 ? &right : &left;
        memcpy(merged, *next, size);
        *next += size;
    }
    memcpy(items, spare, (gsize)(merged - spare));
}

void g_array_sort(GArray *array, GCompareFunc compare_func) {
    gsize size = ((Array *)array)->item_size;
    g_autofree char *spare = g_malloc_n(array->len, size);
    merge_sort(array->data, array->len, size, compare_func, spare);
}

GPtrArray *g_ptr_array_new_full(guint reserved_size, GDestroyNotify element_free_func) {
    Array *array = (Array *)g_array_sized_new(false, false, sizeof(void *), reserved_size);
    array->holds_pointers = true;
    array->clear = element_free_func;
    return &array->pointers;
}

GPtrArray *g_ptr_array_new(void) {
    return g_ptr_array_new_full(0, NULL);
}

GPtrArray *g_ptr_array_sized_new(guint reserved_size) {
    return g_ptr_array_new_full(reserved_size, NULL);
}

GPtrArray *g_ptr_array_new_with_free_func(GDestroyNotify element_free_func) {
    return g_ptr_array_new_full(0, element_free_func);
}

GPtrArray *g_ptr_array_copy(GPtrArray *array, GCopyFunc func, G_GNUC_UNUSED gpointer user_data) {
    g_assert(!func);
    GPtrArray *copy = g_ptr_array_new_full(array->len, ((Array *)array)->clear);
    g_array_append_vals((GArray *)copy, array->pdata, array->len);
    return copy;
}

void g_ptr_array_set_free_func(GPtrArray *array, GDestroyNotify element_free_func) {
    ((Array *)array)->clear = element_free_func;
}

void g_ptr_array_set_size(GPtrArray *array, gint length) {
    g_array_set_size((GArray *)array, (guint)length);
}

void g_ptr_array_unref(GPtrArray *array) {
    g_array_unref((GArray *)array);
}

void g_ptr_array_add(GPtrArray *array, gpointer data) {
    reserve((Array *)array, array->len + 1);
    array->pdata[array->len++] = data;
}

gboolean g_ptr_array_find(GPtrArray *haystack, gconstpointer needle, guint *index_) {
    guint index = 0;
    while (index < haystack->len && haystack->pdata[index] != needle)
        index++;
    if (index_ && index < haystack->len)
        *index_ = index;
    return index < haystack->len;
}

gpointer g_ptr_array_remove_index_fast(GPtrArray *array, guint index_) {
    void *removed = array->pdata[index_];
    g_array_remove_index_fast((GArray *)array, index_);
    return removed;
}

gboolean g_ptr_array_remove(GPtrArray *array, gpointer data) {
    guint index = 0;
    return g_ptr_array_find(array, data, &index) && g_array_remove_index((GArray *)array, index);
}

gboolean g_ptr_array_remove_fast(GPtrArray *array, gpointer data) {
    guint index = 0;
    return g_ptr_array_find(array, data, &index) &&
           g_array_remove_index_fast((GArray *)array, index);
}

void g_ptr_array_sort(GPtrArray *array, GCompareFunc compare_func) {
    g_array_sort((GArray *)array, compare_func);
}
