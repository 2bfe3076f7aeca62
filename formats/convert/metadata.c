#include "formats/convert/metadata.h"

#include "formats/convert/pixel_data.h"

#include <zlib.h>

static void put(GByteArray *out, ByteView part) {
    g_byte_array_append(out, part.data, part.size);
}

static void put_text(GByteArray *out, const char *text, gsize size) {
    put(out, (ByteView){(const uint8_t *)text, size});
}

/* These two change only what has been written. */
static void set_little(GByteArray *out, gsize offset, uint32_t value) {
    for (gsize index = offset; index < MIN(offset + 4, out->len); index++, value >>= 8)
        out->data[index] = (uint8_t)value;
}

static void set_zeros(GByteArray *out, gsize start, gsize end) {
    for (gsize index = start; index < MIN(end, out->len); index++)
        out->data[index] = 0;
}

static bool is_among(ByteView file, gsize offset, const char *names) {
    ByteView name = bytes_slice(file, offset, 4);
    for (; name.size == 4 && *names; names += 4)
        if (memcmp(name.data, names, 4) == 0)
            return true;
    return false;
}

/* Exif of 26 bytes: a header, and a directory whose one entry is the orientation. */
static void put_exif(GByteArray *out, int orientation) {
    const uint8_t exif[26] = {'M', 'M',  0, 42, 0, 0, 0, 8, 0, 1,
                              1,   0x12, 0, 3,  0, 0, 0, 1, 0, (uint8_t)orientation};
    put(out, (ByteView){exif, sizeof exif});
}

static void put_png_exif(GByteArray *out, int orientation) {
    gsize named = out->len + 4;
    put_text(out, "\0\0\0\32eXIf", 8);
    put_exif(out, orientation);
    uint32_t sum = GUINT32_TO_BE(crc32(0, out->data + named, out->len - named));
    put(out, (ByteView){(const uint8_t *)&sum, sizeof sum});
}

static void strip_png(GByteArray *out, ByteView file, int orientation) {
    /* The picture, its frames, and a few numbers on how to show it. */
    static const char KEPT[] = "IHDRPLTEtRNSIDATIENDacTLfcTLfdATsRGBgAMAcHRMcICPsBITbKGDpHYs";
    put(out, bytes_slice(file, 0, 8));
    for (gsize offset = 8, size; offset < file.size; offset += size) {
        size = 12 + (gsize)bytes_big(file, offset, 4);
        if (is_among(file, offset + 4, KEPT))
            put(out, bytes_slice(file, offset, size));
        if (offset == 8 && orientation > 1)
            put_png_exif(out, orientation);
        if (bytes_match(file, offset + 4, "IEND"))
            break;
    }
}

/* JFIF's and Adobe's segments say how the colours are coded, so their fixed parts stay. */
static void put_jpeg_application(GByteArray *out, JpegSegment segment) {
    enum { JFIF = 0xe0, ADOBE = 0xee, FIXED_BYTES = 12 };
    ByteView fixed = bytes_slice(segment.whole, 4, FIXED_BYTES);
    if (fixed.size < FIXED_BYTES)
        return;
    if (segment.marker == JFIF && bytes_match(fixed, 0, "JFIF")) {
        put_text(out, "\xff\xe0\0\x10", 4);
        put(out, fixed);
        put_text(out, "\0\0", 2); /* the size of the thumbnail */
    } else if (segment.marker == ADOBE && bytes_match(fixed, 0, "Adobe")) {
        put_text(out, "\xff\xee\0\x0e", 4);
        put(out, fixed);
    }
}

