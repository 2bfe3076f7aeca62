/* Runs the right decoder on an image file. */
#pragma once

#include "formats/convert/image_kind.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Holds the size in a header to a limit. */
typedef struct SizeGuard {
    int most_side;
    int width, height; /* set once the header is read */
} SizeGuard;

static inline bool size_guard_refuses(const SizeGuard *guard) {
    return guard->width > guard->most_side || guard->height > guard->most_side;
}

/* The pixels as stored, before any Exif orientation. Returns NULL, with no pixel decoded, if the
 * guard refuses. Decoders may fail without setting `error`. */
GdkPixbuf *decode_pixbuf(ImageKind kind, ByteView file, SizeGuard *guard, GError **error);
