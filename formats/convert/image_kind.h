/* The kinds of image file, and what their headers tell that GdkPixbuf does not. */
#pragma once

#include "formats/convert/bytes.h"
#include "formats/texture/palette.h"

typedef enum {
    IMAGE_PNG,
    IMAGE_JPEG,
    IMAGE_GIF,
    IMAGE_WEBP,
    IMAGE_BMP,
    IMAGE_PCX,
    IMAGE_TGA,
    IMAGE_UNKNOWN,
} ImageKind;

#define IMAGE_KINDS_TEXT "PNG, JPEG, BMP, TGA, PCX, GIF or WebP"

enum { IMAGE_HEADER_BYTES = 128 };

/* Tells by content, from the first IMAGE_HEADER_BYTES. */
ImageKind image_kind_of(ByteView file);

/* Whether the name ends as an image's does, in either case. */
bool image_kind_in_name(const char *path);

/* In lower case, as GdkPixbuf names its loaders; also a good ending for a file. */
const char *image_kind_name(ImageKind kind);

/* The Exif orientation of a PNG, JPEG or WebP file, from 1 to 8; 0 if it has none. */
int image_kind_read_orientation(ImageKind kind, ByteView file);

/* The colour table of an indexed image, in its order; no colours if there is none. */
Palette image_kind_read_palette(ImageKind kind, ByteView file);
