/* Decodes with ImageMagick. It has a file to itself because it too has a type called Image. */
#pragma once

#include "formats/convert/image_kind.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Upright, and with alpha. Only the reader of that kind sees the file, whose size the caller has
 * checked. Any thread may call it. */
GdkPixbuf *magick_decode(ImageKind kind, ByteView file, GError **error);
