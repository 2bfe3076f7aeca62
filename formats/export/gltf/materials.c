#include "formats/export/gltf/materials.h"

#include "formats/texture/png_file.h"

/* What has been written for one texture. Indexes are -1 until then. */
typedef struct Entry {
    int texture;
    Vec2 texels;
    int materials[FINISH_COUNT];
} Entry;

struct Materials {
    GltfDocument *document;
    const Map *map;
    GHashTable *entries; /* by texture id; "" for none */
};

Materials *materials_new(GltfDocument *document, const Map *map) {
    Materials *materials = g_new(Materials, 1);
    *materials =
        (Materials){document, map, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return materials;
}

void materials_free(Materials *materials) {
    if (materials)
        g_hash_table_unref(materials->entries);
    g_free(materials);
}

/* The image is as the engine shows it, on the map's palette. */
static Entry embed_texture(const Materials *materials, const char *id) {
    Entry entry = {.texture = -1, .materials = {-1, -1, -1, -1}};
    const Texture *texture = map_texture(materials->map, id);
    const Palette *palette = map_palette(materials->map);
    g_autoptr(IndexedImage) image =
        texture && palette ? texture_decode(texture, palette, NULL) : NULL;
    if (!image)
        return entry;
    GltfDocument *document = materials->document;
    g_autoptr(GBytes) png = png_file_encode_indexed(image, palette);
    int view = gltf_add_view(document, g_bytes_get_data(png, NULL), g_bytes_get_size(png), "");
    g_string_append_printf(gltf_begin(document, GLTF_IMAGES, id),
                           "\"mimeType\":\"image/png\",\"bufferView\":%d}", view);
    g_string_append_printf(gltf_begin(document, GLTF_TEXTURES, id), "\"sampler\":0,\"source\":%d}",
                           gltf_last(document, GLTF_IMAGES));
    entry.texture = gltf_last(document, GLTF_TEXTURES);
    entry.texels = (Vec2){image->width, image->height};
    return entry;
}

static int write_material(GltfDocument *document, const char *id, int texture, Finish finish) {
    static const char *const suffixes[] = {"", " (veil)", " (sky)", " (mirror)"};
    g_autofree char *name = g_strconcat(*id ? id : "plain", suffixes[finish], NULL);
    GString *text = gltf_begin(document, GLTF_MATERIALS, name);
    if (finish == FINISH_VEIL)
        g_string_append(text, "\"alphaMode\":\"MASK\",");
    g_string_append(text, "\"pbrMetallicRoughness\":{");
    if (texture >= 0)
        g_string_append_printf(text, "\"baseColorTexture\":{\"index\":%d},", texture);
    else
        g_string_append(text, "\"baseColorFactor\":[0.8,0.8,0.8,1],");
    g_string_append(text,
                    finish == FINISH_MIRROR ? "\"roughnessFactor\":0}}" : "\"metallicFactor\":0}}");
    return gltf_last(document, GLTF_MATERIALS);
}

Material materials_find(Materials *materials, const char *texture, Finish finish) {
    const char *id = texture ? texture : "";
    Entry *entry = g_hash_table_lookup(materials->entries, id);
    if (!entry) {
        entry = g_new(Entry, 1);
        *entry = embed_texture(materials, id);
        g_hash_table_insert(materials->entries, g_strdup(id), entry);
    }
    if (entry->materials[finish] < 0)
        entry->materials[finish] = write_material(materials->document, id, entry->texture, finish);
    return (Material){entry->materials[finish], entry->texels};
}
