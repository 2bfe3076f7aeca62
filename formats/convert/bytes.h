/* Reads the headers of binary files. Whatever lies past the end reads as zero, so no offset that a
 * file gives can lead outside it. */
#pragma once

#include "formats/texture/palette.h"

#include <string.h>

typedef struct ByteView {
    const uint8_t *data;
    gsize size;
} ByteView;

static inline ByteView bytes_borrow(GBytes *bytes) {
    return (ByteView){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

/* Cut short if it would pass the end. */
static inline ByteView bytes_slice(ByteView bytes, gsize offset, gsize size) {
    if (offset >= bytes.size)
        return (ByteView){0};
    return (ByteView){bytes.data + offset, MIN(size, bytes.size - offset)};
}

static inline int bytes_at(ByteView bytes, gsize offset) {
    return offset < bytes.size ? bytes.data[offset] : 0;
}

/* A number of `length` bytes, low byte first. */
static inline uint32_t bytes_little(ByteView bytes, gsize offset, int length) {
    uint32_t value = 0;
    while (length-- > 0)
        value = value << 8 | bytes_at(bytes, offset + length);
    return value;
}

/* The same, high byte first. */
static inline uint32_t bytes_big(ByteView bytes, gsize offset, int length) {
    return GUINT32_SWAP_LE_BE(bytes_little(bytes, offset, length)) >> (32 - 8 * length);
}

static inline bool bytes_match(ByteView bytes, gsize offset, const char *text) {
    ByteView part = bytes_slice(bytes, offset, strlen(text));
    return part.size > 0 && part.size == strlen(text) && memcmp(part.data, text, part.size) == 0;
}

/* Stretches a channel of 4 to 8 bits over 0 to 255. */
static inline int bits_widen(int value, int bits) {
    return value << (8 - bits) | value >> (2 * bits - 8);
}

/* The first 256 colours of a table. `read` is bytes_big for red first, bytes_little for blue. */
Palette bytes_read_colours(ByteView table, gsize stride, uint32_t (*read)(ByteView, gsize, int));

/* The contents of the first chunk of that name; `data` is NULL if there is none. */
ByteView bytes_find_riff_chunk(ByteView file, const char *name);
ByteView bytes_find_png_chunk(ByteView file, const char *name);

typedef struct JpegSegment {
    int marker;
    ByteView whole; /* from the marker on; a scan's includes its coded pixels */
} JpegSegment;

/* Reads the first segment at or after `offset`, and moves that past it. Returns false if there is
 * none. */
bool bytes_next_jpeg_segment(ByteView file, gsize *offset, JpegSegment *segment);
