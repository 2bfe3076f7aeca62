/* Memory that is handed out in pieces and given back all at once. */
#pragma once

#include <glib.h>

enum { ARENA_ALIGNMENT = 16 };

typedef struct ArenaBlock ArenaBlock;

/* All zeros is an empty arena. Pieces are aligned to a cache line for as long as every size asked
 * for is a multiple of one. */
typedef struct Arena {
    char *next, *end;
    ArenaBlock *first, *current;
    gsize bytes; /* held from the system */
} Arena;

/* Moves on to a block with that much room. */
void arena_grow(Arena *arena, gsize size);

/* The memory is not cleared. */
static inline void *arena_take(Arena *arena, gsize size) {
    size = (size + ARENA_ALIGNMENT - 1) & ~(gsize)(ARENA_ALIGNMENT - 1);
    if (size > (gsize)(arena->end - arena->next) || !arena->next)
        arena_grow(arena, size);
    void *piece = arena->next;
    arena->next += size;
    return piece;
}

#define ARENA_NEW(arena, Type, count) ((Type *)arena_take(arena, sizeof(Type) * (gsize)(count)))

/* Gives back the latest piece from `end` on. */
static inline void arena_give_back(Arena *arena, void *end) {
    arena->next = end;
}

/* Gives back every piece that was taken since `mark` was copied from the arena. */
static inline void arena_rewind(Arena *arena, const Arena *mark) {
    arena->next = mark->next;
    arena->end = mark->end;
    arena->current = mark->current;
}

/* Frees the blocks that hold no piece. */
void arena_trim(Arena *arena);

/* Gives back every piece but keeps the blocks, so that the next round allocates nothing. */
void arena_reset(Arena *arena);

void arena_clear(Arena *arena);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arena, arena_clear)
