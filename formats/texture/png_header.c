#include "formats/texture/png_file.h"

static int read_side(const uint8_t *bytes) {
    return bytes[0] >= 0x80 ? G_MAXINT : bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

bool png_file_read_size(const uint8_t *data, gsize size, int *width, int *height) {
    if (size < PNG_FILE_HEADER_BYTES || memcmp(data, "\x89PNG\r\n\x1a\n", 8) != 0 ||
        memcmp(data + 12, "IHDR", 4) != 0)
        return false;
    *width = read_side(data + 16);
    *height = read_side(data + 20);
    return *width > 0 && *height > 0;
}