static void strip_jpeg(GByteArray *out, ByteView file, int orientation) {
    enum { END_OF_IMAGE = 0xd9, FIRST_APPLICATION = 0xe0, EXIF = 0xe1, BARE_EXIF_BYTES = 36 };
    gsize offset = 0;
    JpegSegment segment = {0};
    while (segment.marker != END_OF_IMAGE && bytes_next_jpeg_segment(file, &offset, &segment)) {
        /* Exif of this size has room for the orientation alone, in whatever byte order. */
        bool is_bare_exif = segment.marker == EXIF && segment.whole.size == BARE_EXIF_BYTES &&
                            bytes_match(segment.whole, 4, "Exif") && orientation > 0;
        if (segment.marker < FIRST_APPLICATION) {
            put(out, segment.whole);
        } else if (is_bare_exif) {
            put(out, segment.whole);
            orientation = 0;
        } else if (segment.marker == EXIF && orientation > 1) {
            put_text(out, "\xff\xe1\0\42Exif\0\0", 10);
            put_exif(out, orientation);
            orientation = 0;
        } else {
            put_jpeg_application(out, segment);
        }
    }
}

static gsize count_gif_table_bytes(int flags) {
    return flags & 0x80 ? 3 * (2U << (flags & 7)) : 0;
}

static void strip_gif(GByteArray *out, ByteView file) {
    enum { EXTENSION = 0x21, PICTURE = 0x2c, CONTROL = 0xf9 };
    gsize offset = 13 + count_gif_table_bytes(bytes_at(file, 10));
    put(out, bytes_slice(file, 0, offset));
    while (offset < file.size && file.data[offset] != ';') {
        gsize start = offset;
        bool is_picture = file.data[offset] == PICTURE;
        if (!is_picture && file.data[offset] != EXTENSION) {
            offset++;
            continue;
        }
        offset += is_picture ? 11 + count_gif_table_bytes(bytes_at(file, offset + 9)) : 2;
        while (bytes_at(file, offset) > 0)
            offset += 1 + bytes_at(file, offset);
        offset++;
        bool is_loop_count = bytes_match(file, start + 1, "\xff\x0bNETSCAPE2.0\x03");
        if (is_picture || bytes_at(file, start + 1) == CONTROL || is_loop_count)
            put(out, bytes_slice(file, start, offset - start));
    }
    put(out, bytes_slice(file, offset, 1));
}

/* A frame holds chunks of its own, after a header. */
static void put_webp_chunks(GByteArray *out, ByteView chunks, bool is_frame) {
    enum { FRAME_HEADER_BYTES = 16 };
    for (gsize offset = 0, size; offset < chunks.size; offset += 8 + size + size % 2) {
        size = bytes_little(chunks, offset + 4, 4);
        ByteView chunk = bytes_slice(chunks, offset, 8 + size + size % 2);
        if (!is_frame && bytes_match(chunk, 0, "ANMF")) {
            gsize start = out->len;
            put(out, bytes_slice(chunk, 0, 8 + FRAME_HEADER_BYTES));
            put_webp_chunks(out, bytes_slice(chunk, 8 + FRAME_HEADER_BYTES, size), true);
            set_little(out, start + 4, out->len - start - 8);
        } else if (is_among(chunk, 0, "VP8XVP8 VP8LALPHANIM")) {
            put(out, chunk);
        }
    }
}

static void strip_webp(GByteArray *out, ByteView file, int orientation) {
    enum { AT_FLAGS = 20, HAS_XMP = 4, HAS_EXIF = 8, HAS_PROFILE = 0x20 };
    file = bytes_slice(file, 0, 8 + (gsize)bytes_little(file, 4, 4));
    put(out, bytes_slice(file, 0, 12));
    put_webp_chunks(out, bytes_slice(file, 12, file.size), false);
    if (orientation > 1) {
        put_text(out, "EXIF\32\0\0\0", 8);
        put_exif(out, orientation);
    }
    if (bytes_match(file, 12, "VP8X") && out->len > AT_FLAGS) {
        out->data[AT_FLAGS] &= ~(HAS_XMP | HAS_EXIF | HAS_PROFILE);
        out->data[AT_FLAGS] |= orientation > 1 ? HAS_EXIF : 0;
    }
    set_little(out, 4, out->len - 8);
}

static ByteView slice_pixels(ByteView file, PixelData pixels) {
    return bytes_slice(file, pixels.start, pixels.end - pixels.start);
}

