#include "formats/import/doom/textures.h"

#include "formats/convert/convert.h"
#include "formats/import/doom/picture.h"
#include "formats/import/doom/placeholder.h"
#include "formats/map/limits.h"
#include "formats/map/texture.h"
#include "formats/texture/png_file.h"

/* Where things are in an entry of TEXTURE1 or TEXTURE2, and in each of its patches. */
enum { ENTRY_WIDTH = 12, ENTRY_HEIGHT = 14, ENTRY_PATCH_COUNT = 20, ENTRY_BYTES = 22 };
enum { PATCH_NUMBER = 4, PATCH_BYTES = 10 };

/* A wall texture that is made of patches. */
typedef struct TextureDefinition {
    const Lump *lump, *patch_names;
    const uint8_t *entry;
    guint wad;
} TextureDefinition;

typedef struct TextureSource {
    DoomTexture texture;
    const TextureDefinition *definition; /* or else */
    const Lump *lump;
    bool is_flat, is_used;
} TextureSource;

struct DoomTextures {
    const GPtrArray *wads;
    Palette palette;
    GHashTable *definitions; /* by name */
    GHashTable *by_name[2];  /* walls' TextureSources, and flats' */
    GHashTable *by_id;
    GPtrArray *sources;
    gint64 texels_left;   /* to decode and draw: a small file can ask for any number */
    bool has_decoded_png; /* no other picture can have colours that the palette lacks */
};

/* Looks from the WAD at `first` on. */
static const Lump *find_lump(const DoomTextures *textures, guint first, LumpGroup group,
                             const char *name) {
    const Lump *lump = NULL;
    for (guint i = first; !lump && i < textures->wads->len; i++)
        lump = wad_find(textures->wads->pdata[i], group, name);
    return lump;
}

static bool read_palette(DoomTextures *textures, GError **error) {
    const Lump *lump = find_lump(textures, 0, LUMPS_GENERAL, "PLAYPAL");
    textures->palette = placeholder_palette();
    if (lump && !lump_holds(lump, 0, 3 * (guint64)PALETTE_MOST_COLOURS))
        return lump_fail(lump, error, "it is cut short: %zu bytes are no palette", lump->size);
    for (int i = 0; lump && i < PALETTE_MOST_COLOURS; i++) {
        const uint8_t *channels = lump->data + 3 * i;
        textures->palette.colours[i] = colour_from_channels(channels[0], channels[1], channels[2]);
    }
    return true;
}

static bool read_definitions(DoomTextures *textures, guint wad, const char *lump_name,
                             GError **error) {
    const Lump *lump = wad_find(textures->wads->pdata[wad], LUMPS_GENERAL, lump_name);
    if (!lump)
        return true;
    if (!lump_holds(lump, 0, 4) || !lump_holds(lump, 4, 4 * (guint64)wad_read_long(lump->data)))
        return lump_fail(lump, error, "its list of textures is damaged or cut short");
    const Lump *patch_names = find_lump(textures, wad, LUMPS_GENERAL, "PNAMES");
    for (guint32 i = 0; i < wad_read_long(lump->data); i++) {
        guint64 offset = wad_read_long(lump->data + 4 + 4 * (gsize)i);
        if (!lump_holds(lump, offset, ENTRY_BYTES))
            return lump_fail(lump, error, "texture %u lies past its end; it is damaged", i);
        TextureDefinition definition = {lump, patch_names, lump->data + offset, wad};
        WadName name = wad_read_name(definition.entry);
        if (!g_hash_table_contains(textures->definitions, name.text))
            g_hash_table_insert(textures->definitions, g_strdup(name.text),
                                g_memdup2(&definition, sizeof definition));
    }
    return true;
}

static void source_free(void *data) {
    g_free(((TextureSource *)data)->texture.id);
    g_free(data);
}

DoomTextures *doom_textures_new(const GPtrArray *wads, GError **error) {
    g_autoptr(DoomTextures) textures = g_new(DoomTextures, 1);
    *textures = (DoomTextures){.wads = wads,
                               .definitions =
                                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                               .by_id = g_hash_table_new(g_str_hash, g_str_equal),
                               .sources = g_ptr_array_new_with_free_func(source_free),
                               .texels_left = LIMIT_TEXELS};
    for (gsize i = 0; i < G_N_ELEMENTS(textures->by_name); i++)
        textures->by_name[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < wads->len; i++)
        if (!read_definitions(textures, i, "TEXTURE1", error) ||
            !read_definitions(textures, i, "TEXTURE2", error))
            return NULL;
    return read_palette(textures, error) ? g_steal_pointer(&textures) : NULL;
}

