/* Prints, as JSON, the figures for a map that the engine's own --bench does not give. */
#include "engine/library/painter.h"
#include "formats/3dm/read.h"
#include "formats/3dm/write.h"

enum { VIEWS = 8, EDITS = 31 };

static const Look full_screen = {1920, 1080, 106, TEXTURING_FAST, .light = true, .mipmaps = true};

static double milliseconds_since(gint64 microseconds) {
    return (double)(g_get_monotonic_time() - microseconds) / 1e3;
}

/* The start, pitched and rolled, as --camera takes it. */
static json_t *tilted_camera(const Game *game) {
    const Player *player = game_player(game);
    Vec3 eye = player_camera(player).at;
    return json_sprintf("%s,%f,%f,%f,0,20,30", player->cell->sector->record.id, eye.x, eye.y,
                        eye.z);
}

static double share_of_pixels_off_exact(Game *game, Painter *fast, Painter *exact) {
    Look exact_look = full_screen;
    exact_look.texturing = TEXTURING_EXACT;
    double differing = 0;
    for (int view = 0; view < VIEWS; view++) {
        const Frame *a = painter_draw(fast, game, &full_screen).frame;
        const Frame *b = painter_draw(exact, game, &exact_look).frame;
        for (int i = 0; i < a->height * a->stride; i++)
            differing += a->pixels[i] != b->pixels[i];
        game_turn(game, (CameraAngles){.yaw = 360.0 / VIEWS});
    }
    return differing / VIEWS / full_screen.width / full_screen.height;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static json_t *median(double times[EDITS]) {
    qsort(times, EDITS, sizeof *times, compare_doubles);
    return json_real(times[EDITS / 2]);
}

/* Moves the ceiling over the player up and down. */
static void time_edits(Game *game, Painter *painter, json_t *figures) {
    double applied[EDITS], shown[EDITS];
    for (int edit = 0; edit < EDITS; edit++) {
        const Record *old = &game_player(game)->cell->sector->record;
        g_autoptr(Sector) sector = record_copy(old, old->id);
        sector->shape.ceiling.items[0].z += edit % 2 ? -1 : 1;
        g_autoptr(Change) change = change_new();
        change_put(change, sector);
        gint64 start = g_get_monotonic_time();
        game_apply(game, change);
        applied[edit] = milliseconds_since(start);
        painter_draw(painter, game, &full_screen);
        shown[edit] = milliseconds_since(start);
    }
    json_object_set_new(figures, "change_ms", median(applied));
    json_object_set_new(figures, "change_and_frame_ms", median(shown));
}

int main(int count, char **arguments) {
    g_autoptr(GError) error = NULL;
    Map *map = count == 2 ? map_load(arguments[1], &error) : NULL;
    if (!map) {
        g_printerr("%s\n", error ? error->message : "Usage: enfilade-probe MAP");
        return 2;
    }
    g_autoptr(Game) game = game_new(map);
    if (!game_player(game)->cell) {
        g_printerr("%s has no sound sector\n", arguments[1]);
        return 2;
    }
    Painter *fast = painter_new(0, NULL), *exact = painter_new(0, NULL);
    json_auto_t *figures = json_pack("{s:o}", "tilted_camera", tilted_camera(game));
    json_object_set_new(figures, "off_exact",
                        json_real(share_of_pixels_off_exact(game, fast, exact)));
    time_edits(game, fast, figures);
    painter_free(fast);
    painter_free(exact);
    return json_dumpf(figures, stdout, 0) == 0 ? 0 : 2;
}
