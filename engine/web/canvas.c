#include "engine/web/canvas.h"

typedef uint8_t FourPixels __attribute__((vector_size(16), aligned(4), may_alias));

static FourPixels convert_four(const uint32_t *pixels) {
    FourPixels opaque = {255};
    return __builtin_shufflevector(*(const FourPixels *)pixels, opaque, 2, 1, 0, 16, 6, 5, 4, 16,
                                   10, 9, 8, 16, 14, 13, 12, 16);
}

const Image *canvas_convert(const Frame *frame, Image **image) {
    if (!*image || (*image)->width != frame->width || (*image)->height != frame->height) {
        image_free(*image);
        /* A row's last store may run up to three pixels past it. */
        *image = image_new(frame->width, frame->height + 3);
        (*image)->height = frame->height;
    }
    const gsize width = (gsize)frame->width;
    for (gsize row = 0; row < (gsize)frame->height; row++) {
        const uint32_t *from = frame->pixels + row * (gsize)frame->stride;
        uint32_t *to = (*image)->pixels + row * width;
        for (gsize column = 0; column < width; column += 4)
            *(FourPixels *)(to + column) = convert_four(from + column);
    }
    return *image;
}