/* A profile may lie before the pixels or after them. A gap before them is blanked, not closed. */
static void strip_bmp(GByteArray *out, ByteView file) {
    enum { WITH_PROFILE = 124, AT_SPACE = 70, AT_PROFILE = 126, SRGB = 0x73524742 };
    PixelData pixels = pixel_data_find(IMAGE_BMP, file);
    put(out, bytes_slice(file, 0, pixels.end));
    set_zeros(out, bmp_measure_headers(file), pixels.start);
    if (bytes_little(file, 14, 4) == WITH_PROFILE && is_among(file, AT_SPACE, "DEBMKNIL")) {
        set_little(out, AT_SPACE, SRGB);
        set_zeros(out, AT_PROFILE, AT_PROFILE + 8);
    }
    /* Some programs pad the pixels with a few zeros, and count those in their size. */
    ByteView rest = bytes_slice(file, pixels.end, file.size);
    if (rest.size <= 4 && bytes_little(rest, 0, 4) == 0)
        put(out, rest);
    if (out->len < file.size) {
        set_little(out, 2, out->len);
        if (bytes_little(file, 14, 4) >= 40)
            set_little(out, 34, pixels.end - pixels.start);
    }
}

/* Text is in the id after the header, and in the areas that the footer points to. */
static void strip_tga(GByteArray *out, ByteView file) {
    enum { HEADER_BYTES = 18 };
    static const char FOOTER[] = "\0\0\0\0\0\0\0\0TRUEVISION-XFILE.";
    PixelData pixels = pixel_data_find(IMAGE_TGA, file);
    pixels.start = HEADER_BYTES + bytes_at(file, 0);
    put(out, bytes_slice(file, 0, HEADER_BYTES));
    set_zeros(out, 0, 1);
    put(out, slice_pixels(file, pixels));
    if (file.size >= pixels.end + sizeof FOOTER &&
        bytes_match(file, file.size - sizeof FOOTER + 8, FOOTER + 8))
        put_text(out, FOOTER, sizeof FOOTER);
}

static void strip_pcx(GByteArray *out, ByteView file) {
    enum { AT_FILLER = 74, PALETTE_BYTES = 769, PALETTE_MARK = 12 };
    PixelData pixels = pixel_data_find(IMAGE_PCX, file);
    bool has_palette = bytes_at(file, 3) * bytes_at(file, 65) == 8 &&
                       file.size >= pixels.start + PALETTE_BYTES &&
                       bytes_at(file, file.size - PALETTE_BYTES) == PALETTE_MARK;
    gsize palette_start = file.size - (has_palette ? PALETTE_BYTES : 0);
    put(out, bytes_slice(file, 0, MIN(pixels.end, palette_start)));
    set_zeros(out, AT_FILLER, pixels.start);
    put(out, bytes_slice(file, palette_start, PALETTE_BYTES));
}

GBytes *metadata_strip(GBytes *file) {
    ByteView bytes = bytes_borrow(file);
    ImageKind kind = image_kind_of(bytes);
    int orientation = image_kind_read_orientation(kind, bytes);
    GByteArray *out = g_byte_array_sized_new(bytes.size);
    switch (kind) {
    case IMAGE_PNG:
        strip_png(out, bytes, orientation);
        break;
    case IMAGE_JPEG:
        strip_jpeg(out, bytes, orientation);
        break;
    case IMAGE_WEBP:
        strip_webp(out, bytes, orientation);
        break;
    case IMAGE_GIF:
        strip_gif(out, bytes);
        break;
    case IMAGE_BMP:
        strip_bmp(out, bytes);
        break;
    case IMAGE_TGA:
        strip_tga(out, bytes);
        break;
    case IMAGE_PCX:
        strip_pcx(out, bytes);
        break;
    case IMAGE_UNKNOWN:
        put(out, bytes);
        break;
    }
    return g_byte_array_free_to_bytes(out);
}
