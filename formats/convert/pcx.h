/* ZSoft PCX files, for which GdkPixbuf has no loader. */
#pragma once

#include "formats/convert/bytes.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

bool pcx_has_header(ByteView file);

/* Either may be zero or less in a damaged file. */
void pcx_read_size(ByteView file, int *width, int *height);

/* No colours if it is a true-colour image. */
Palette pcx_read_palette(ByteView file);

/* The caller has checked the header and the size. */
GdkPixbuf *pcx_decode(ByteView file, GError **error);
