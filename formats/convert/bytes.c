#include "formats/convert/bytes.h"

Palette bytes_read_colours(Bytes table, gsize stride, uint32_t (*read)(Bytes, gsize, int)) {
    Palette palette = {.count = (int)MIN(table.size / stride, PALETTE_MOST_COLOURS)};
    for (int index = 0; index < palette.count; index++) {
        palette.colours[index] = read(table, index * stride, 3);
    }
    return palette;
}

Bytes bytes_find_riff_chunk(Bytes file, const char *name) {
    for (gsize offset = 12; offset < file.size;) {
        gsize size = bytes_little(file, offset + 4, 4);
        if (bytes_match(file, offset, name)) {
            return bytes_slice(file, offset + 8, size);
        }
        offset += 8 + size + size % 2;
    }
    return (Bytes){0};
}

Bytes bytes_find_png_chunk(Bytes file, const char *name) {
    for (gsize offset = 8; offset < file.size;) {
        gsize size = bytes_big(file, offset, 4);
        if (bytes_match(file, offset + 4, name)) {
            return bytes_slice(file, offset + 8, size);
        }
        offset += 12 + size;
    }
    return (Bytes){0};
}
