/* Run by the build: paints the stock textures, and writes them as C for stock.c to include. */
#include "editor/kit/textures/catalogue.h"
#include "formats/base/file.h"

#include <stdio.h>

enum { PIECE_LENGTH = 4000 };

static const char *const names[] = {"ashlar",       "bars",       "brick",       "chequer",
                                    "damask-green", "flagstones", "floorboards", "grass",
                                    "plaster",      "shimmer",    "sky"};

static void append_texture(GString *out, const Texture *texture) {
    Surface surface = catalogue_surface(texture->record.id);
    g_string_append_printf(out, "{\"%s\", %a, %d, (const char *const[]){\n", surface.texture,
                           surface.scale.x, surface.sky);
    for (gsize at = 0, length = strlen(texture->png); at < length; at += PIECE_LENGTH) {
        g_string_append_printf(out, "\"%.*s\",\n", PIECE_LENGTH, texture->png + at);
    }
    g_string_append(out, "NULL}},\n");
}

static Change *paint_stock(void) {
    Recipe recipes[G_N_ELEMENTS(names)];
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        recipes[i] = *catalogue_find(names[i]);
        if (catalogue_surface(names[i]).sky) {
            /* Smaller, and with the horizon in the middle, where a sky with no offset has it. */
            recipes[i].width = 1024;
            recipes[i].height = 480;
        }
    }
    return catalogue_embed(recipes, G_N_ELEMENTS(names), NULL);
}

int main(int count, char **arguments) {
    g_return_val_if_fail(count == 2, 2);
    g_autoptr(Change) change = paint_stock();
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append_printf(out, "static const Palette stock_palette = {.count = %d, .colours = {\n",
                           change->settings.palette->count);
    for (int i = 0; i < change->settings.palette->count; i++) {
        g_string_append_printf(out, "0x%06x,\n", change->settings.palette->colours[i]);
    }
    g_string_append(out, "}};\nstatic const StockTexture stock_textures[] = {\n");
    for (guint i = 0; i < change->entries->len; i++) {
        append_texture(out, (const Texture *)change_entry(change, i)->record);
    }
    g_string_append(out, "};\n");
    g_autoptr(GError) error = NULL;
    if (!file_replace(arguments[1], out->str, out->len, &error)) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    return 0;
}
