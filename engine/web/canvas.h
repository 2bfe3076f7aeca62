/* Frames as a browser's canvas takes them. */
#pragma once

#include "engine/render/frame.h"
#include "formats/texture/image.h"

/* Fills `image`, which is replaced if it is NULL or of another size, with rows of red, green, blue
 * and alpha bytes. Returns it. */
const Image *canvas_convert(const Frame *frame, Image **image);
