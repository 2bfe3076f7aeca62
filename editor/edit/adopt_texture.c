#include "editor/edit/adopt_texture.h"

#include "formats/texture/png_file.h"

static const char *original_of(const Texture *texture) {
    return texture->source ? texture->source : texture->png;
}

static bool is_same_picture(const Texture *a, const Texture *b) {
    return g_str_equal(a->png, b->png) || g_str_equal(original_of(a), original_of(b));
}

static void add_colours(Palette *palette, const IndexedImage *image, const Palette *source) {
    bool is_used[PALETTE_MOST_COLOURS] = {false};
    for (int i = 0; i < image->width * image->height; i++) {
        is_used[image->indices[i]] |= !image->clear || !image->clear[i];
    }
    for (int i = 0; i < source->count && palette->count < PALETTE_MOST_COLOURS; i++) {
        Colour colour = source->colours[i];
        if (is_used[i] && palette->colours[palette_nearest(palette, colour)] != colour) {
            palette->colours[palette->count++] = colour;
        }
    }
}

/* Puts it on the palette, which it may lengthen. A picture that cannot be read comes as it is. */
static Texture *convert(const Texture *texture, const char *id, const Palette *source,
                        Palette *palette) {
    Texture *copy = record_copy(texture, id);
    g_autoptr(IndexedImage) image =
        palette_equal(source, palette) ? NULL : texture_decode(texture, source, NULL);
    if (image) {
        add_colours(palette, image, source);
        g_autoptr(Image) colours = image_from_indexed(image, source);
        g_autoptr(IndexedImage) matched = image_to_indexed(colours, palette);
        g_autoptr(Texture) converted = texture_new(id, matched, palette, NULL);
        record_set_text(&copy->png, converted->png);
        record_set_text(&copy->source, original_of(texture));
    }
    return copy;
}

char *edit_adopt_texture(Draft *draft, const Texture *texture, const Palette *palette) {
    const Map *map = draft_map(draft);
    char *id = g_strdup(texture->record.id);
    for (int number = 2; map_texture(map, id); number++) {
        if (is_same_picture(map_texture(map, id), texture)) {
            return id;
        }
        g_free(id);
        id = g_strdup_printf("%s-%d", texture->record.id, number);
    }
    Palette grown = map_palette(map) ? *map_palette(map) : *palette;
    g_autoptr(Texture) adopted = convert(texture, id, palette, &grown);
    g_autoptr(Change) change = change_new();
    change_set_palette(change, &grown);
    change_put(change, adopted);
    draft_apply(draft, change);
    return id;
}
