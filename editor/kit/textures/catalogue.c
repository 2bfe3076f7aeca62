#include "editor/kit/textures/catalogue.h"

#include "editor/kit/textures/paint/painters.h"
#include "formats/convert/quantise.h"
#include "formats/convert/remap.h"
#include "formats/map/texture.h"

#include <string.h>

static const Recipe catalogue[] = {
    {"ashlar", paint_ashlar, 128, 128, 0.5, 0xcdbb9a, 0x978970, NULL},
    {"bars", paint_bars, 64, 64, 0.5, 0x33373c, 0xb98f45, NULL},
    {"blossom", paint_blossom, 128, 128, 0.375, 0x3a6030, 0xdc6c88, NULL},
    {"books", paint_books, 128, 128, 0.375, 0x6e452a, 0xd8b060, NULL},
    {"brick", paint_brick, 128, 128, 0.5, 0xa2583e, 0xb4a690, NULL},
    {"carpet", paint_carpet, 128, 128, 0.5, 0x8c2c28, 0x263450, NULL},
    {"chequer", paint_chequer, 128, 128, 0.75, 0xe6dfd0, 0x2f3836, NULL},
    {"coffers", paint_coffers, 128, 128, 0.5, 0xe8e0ce, 0xcaa452, NULL},
    {"cornice", paint_cornice, 128, 32, 0.25, 0xece5d4, 0xcaa452, NULL},
    {"damask-green", paint_damask, 128, 128, 0.375, 0x3f6654, 0x5b826a, NULL},
    {"damask-red", paint_damask, 128, 128, 0.375, 0x8a322e, 0xa84c3e, NULL},
    {"door", paint_door, 64, 128, 0.625, 0x7c4c2c, 0xd8b060, NULL},
    {"fire", paint_fire, 64, 64, 0.5, 0xffe49a, 0xe0661c, NULL},
    {"flagstones", paint_flagstones, 160, 160, 0.5, 0xa39c8c, 0x635e50, NULL},
    {"floorboards", paint_floorboards, 128, 128, 0.5, 0xb0824e, 0, NULL},
    {"frame", paint_frame, 128, 192, 0.5, 0xe0b858, 0x8a6224, NULL},
    {"gilt", paint_gilt, 64, 64, 0.5, 0xe0b858, 0x8a6224, NULL},
    {"glazing", paint_glazing, 64, 96, 0.5, 0xece5d4, 0, NULL},
    {"grass", paint_grass, 128, 128, 0.75, 0x456a2e, 0x7f9c48, NULL},
    {"lamp", paint_lamp, 32, 32, 0.5, 0xfff4d2, 0xffc870, NULL},
    {"landscape-dawn", paint_landscape, 160, 112, 0.4, 0x6888b0, 0xf8d090, NULL},
    {"landscape-noon", paint_landscape, 160, 112, 0.4, 0x4478bc, 0xe6ecec, NULL},
    {"lattice", paint_lattice, 64, 64, 0.375, 0xe4dcc8, 0, NULL},
    {"leaves", paint_leaves, 128, 128, 0.5, 0x3a6030, 0x7a9c48, NULL},
    {"linen-blue", paint_linen, 64, 64, 0.375, 0x4a6888, 0, NULL},
    {"linen-cream", paint_linen, 64, 64, 0.375, 0xe4dcc8, 0, NULL},
    {"linen-red", paint_linen, 64, 64, 0.375, 0x92302c, 0, NULL},
    {"marble", paint_marble, 128, 128, 0.5, 0xeae5da, 0x8f8c88, NULL},
    {"marble-red", paint_marble, 128, 128, 0.5, 0x8c4a3e, 0xdcb8a0, NULL},
    {"metal", paint_plates, 128, 128, 0.5, 0x6e767c, 0x7c4e30, NULL},
    {"pad", paint_pad, 128, 128, 0.5, 0x3cc8dc, 0x102c4c, NULL},
    {"panelling", paint_panelling, 128, 64, 0.5, 0x74482a, 0, NULL},
    {"parquet", paint_parquet, 128, 128, 0.5, 0xa87444, 0, NULL},
    {"plaster", paint_plaster, 128, 128, 0.5, 0xe6dcc6, 0, NULL},
    {"roof", paint_roof, 128, 128, 0.5, 0xa85c3e, 0, NULL},
    {"rubble", paint_rubble, 128, 128, 0.625, 0x938c7e, 0x5e584c, NULL},
    {"shimmer", paint_shimmer, 128, 128, 0.5, 0x3cc8dc, 0x143c78, NULL},
    {"shutter", paint_shutter, 32, 80, 0.5, 0x5a7c98, 0, NULL},
    {"sky", paint_sky, 2048, 512, 1, 0x4a7cc0, 0xeee2cc, NULL},
    {"stripes", paint_stripes, 128, 128, 0.375, 0xd4dad6, 0x9cb2c0, NULL},
    {"tiles", paint_tiles, 128, 128, 0.375, 0xeae6da, 0x3c5c94, NULL},
    {"timber", paint_timber, 128, 128, 0.375, 0x7c5030, 0, NULL},
    {"wainscot", paint_wainscot, 128, 64, 0.5, 0xe8e2d2, 0, NULL},
    {"water", paint_water, 128, 128, 0.75, 0x2c7488, 0xb8e4e4, NULL},
};

const Recipe *catalogue_list(int *count) {
    *count = G_N_ELEMENTS(catalogue);
    return catalogue;
}

const Recipe *catalogue_find(const char *name) {
    for (guint i = 0; i < G_N_ELEMENTS(catalogue); i++) {
        if (strcmp(catalogue[i].name, name) == 0) {
            return &catalogue[i];
        }
    }
    g_error("The catalogue has no texture \"%s\"", name);
}

Recipe catalogue_sign(const char *name, const char *text) {
    return (Recipe){name, paint_sign, 256, 96, 0.25, 0x22322e, 0xe0b858, text};
}

Surface catalogue_surface(const char *name) {
    const Recipe *recipe = catalogue_find(name);
    Surface surface = {.texture = (char *)recipe->name,
                       .scale = {recipe->units_a_texel, recipe->units_a_texel},
                       .sky = recipe->painter == paint_sky,
                       .bright = recipe->painter == paint_lamp || recipe->painter == paint_pad ||
                                 recipe->painter == paint_fire};
    if (surface.sky) {
        surface.offset.y = SKY_HORIZON * recipe->width - recipe->height / 2.0;
    }
    return surface;
}

Change *catalogue_embed(const Recipe *recipes, int count, const Palette *palette) {
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)image_free);
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(images, canvas_paint(&recipes[i]));
    }
    Palette chosen =
        palette ? *palette : quantise_images((const Image *const *)images->pdata, count, NULL);
    Change *change = change_new();
    change_set_palette(change, &chosen);
    for (int i = 0; i < count; i++) {
        g_autoptr(IndexedImage) indexed =
            remap_image(images->pdata[i], &chosen, DITHER_NONE, NULL, NULL);
        g_autoptr(Texture) texture = texture_new(recipes[i].name, indexed, &chosen, NULL);
        change_put(change, texture);
    }
    return change;
}
