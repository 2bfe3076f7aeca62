#include "formats/convert/bytes.h"

Palette bytes_read_colours(ByteView table, gsize stride, uint32_t (*read)(ByteView, gsize, int)) {
    Palette palette = {.count = (int)MIN(table.size / stride, PALETTE_MOST_COLOURS)};
    for (int index = 0; index < palette.count; index++)
        palette.colours[index] = read(table, index * stride, 3);
    return palette;
}

ByteView bytes_find_riff_chunk(ByteView file, const char *name) {
    for (gsize offset = 12; offset < file.size;) {
        gsize size = bytes_little(file, offset + 4, 4);
        if (bytes_match(file, offset, name))
            return bytes_slice(file, offset + 8, size);
        offset += 8 + size + size % 2;
    }
    return (ByteView){0};
}

ByteView bytes_find_png_chunk(ByteView file, const char *name) {
    for (gsize offset = 8; offset < file.size;) {
        gsize size = bytes_big(file, offset, 4);
        if (bytes_match(file, offset + 4, name))
            return bytes_slice(file, offset + 8, size);
        offset += 12 + size;
    }
    return (ByteView){0};
}

/* After 0xff, a zero is coded data, 0xff is padding, and 0xd0 to 0xd7 are restarts within a scan.
 */
static gsize find_jpeg_marker(ByteView file, gsize offset) {
    for (; offset + 1 < file.size; offset++) {
        int next = file.data[offset + 1];
        if (file.data[offset] == 0xff && next != 0 && next != 0xff && (next & 0xf8) != 0xd0)
            return offset;
    }
    return file.size;
}

bool bytes_next_jpeg_segment(ByteView file, gsize *offset, JpegSegment *segment) {
    enum { START_OF_IMAGE = 0xd8, END_OF_IMAGE = 0xd9, START_OF_SCAN = 0xda };
    gsize start = find_jpeg_marker(file, *offset);
    int marker = bytes_at(file, start + 1);
    bool has_length = marker != START_OF_IMAGE && marker != END_OF_IMAGE && marker != 1;
    gsize end = start + 2 + (has_length ? bytes_big(file, start + 2, 2) : 0);
    *offset = marker == START_OF_SCAN ? find_jpeg_marker(file, end) : end;
    *segment = (JpegSegment){marker, bytes_slice(file, start, *offset - start)};
    return start < file.size;
}
