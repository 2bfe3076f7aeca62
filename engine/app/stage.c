#include "engine/app/stage.h"

#include "formats/3dm/read.h"
#include "formats/base/error.h"
#include "formats/base/file.h"
#include "formats/base/outputs.h"
#include "formats/texture/png_file.h"

#include <string.h>

Stage *stage_new(const Options *options, GError **error) {
    Map *map = options->map ? map_load(options->map, error) : map_new();
    if (!map)
        return NULL;
    Game *game = game_new(map);
    game_set_flying(game, options->fly);
    g_autoptr(Stage) stage = g_new(Stage, 1);
    *stage = (Stage){options,
                     game,
                     painter_new(options->threads, options->kernels),
                     omissions_new(game_space(game)),
                     pointing_new(),
                     NULL};
    if (options->camera && !stage_place_camera(stage, options->camera, error)) {
        g_prefix_error(error, "--camera: ");
        return NULL;
    }
    return g_steal_pointer(&stage);
}

void stage_free(Stage *stage) {
    if (!stage)
        return;
    g_free(stage->notice);
    pointing_free(stage->pointing);
    omissions_free(stage->omissions);
    painter_free(stage->painter);
    game_free(stage->game);
    g_free(stage);
}

void stage_apply(Stage *stage, const Change *change) {
    game_apply(stage->game, change);
    omissions_follow_change(stage->omissions);
}

bool stage_place_camera(Stage *stage, const char *place, GError **error) {
    g_autofree char *sector = g_strdup(place);
    double numbers[6];
    for (int i = G_N_ELEMENTS(numbers) - 1; i >= 0; i--) {
        char *comma = strrchr(sector, ',');
        if (!comma)
            return error_set(error, ENFILADE_ERROR_INVALID,
                             "\"%.200s\" is not SECTOR,X,Y,Z,YAW,PITCH,ROLL", place);
        *comma = '\0';
        char *text = g_strstrip(comma + 1), *end;
        numbers[i] = g_ascii_strtod(text, &end);
        if (end == text || *end != '\0' || !(fabs(numbers[i]) <= LIMIT_NUMBER))
            return error_set(error, ENFILADE_ERROR_INVALID,
                             "\"%.200s\" is not a number within %g of zero; the form is "
                             "SECTOR,X,Y,Z,YAW,PITCH,ROLL",
                             text, LIMIT_NUMBER);
    }
    return game_place(stage->game, sector, (Vec3){numbers[0], numbers[1], numbers[2]},
                      (CameraAngles){numbers[3], numbers[4], numbers[5]}, error);
}

static GBytes *encode_frame(const Frame *frame) {
    return png_file_encode_rgb(frame->pixels, frame->width, frame->height, frame->stride);
}

bool frame_save_png(const Frame *frame, const char *path, GError **error) {
    g_autoptr(GBytes) png = encode_frame(frame);
    return file_replace_if_unchanged(path, NULL, png, error);
}

bool stage_save_screenshot(Stage *stage, const char *path, char **backup, GError **error) {
    g_autoptr(GBytes) png =
        encode_frame(painter_draw(stage->painter, stage->game, &stage->options->look).frame);
    /* The inputs are looked up each time, since saving a map makes it another file. */
    g_autoptr(Outputs) outputs = outputs_new("screenshot");
    outputs_add_input(outputs, stage->options->map);
    outputs_add_input(outputs, stage->options->link ? "/dev/stdin" : NULL);
    if (!outputs_write(outputs, path, png, error))
        return false;
    const GPtrArray *backups = outputs_backups(outputs);
    *backup = backups->len > 0 ? g_filename_display_name(backups->pdata[0]) : NULL;
    return true;
}