void doom_textures_free(DoomTextures *textures) {
    if (!textures)
        return;
    g_hash_table_unref(textures->definitions);
    for (gsize i = 0; i < G_N_ELEMENTS(textures->by_name); i++)
        g_hash_table_unref(textures->by_name[i]);
    g_hash_table_unref(textures->by_id);
    g_ptr_array_unref(textures->sources);
    g_free(textures);
}

static bool find_wall(const DoomTextures *textures, const char *name, TextureSource *source) {
    const TextureDefinition *definition = g_hash_table_lookup(textures->definitions, name);
    for (guint i = 0; !source->lump && i < (definition ? definition->wad + 1 : textures->wads->len);
         i++)
        source->lump = wad_find(textures->wads->pdata[i], LUMPS_TEXTURES, name);
    source->definition = source->lump ? NULL : definition;
    return source->lump || source->definition;
}

/* ZDoom lets flats go on walls and textures on floors. Where a name is both, each keeps its own. */
static TextureSource look_up(const DoomTextures *textures, const char *name, bool is_flat) {
    TextureSource source = {0};
    bool has_wall = find_wall(textures, name, &source);
    const Lump *flat = find_lump(textures, 0, LUMPS_FLATS, name);
    if (flat && (is_flat || !has_wall))
        source = (TextureSource){.lump = flat, .is_flat = true};
    DoomTexture *texture = &source.texture;
    texture->id = g_strconcat(name, has_wall && source.is_flat ? " flat" : NULL, NULL);
    texture->is_missing = !source.lump && !source.definition;
    if (source.definition) {
        texture->width = wad_read_signed(source.definition->entry + ENTRY_WIDTH);
        texture->height = wad_read_signed(source.definition->entry + ENTRY_HEIGHT);
    } else if (source.lump) {
        picture_size(source.lump, source.is_flat, &texture->width, &texture->height);
    }
    /* Damage is reported if the texture turns out to be used. */
    if (texture->width <= 0 || texture->height <= 0)
        texture->width = texture->height = PLACEHOLDER_SIDE;
    return source;
}

const DoomTexture *doom_textures_find(DoomTextures *textures, const char *name, bool is_flat) {
    TextureSource *source = g_hash_table_lookup(textures->by_name[is_flat], name);
    if (source)
        return &source->texture;
    TextureSource found = look_up(textures, name, is_flat);
    source = g_hash_table_lookup(textures->by_id, found.texture.id);
    if (source) {
        g_free(found.texture.id);
    } else {
        source = g_memdup2(&found, sizeof found);
        g_ptr_array_add(textures->sources, source);
        g_hash_table_insert(textures->by_id, source->texture.id, source);
    }
    g_hash_table_insert(textures->by_name[is_flat], g_strdup(name), source);
    return &source->texture;
}

static bool spend(DoomTextures *textures, const Lump *lump, const Image *image, GError **error) {
    textures->texels_left -= (gint64)image->width * image->height;
    return textures->texels_left >= 0 ||
           lump_fail(lump, error, "with it the textures pass the limit of %d texels", LIMIT_TEXELS);
}

static Image *decode(DoomTextures *textures, const Lump *lump, bool is_flat, GError **error) {
    textures->has_decoded_png |= picture_is_png(lump);
    g_autoptr(Image) image = picture_decode(lump, is_flat, &textures->palette, error);
    return image && spend(textures, lump, image, error) ? g_steal_pointer(&image) : NULL;
}

static Image *make_placeholder(const DoomTextures *textures, const TextureSource *source) {
    g_autoptr(IndexedImage) image = placeholder_texture(source->texture.id, &textures->palette);
    return image_from_indexed(image, &textures->palette);
}

static bool draw_patch(DoomTextures *textures, const TextureSource *source, const uint8_t *use,
                       Image *image, ImportSummary *summary, GError **error) {
    const Lump *names = source->definition->patch_names;
    int number = wad_read_unsigned(use + PATCH_NUMBER);
    guint64 offset = 4 + (guint64)number * WAD_NAME_BYTES;
    if (names && !lump_holds(names, offset, WAD_NAME_BYTES))
        return lump_fail(names, error, "it is too short to name patch %d, which %s in %s uses",
                         number, source->texture.id, source->definition->lump->name.text);
    WadName name = names ? wad_read_name(names->data + offset) : (WadName){"PNAMES"};
    const Lump *lump = find_lump(textures, 0, LUMPS_GENERAL, name.text);
    lump = lump ? lump : find_lump(textures, 0, LUMPS_TEXTURES, name.text);
    if (!names || !lump) {
        import_summary_add(summary, NOTE_MENDED, "missing patches, given placeholders", "%s",
                           name.text);
    }
    g_autoptr(Image) patch =
        names && lump ? decode(textures, lump, false, error) : make_placeholder(textures, source);
    if (patch)
        picture_draw(image, patch, wad_read_signed(use), wad_read_signed(use + 2));
    return patch != NULL;
}

