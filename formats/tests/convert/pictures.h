/* Small images and image files for the converter's tests. */
#pragma once

#include "formats/base/file.h"
#include "formats/tests/support/fixtures.h"
#include "formats/texture/png_file.h"

#define OPAQUE 0xff000000u
#define PATHS(...) ((const char *const[]){__VA_ARGS__, NULL})

static inline Image *picture_flat(int width, int height, uint32_t pixel) {
    Image *image = image_new(width, height);
    for (int index = 0; index < width * height; index++)
        image->pixels[index] = pixel;
    return image;
}

/* Random colours, with only the bits of `mask`. */
static inline Image *picture_noise(int width, int height, Colour mask, guint32 seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Image *image = image_new(width, height);
    for (int index = 0; index < width * height; index++)
        image->pixels[index] = OPAQUE | (g_rand_int(random) & mask);
    return image;
}

static inline const char *write_bytes(Scratch *scratch, const char *name, const void *data,
                                      gsize size) {
    const char *path = scratch_path(scratch, name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents_full(path, data, (gssize)size, 0, 0600, NULL));
    return path;
}

/* Writes an RGB PNG, frees the image, and returns the path. */
static inline const char *write_picture(Scratch *scratch, const char *name, Image *image) {
    g_autoptr(GBytes) png =
        png_file_encode_rgb(image->pixels, image->width, image->height, image->width);
    image_free(image);
    return write_bytes(scratch, name, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
}

static inline void assert_same_picture(const Image *a, const Image *b) {
    g_assert_cmpint(a->width, ==, b->width);
    g_assert_cmpmem(a->pixels, 4 * a->width * a->height, b->pixels, 4 * b->width * b->height);
}

static inline void assert_mentions(const char *text, const char *part) {
    if (!strstr(text, part))
        g_error("expected \"%s\" in \"%s\"", part, text);
}
