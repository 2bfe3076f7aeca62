#include "formats/convert/image_kind.h"
#include "formats/convert/palette_file.h"
#include "formats/convert/palette_text.h"
#include "formats/tests/fuzz/support/target.h"

bool fuzz_read(const uint8_t *data, gsize size) {
    /* Images have their own target. */
    if (image_kind_of((ByteView){data, size}) != IMAGE_UNKNOWN)
        return false;
    g_autoptr(GError) error = NULL;
    g_autofree Palette *palette = palette_file_parse(data, size, "input", &error);
    if (!fuzz_check_outcome(palette, error))
        return false;
    g_assert_true(palette->count >= 1 && palette->count <= PALETTE_MOST_COLOURS);
    g_autoptr(GString) text = palette_text_format(palette);
    g_autofree Palette *again = palette_file_parse(text->str, text->len, "written", NULL);
    g_assert_true(palette_equal(palette, again));
    return true;
}
