/* Where the pixels lie in the kinds of file that are not made of chunks: BMP, TGA and PCX. */
#pragma once

#include "formats/convert/image_kind.h"

/* Offsets in the file. `end` is past the file's own end if it is cut short. */
typedef struct PixelData {
    gsize start, end;
} PixelData;

enum { BMP_PLAIN = 0, BMP_MASKED = 3, BMP_MASKED_WITH_ALPHA = 6 };

PixelData pixel_data_find(ImageKind kind, ByteView file);

/* Where the masks and the colour table end. The pixels may start later. */
gsize bmp_measure_headers(ByteView file);
