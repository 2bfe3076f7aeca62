/* What we read of image files ourselves: the kind, the colour table, the orientation, and PCX. */
#include "formats/convert/decode.h"
#include "formats/tests/fuzz/support/target.h"

/* A larger image takes no other path, and much longer. */
enum { MOST_SIDE = 256 };

bool fuzz_read(const uint8_t *data, gsize size) {
    ByteView file = {data, size};
    ImageKind kind = image_kind_of(file);
    if (kind == IMAGE_UNKNOWN)
        return false;
    int orientation = image_kind_read_orientation(kind, file);
    g_assert_true(orientation >= 0 && orientation <= 8);
    int colours = image_kind_read_palette(kind, file).count;
    g_assert_true(colours >= 0 && colours <= PALETTE_MOST_COLOURS);
    if (kind != IMAGE_PCX)
        return true;
    SizeGuard guard = {.most_side = MOST_SIDE};
    g_autoptr(GdkPixbuf) pixbuf = decode_pixbuf(kind, file, &guard, NULL);
    g_assert_true(!pixbuf || (gdk_pixbuf_get_width(pixbuf) == guard.width &&
                              gdk_pixbuf_get_height(pixbuf) == guard.height));
    return pixbuf != NULL;
}
