#include "engine/world/arena.h"

enum { CACHE_LINE = 64, LEAST_BLOCK_BYTES = 2048, MOST_BLOCK_BYTES = 4 << 20 };

struct ArenaBlock {
    ArenaBlock *next;
    gsize size;
    _Alignas(CACHE_LINE) char data[];
};

void arena_grow(Arena *arena, gsize size) {
    ArenaBlock **link = arena->current ? &arena->current->next : &arena->first;
    if (!*link || (*link)->size < size) {
        gsize room = MAX(size, CLAMP(arena->bytes, LEAST_BLOCK_BYTES, MOST_BLOCK_BYTES));
        room = (room + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
        ArenaBlock *block = g_aligned_alloc(1, sizeof(ArenaBlock) + room, CACHE_LINE);
        block->next = *link;
        block->size = room;
        *link = block;
        arena->bytes += room;
    }
    arena->current = *link;
    arena->next = arena->current->data;
    arena->end = arena->next + arena->current->size;
}

void arena_trim(Arena *arena) {
    ArenaBlock **link = arena->current ? &arena->current->next : &arena->first;
    while (*link) {
        ArenaBlock *block = *link;
        *link = block->next;
        arena->bytes -= block->size;
        g_aligned_free(block);
    }
}

void arena_reset(Arena *arena) {
    *arena = (Arena){.first = arena->first, .bytes = arena->bytes};
}

void arena_clear(Arena *arena) {
    arena->current = NULL;
    arena_trim(arena);
    *arena = (Arena){0};
}
