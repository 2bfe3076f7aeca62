#include "editor/kit/textures/stock.h"

typedef struct StockTexture {
    const char *name;
    double units_a_texel;
    bool sky;
    const char *const *png; /* base64, in pieces short enough for any compiler, and then NULL */
} StockTexture;

/* Written by main.c: stock_palette and stock_textures. */
#include "stock_data.inc"

Change *stock_change_new(void) {
    Change *change = change_new();
    change_set_palette(change, &stock_palette);
    for (guint i = 0; i < G_N_ELEMENTS(stock_textures); i++) {
        g_autoptr(Texture) texture = record_new(TABLE_TEXTURES, stock_textures[i].name);
        texture->png = g_strjoinv(NULL, (char **)stock_textures[i].png);
        change_put(change, texture);
    }
    return change;
}

Surface stock_surface_named(const char *texture) {
    for (guint i = 0; i < G_N_ELEMENTS(stock_textures); i++) {
        const StockTexture *stock = &stock_textures[i];
        if (g_str_equal(stock->name, texture)) {
            return (Surface){.texture = g_strdup(texture),
                             .scale = {stock->units_a_texel, stock->units_a_texel},
                             .sky = stock->sky};
        }
    }
    g_error("There is no stock texture \"%s\"", texture);
}

Surface stock_surface(FacePart part) {
    static const char *const names[] = {
        [FACE_WALL] = "brick", [FACE_FLOOR] = "floorboards", [FACE_CEILING] = "plaster"};
    return stock_surface_named(names[part]);
}
