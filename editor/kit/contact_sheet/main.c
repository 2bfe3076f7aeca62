/* draw-pieces FOLDER [ID...]: writes a large picture of each piece there, for looking them over. */
#include "editor/kit/thumbnail/studio.h"
#include "formats/base/file.h"
#include "formats/texture/png_file.h"

#include <stdio.h>

enum { SIDE = 240 };

static bool write_picture(const Piece *piece, const char *folder, int number, GError **error) {
    g_autoptr(Image) image = studio_draw_piece(piece, SIDE, SIDE);
    g_autoptr(GBytes) png = png_file_encode_rgb(image->pixels, SIDE, SIDE, SIDE);
    g_autofree char *path = g_strdup_printf("%s/%03d-%s.png", folder, number, piece->id);
    return file_replace(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error);
}

int main(int count, char **arguments) {
    if (count < 2) {
        fputs("Usage: draw-pieces FOLDER [ID...]\n", stderr);
        return 2;
    }
    g_autoptr(GPtrArray) pieces = piece_list();
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *piece = pieces->pdata[i];
        g_autoptr(GError) error = NULL;
        if ((count == 2 || g_strv_contains((const char *const *)arguments + 2, piece->id)) &&
            !write_picture(piece, arguments[1], (int)i, &error)) {
            fprintf(stderr, "draw-pieces: %s\n", error->message);
            return 1;
        }
    }
    return 0;
}
