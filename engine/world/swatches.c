#include "engine/world/swatches.h"

#include "formats/map/texture.h"

struct Swatches {
    const Map *map;
    GMutex lock;
    GHashTable *textures, *colours;
    Swatch patterns[PATTERN_COUNT];
    Shades *shades;
    atomic_size_t bytes;
};

static void swatch_free(void *data) {
    Swatch *swatch = data;
    texels_free(swatch->texels);
    g_free(swatch->texture);
    g_free(swatch);
}

Swatches *swatches_new(const Map *map) {
    Swatches *swatches = g_new0(Swatches, 1);
    swatches->map = map;
    g_mutex_init(&swatches->lock);
    swatches->textures = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, swatch_free);
    swatches->colours = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, swatch_free);
    for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++)
        swatches->patterns[pattern].pattern = pattern;
    return swatches;
}

void swatches_free(Swatches *swatches) {
    for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++)
        texels_free(swatches->patterns[pattern].texels);
    g_hash_table_unref(swatches->textures);
    g_hash_table_unref(swatches->colours);
    g_mutex_clear(&swatches->lock);
    g_free(swatches->shades);
    g_free(swatches);
}

Swatch *swatches_find_texture(Swatches *swatches, const char *texture) {
    g_mutex_lock(&swatches->lock);
    Swatch *swatch = g_hash_table_lookup(swatches->textures, texture);
    if (!swatch) {
        swatch = g_new0(Swatch, 1);
        swatch->texture = g_strdup(texture);
        g_hash_table_insert(swatches->textures, swatch->texture, swatch);
    }
    g_mutex_unlock(&swatches->lock);
    return swatch;
}

Swatch *swatches_find_pattern(Swatches *swatches, Pattern pattern) {
    return &swatches->patterns[pattern];
}

Swatch *swatches_find_colour(Swatches *swatches, Colour colour) {
    g_mutex_lock(&swatches->lock);
    Swatch *swatch = g_hash_table_lookup(swatches->colours, &colour);
    if (!swatch) {
        swatch = g_new0(Swatch, 1);
        swatch->pattern = PATTERN_COUNT;
        swatch->colour = colour;
        g_hash_table_insert(swatches->colours, &swatch->colour, swatch);
    }
    g_mutex_unlock(&swatches->lock);
    return swatch;
}

static Texels *decode(const Map *map, const Swatch *swatch) {
    const Texture *texture = map_texture(map, swatch->texture);
    const Palette *palette = map_palette(map);
    g_autoptr(IndexedImage) indexed =
        texture && palette ? texture_decode(texture, palette, NULL) : NULL;
    if (indexed)
        return texels_new_indexed(indexed, palette);
    bool is_colour = swatch->pattern == PATTERN_COUNT;
    g_autoptr(Image) image = is_colour ? image_new(1, 1) : pattern_paint(swatch->pattern);
    if (is_colour)
        image->pixels[0] = 0xff000000U | swatch->colour;
    return texels_new(image);
}

const Texels *swatches_texels(Swatches *swatches, Swatch *swatch, guint frame) {
    /* Looking first keeps the threads from taking the cache line from each other. */
    if (atomic_load_explicit(&swatch->frame, memory_order_relaxed) != frame)
        atomic_store_explicit(&swatch->frame, frame, memory_order_relaxed);
    if (g_once_init_enter(&swatch->texels)) {
        Texels *texels = decode(swatches->map, swatch);
        swatches->bytes += texels->bytes;
        g_once_init_leave(&swatch->texels, texels);
    }
    return swatch->texels;
}

const Shades *swatches_shades(Swatches *swatches) {
    if (g_once_init_enter(&swatches->shades)) {
        Palette stand_in = pattern_palette();
        const Palette *palette = map_palette(swatches->map);
        g_once_init_leave(&swatches->shades, shades_new(palette ? palette : &stand_in));
    }
    return swatches->shades;
}

gsize swatches_bytes(const Swatches *swatches) {
    return swatches->bytes;
}

static void drop_texels(Swatches *swatches, Swatch *swatch) {
    if (swatch && swatch->texels) {
        swatches->bytes -= swatch->texels->bytes;
        g_clear_pointer(&swatch->texels, texels_free);
    }
}

void swatches_drop_older(Swatches *swatches, guint frame) {
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, swatches->textures);
    for (void *swatch; g_hash_table_iter_next(&cursor, NULL, &swatch);) {
        if (((Swatch *)swatch)->frame < frame)
            drop_texels(swatches, swatch);
    }
}

void swatches_follow_change(Swatches *swatches, const Change *change) {
    if (change_sets(change, MAP_KEY(palette))) {
        swatches_drop_older(swatches, G_MAXUINT);
        g_clear_pointer(&swatches->shades, g_free);
    }
    for (guint i = 0; i < change->entries->len; i++) {
        const ChangeEntry *entry = change_entry(change, i);
        if (entry->table == TABLE_TEXTURES)
            drop_texels(swatches, g_hash_table_lookup(swatches->textures, entry->id));
    }
}
