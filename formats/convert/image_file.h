/* Image files as people have them: PNG, JPEG, BMP, TGA, PCX, GIF and WebP, told apart by content.
 * An image comes out upright, and an animation gives its first frame. Any thread may call these. */
#pragma once

#include "formats/texture/image.h"

/* An image that is to be made smaller may be this large. */
enum { IMAGE_MOST_SIDE_TO_REDUCE = 8192 };

/* The size that an image should come out at. All zeros keeps its own. */
typedef struct ImageFit {
    int largest_side;  /* a larger image is reduced to this, and keeps its shape */
    int width, height; /* or exactly this size */
} ImageFit;

/* An image past the limits is refused before it is decoded. */
Image *image_file_decode(const void *data, gsize size, ImageFit fit, GError **error);

/* Errors name the path. `file`, unless it is NULL, gets the file's bytes on success. */
Image *image_file_load(const char *path, ImageFit fit, GBytes **file, GError **error);
