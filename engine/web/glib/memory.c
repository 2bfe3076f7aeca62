#include "engine/web/host.h"

#include <glib.h>

static void *or_fail(void *memory) {
    if (!memory)
        host_fail("the browser has no more memory to give it");
    return memory;
}

static gsize multiply(gsize count, gsize size) {
    gsize product;
    if (!g_size_checked_mul(&product, count, size))
        or_fail(NULL);
    return product;
}

void g_free(gpointer mem) {
    free(mem);
}

gpointer g_realloc(gpointer mem, gsize n_bytes) {
    if (n_bytes > 0)
        return or_fail(realloc(mem, n_bytes));
    free(mem);
    return NULL;
}

gpointer g_malloc(gsize n_bytes) {
    return n_bytes > 0 ? or_fail(malloc(n_bytes)) : NULL;
}

gpointer g_malloc0(gsize n_bytes) {
    return n_bytes > 0 ? or_fail(calloc(1, n_bytes)) : NULL;
}

gpointer g_malloc_n(gsize n_blocks, gsize n_block_bytes) {
    return g_malloc(multiply(n_blocks, n_block_bytes));
}

gpointer g_malloc0_n(gsize n_blocks, gsize n_block_bytes) {
    return g_malloc0(multiply(n_blocks, n_block_bytes));
}

gpointer g_realloc_n(gpointer mem, gsize n_blocks, gsize n_block_bytes) {
    return g_realloc(mem, multiply(n_blocks, n_block_bytes));
}

gpointer g_memdup2(gconstpointer mem, gsize byte_size) {
    return mem && byte_size > 0 ? memcpy(g_malloc(byte_size), mem, byte_size) : NULL;
}

gpointer g_aligned_alloc(gsize n_blocks, gsize n_block_bytes, gsize alignment) {
    void *memory = NULL;
    return or_fail(posix_memalign(&memory, alignment, multiply(n_blocks, n_block_bytes)) ? NULL
                                                                                         : memory);
}

gpointer g_aligned_alloc0(gsize n_blocks, gsize n_block_bytes, gsize alignment) {
    return memset(g_aligned_alloc(n_blocks, n_block_bytes, alignment), 0, n_blocks * n_block_bytes);
}

void g_aligned_free(gpointer mem) {
    free(mem);
}

/* It stands just before a counted block. */
typedef struct ReferenceCount {
    _Alignas(max_align_t) int references;
} ReferenceCount;

gpointer(g_atomic_rc_box_dup)(gsize block_size, gconstpointer mem_block) {
    ReferenceCount *count = or_fail(malloc(sizeof *count + block_size));
    count->references = 1;
    return memcpy(count + 1, mem_block, block_size);
}

gpointer(g_atomic_rc_box_acquire)(gpointer mem_block) {
    ((ReferenceCount *)mem_block)[-1].references++;
    return mem_block;
}

void g_atomic_rc_box_release_full(gpointer mem_block, GDestroyNotify clear_func) {
    ReferenceCount *count = (ReferenceCount *)mem_block - 1;
    if (--count->references > 0)
        return;
    clear_func(mem_block);
    free(count);
}
