#include "editor/plan/swatch.h"

#include "editor/plan/pyramid.h"
#include "formats/texture/png_file.h"

enum { MOST_SIDE = 256 };

struct Swatch {
    char *id;
    bool is_loaded;
    GPtrArray *pyramid; /* NULL if the texture is missing or cannot be read */
    Vec2 size;          /* the texture's own */
    Colour mean;
};

static void unload(Swatch *swatch) {
    g_clear_pointer(&swatch->pyramid, g_ptr_array_unref);
    swatch->is_loaded = false;
}

static void swatch_free(gpointer data) {
    Swatch *swatch = data;
    unload(swatch);
    g_free(swatch->id);
    g_free(swatch);
}

GHashTable *swatches_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, swatch_free);
}

void swatches_follow_change(GHashTable *swatches, const Change *change) {
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, swatches);
    for (gpointer id, swatch; g_hash_table_iter_next(&cursor, &id, &swatch);) {
        if (change->sets_palette || change_find(change, TABLE_TEXTURES, id)) {
            unload(swatch);
        }
    }
}

Swatch *swatch_find(GHashTable *swatches, const char *texture_id) {
    Swatch *swatch = texture_id ? g_hash_table_lookup(swatches, texture_id) : NULL;
    if (texture_id && !swatch) {
        swatch = g_new0(Swatch, 1);
        swatch->id = g_strdup(texture_id);
        g_hash_table_insert(swatches, swatch->id, swatch);
    }
    return swatch;
}

static int power_of_two_side(int side) {
    return MIN(1 << g_bit_storage((gulong)side - 1), MOST_SIDE);
}

static const Colour *texels_of(cairo_surface_t *level) {
    return (const void *)cairo_image_surface_get_data(level);
}

static bool load(Swatch *swatch, const Map *map) {
    if (!swatch || swatch->is_loaded) {
        return swatch && swatch->pyramid;
    }
    swatch->is_loaded = true;
    const Texture *texture = map_texture(map, swatch->id);
    g_autoptr(IndexedImage) indexed =
        texture ? texture_decode(texture, map_palette(map), NULL) : NULL;
    if (!indexed) {
        return false;
    }
    g_autoptr(Image) image = image_from_indexed(indexed, map_palette(map));
    swatch->size = (Vec2){image->width, image->height};
    swatch->pyramid =
        pyramid_new(image, power_of_two_side(image->width), power_of_two_side(image->height));
    swatch->mean = *texels_of(pyramid_level(swatch->pyramid, INFINITY));
    return true;
}

bool swatch_mean(Swatch *swatch, const Map *map, Colour *mean) {
    if (!load(swatch, map)) {
        return false;
    }
    *mean = swatch->mean;
    return true;
}

bool swatch_tiling(Swatch *swatch, const Map *map, TexelMapping mapping, double zoom,
                   Tiling *tiling) {
    if (!load(swatch, map)) {
        return false;
    }
    double density = cairo_image_surface_get_width(swatch->pyramid->pdata[0]) / swatch->size.x;
    cairo_surface_t *level =
        pyramid_level(swatch->pyramid, density * vec3_length(mapping.across) / zoom);
    int width = cairo_image_surface_get_width(level);
    int height = cairo_image_surface_get_height(level);
    Vec2 share = {width / swatch->size.x, height / swatch->size.y};
    *tiling = (Tiling){texels_of(level),
                       width,
                       height,
                       vec2_scale(vec3_to_plan(mapping.across), share.x),
                       vec2_scale(vec3_to_plan(mapping.down), share.y),
                       {mapping.offset.x * share.x, mapping.offset.y * share.y}};
    return true;
}
