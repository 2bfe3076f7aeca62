/* Draws the maps that are named with this processor's fastest kernels and with the scalar ones, and
 * fails if a pixel differs. It stands on the page's GLib, so that it needs only a C library. */
#include "engine/render/kernels.h"
#include "engine/view/game_view.h"
#include "engine/web/host.h"
#include "formats/3dm/read.h"

#include <locale.h>
#include <stdio.h>

enum { VIEWS = 24 };

double host_milliseconds(void) {
    return 0;
}

void host_fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

static Map *load(const char *path) {
    FILE *file = fopen(path, "rb");
    g_autofree char *text = NULL;
    ssize_t size = file ? getdelim(&text, &(size_t){0}, '\0', file) : -1;
    if (size < 0)
        host_fail("a map cannot be read");
    fclose(file);
    g_autoptr(GError) error = NULL;
    Map *map = map_parse(text, (gsize)size, path, &error);
    if (!map)
        host_fail(error->message);
    return map;
}

static int count_differences(Game *game, GameView *vector, GameView *scalar) {
    int count = 0;
    for (int view = 0; view < VIEWS; view++) {
        DrawOptions draw_options = {
            322, 181, 100, TEXTURING_FAST, .light = view % 3 > 0, .mipmaps = true};
        const Frame *a = game_view_draw(vector, game, &draw_options).frame;
        const Frame *b = game_view_draw(scalar, game, &draw_options).frame;
        for (int i = 0; i < a->height * a->stride; i++)
            count += a->pixels[i] != b->pixels[i];
        game_turn(game, (CameraAngles){47, view % 2 ? -31 : 33, 11});
        game_fly(game, (Vec3){96, 0, 0});
    }
    return count;
}

int main(int count, char **arguments) {
    setlocale(LC_CTYPE, "C.UTF-8");
    GameView *vector = game_view_new(1, NULL),
             *scalar = game_view_new(1, kernels_find("scalar", NULL));
    int total = 0;
    for (int i = 1; i < count; i++) {
        g_autoptr(Game) game = game_new(load(arguments[i]));
        int differing = count_differences(game, vector, scalar);
        printf("%s: in %d views, %d pixels differ between %s and scalar\n", arguments[i], VIEWS,
               differing, kernels_at(0)->name);
        total += differing;
    }
    game_view_free(vector);
    game_view_free(scalar);
    return total > 0;
}