static Image *compose(DoomTextures *textures, const TextureSource *source, ImportSummary *summary,
                      GError **error) {
    const TextureDefinition *definition = source->definition;
    const DoomTexture *texture = &source->texture;
    int count = wad_read_unsigned(definition->entry + ENTRY_PATCH_COUNT);
    if (MAX(texture->width, texture->height) > LIMIT_TEXTURE_SIDE ||
        !lump_holds(definition->lump,
                    (guint64)(definition->entry - definition->lump->data) + ENTRY_BYTES,
                    (guint64)count * PATCH_BYTES)) {
        lump_fail(definition->lump, error, "%s is damaged, or more than %d texels a side",
                  texture->id, LIMIT_TEXTURE_SIDE);
        return NULL;
    }
    g_autoptr(Image) image = image_new(texture->width, texture->height);
    for (int i = 0; i < count; i++)
        if (!draw_patch(textures, source, definition->entry + ENTRY_BYTES + i * PATCH_BYTES, image,
                        summary, error))
            return NULL;
    return spend(textures, definition->lump, image, error) ? g_steal_pointer(&image) : NULL;
}

static Image *make_image(DoomTextures *textures, const TextureSource *source,
                         ImportSummary *summary, GError **error) {
    if (source->definition)
        return compose(textures, source, summary, error);
    if (source->lump)
        return decode(textures, source->lump, source->is_flat, error);
    import_summary_add(summary, NOTE_MENDED,
                       "missing textures, given placeholders; --resources can supply them", "%s",
                       source->texture.id);
    return make_placeholder(textures, source);
}

static void mark_used(Surface *surface, void *data) {
    const DoomTextures *textures = data;
    if (surface->texture)
        ((TextureSource *)g_hash_table_lookup(textures->by_id, surface->texture))->is_used = true;
}

/* A picture with colours that the palette lacks is kept as the source. */
static Texture *make_texture(const DoomTextures *textures, const char *id, const Image *image) {
    bool fits = !textures->has_decoded_png || image_fits_palette(image, &textures->palette);
    g_autoptr(IndexedImage) indexed =
        fits ? image_to_indexed(image, &textures->palette)
             : remap_image(image, &textures->palette, DITHER_NONE, NULL, NULL);
    g_autoptr(GBytes) source = fits ? NULL : png_file_encode(image);
    return texture_new(id, indexed, &textures->palette, source);
}

static bool rebuild_palette(Map *map, const Progress *progress, GError **error) {
    Progress unreported = {.cancellable = progress ? progress->cancellable : NULL};
    g_autoptr(Change) change =
        convert_files_into_map(map, (const char *[]){NULL}, NULL, &unreported, NULL, error);
    if (change)
        change_free(map_apply(map, change));
    return change;
}

bool doom_textures_embed(DoomTextures *textures, Map *map, ImportSummary *summary,
                         const Progress *progress, double from, GError **error) {
    for (Table table = TABLE_SECTORS; table <= TABLE_OBJECTS; table++) {
        MapCursor cursor = map_cursor(map, table);
        for (const void *record; (record = map_cursor_next(&cursor));)
            record_visit_surfaces(record, mark_used, textures);
    }
    map_set_palette(map, &textures->palette);
    bool lacks_colours = false;
    for (guint i = 0; i < textures->sources->len; i++) {
        const TextureSource *source = textures->sources->pdata[i];
        if (!progress_step(progress, from, 1, i, textures->sources->len, error))
            return false;
        if (!source->is_used)
            continue;
        g_autoptr(Image) image = make_image(textures, source, summary, error);
        if (!image)
            return false;
        g_autoptr(Texture) texture = make_texture(textures, source->texture.id, image);
        lacks_colours |= texture->source != NULL;
        map_put(map, texture);
    }
    bool has_palette = find_lump(textures, 0, LUMPS_GENERAL, "PLAYPAL");
    return has_palette || !lacks_colours || rebuild_palette(map, progress, error);
}
