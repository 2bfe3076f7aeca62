#include "formats/texture/palette.h"

bool colour_parse(const char *text, Colour *colour) {
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return false;
    *colour = (Colour)g_ascii_strtoull(text + 1, NULL, 16);
    return true;
}

Palette *palette_duplicate(const Palette *palette) {
    return g_memdup2(palette, sizeof *palette);
}

bool palette_has_same_colours(const Palette *a, const Palette *b) {
    return a && b && a->count == b->count &&
           memcmp(a->colours, b->colours, sizeof(Colour) * (size_t)a->count) == 0;
}

bool palette_equal(const Palette *a, const Palette *b) {
    if (!a || !b)
        return a == b;
    return palette_has_same_colours(a, b) && a->options.size == b->options.size &&
           a->options.pinned == b->options.pinned;
}

int palette_nearest(const Palette *palette, Colour colour) {
    int nearest = 0, least = G_MAXINT;
    for (int i = 0; i < palette->count; i++) {
        int red = colour_red(palette->colours[i]) - colour_red(colour);
        int green = colour_green(palette->colours[i]) - colour_green(colour);
        int blue = colour_blue(palette->colours[i]) - colour_blue(colour);
        int distance = red * red + green * green + blue * blue;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}
