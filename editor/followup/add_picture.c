#include "editor/followup/add_picture.h"

#include "editor/kit/textures/stock.h"
#include "formats/convert/quantise.h"
#include "formats/convert/remap.h"
#include "formats/map/texture.h"
#include "formats/texture/png_file.h"

static Palette lengthened(const Palette *palette, const Image *image, int most_new_colours) {
    int most = MIN(palette_size(palette), palette->count + most_new_colours);
    if (most <= palette->count)
        return *palette;
    return quantise_images(&image, 1, &(QuantiseOptions){most, palette});
}

void draft_add_picture(Draft *draft, const char *id, const Image *image, Dither dither,
                       int most_new_colours) {
    const Palette *own = map_palette(draft_map(draft));
    Palette palette = lengthened(own ? own : stock_palette(), image, most_new_colours);
    g_autoptr(IndexedImage) indexed = remap_image(image, &palette, dither, NULL, NULL);
    g_autoptr(GBytes) source = png_file_encode(image);
    g_autoptr(Texture) texture = texture_new(id, indexed, &palette, source);
    g_autoptr(Change) change = change_new();
    change_set_palette(change, &palette);
    change_put(change, texture);
    draft_apply(draft, change);
}

char *draft_share_picture(Draft *draft, const char *stem, const Image *image, Dither dither,
                          int most_new_colours) {
    gsize size = sizeof *image + sizeof *image->pixels * image->width * image->height;
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)image, size);
    char *id = g_strdup_printf("%s-%.12s", stem, sum);
    if (!map_texture(draft_map(draft), id))
        draft_add_picture(draft, id, image, dither, most_new_colours);
    return id;
}
