#include "formats/texture/png_file.h"

#include "formats/base/error.h"

#include <png.h>

typedef struct Decoding {
    const uint8_t *at, *end;
    Image *image;
    GError **error;
} Decoding;

static void on_decoding_error(png_structp png, const char *cause) {
    const Decoding *decoding = png_get_error_ptr(png);
    error_set(decoding->error, ENFILADE_ERROR_INVALID, "the PNG is damaged: %s", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED const char *text) {
}

static void read_bytes(png_structp png, png_bytep out, size_t count) {
    Decoding *decoding = png_get_io_ptr(png);
    if (count > (size_t)(decoding->end - decoding->at))
        png_error(png, "it is cut short");
    memcpy(out, decoding->at, count);
    decoding->at += count;
}

/* libpng's simplified reader would apply gamma, and so move colours off the palette. */
static bool read_pixels(png_structp png, png_infop info, Decoding *decoding) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, decoding, read_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_set_bgr(png);
    Image *image = decoding->image;
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--)
        for (int row = 0; row < image->height; row++)
            png_read_row(png, (png_bytep)(image->pixels + (gsize)row * (gsize)image->width), NULL);
    return true;
}

Image *png_file_decode(const void *data, gsize size, GError **error) {
    G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN); /* BGRA bytes are 0xAARRGGBB */
    int width = 0, height = 0;
    if (!png_file_read_size(data, size, &width, &height)) {
        error_set(error, ENFILADE_ERROR_INVALID, "this is not a PNG file");
        return NULL;
    }
    if (width > LIMIT_TEXTURE_SIDE || height > LIMIT_TEXTURE_SIDE) {
        error_set(error, ENFILADE_ERROR_LIMIT, "%d×%d is past the limit of %d texels a side", width,
                  height, LIMIT_TEXTURE_SIDE);
        return NULL;
    }
    Decoding decoding = {data, (const uint8_t *)data + size, image_new(width, height), error};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoding, on_decoding_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!read_pixels(png, info, &decoding))
        g_clear_pointer(&decoding.image, image_free);
    png_destroy_read_struct(&png, &info, NULL);
    return decoding.image;
}

static GBytes *encode(png_image *header, const void *pixels, const uint32_t *colour_map) {
    header->version = PNG_IMAGE_VERSION;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(*header);
    void *data = g_malloc(size);
    if (!png_image_write_to_memory(header, data, &size, 0, pixels, 0, colour_map))
        g_error("libpng could not write to memory: %s", header->message);
    return g_bytes_new_take(g_realloc(data, size), size);
}

GBytes *png_file_encode(const Image *image) {
    png_image header = {.width = (png_uint_32)image->width,
                        .height = (png_uint_32)image->height,
                        .format = PNG_FORMAT_BGRA};
    return encode(&header, image->pixels, NULL);
}

/* The entry that clear texels can have, or -1 if every one is in use. */
static int find_spare_entry(const IndexedImage *image, const Palette *palette) {
    if (palette->count < PALETTE_MOST_COLOURS)
        return palette->count;
    bool used[PALETTE_MOST_COLOURS] = {0};
    for (int i = 0; i < image->width * image->height; i++)
        used[image->indices[i]] |= !image->clear[i];
    int spare = PALETTE_MOST_COLOURS - 1;
    while (spare >= 0 && used[spare])
        spare--;
    return spare;
}

GBytes *png_file_encode_indexed(const IndexedImage *image, const Palette *palette) {
    png_image header = {.width = (png_uint_32)image->width,
                        .height = (png_uint_32)image->height,
                        .format = PNG_FORMAT_BGRA};
    int spare = image->clear ? find_spare_entry(image, palette) : -1;
    if (image->clear && spare < 0) {
        g_autoptr(Image) expanded = image_from_indexed(image, palette);
        return png_file_encode(expanded);
    }
    uint32_t colour_map[PALETTE_MOST_COLOURS] = {0};
    for (int i = 0; i < palette->count; i++)
        colour_map[i] = palette->colours[i] | (i == spare ? 0 : 0xff000000U);
    header.format = PNG_FORMAT_BGRA_COLORMAP;
    header.colormap_entries = (png_uint_32)MAX(palette->count, spare + 1);
    int count = image->width * image->height;
    g_autofree uint8_t *indices = g_memdup2(image->indices, (gsize)count);
    for (int i = 0; image->clear && i < count; i++)
        indices[i] = image->clear[i] ? (uint8_t)spare : indices[i];
    return encode(&header, indices, colour_map);
}

GBytes *png_file_encode_rgb(const uint32_t *pixels, int width, int height, int stride) {
    g_autofree uint8_t *samples = g_malloc_n((gsize)width * (gsize)height, 3);
    uint8_t *sample = samples;
    for (int row = 0; row < height; row++, pixels += stride) {
        for (int column = 0; column < width; column++) {
            *sample++ = (uint8_t)colour_red(pixels[column]);
            *sample++ = (uint8_t)colour_green(pixels[column]);
            *sample++ = (uint8_t)colour_blue(pixels[column]);
        }
    }
    png_image header = {.width = (png_uint_32)width,
                        .height = (png_uint_32)height,
                        .format = PNG_FORMAT_RGB,
                        .flags = PNG_IMAGE_FLAG_FAST};
    return encode(&header, samples, NULL);
}
