/* What every way of running the engine shares: the map in play, and the means to draw it. */
#pragma once

#include "engine/app/omissions.h"
#include "engine/app/options.h"
#include "engine/library/pointing.h"

typedef struct Stage {
    const Options *options;
    Game *game;
    Painter *painter;
    Omissions *omissions;
    Pointing *pointing;
    char *notice; /* for a window to take and show; or NULL */
} Stage;

/* Loads the map, if there is one, and places the camera. The options must outlive the stage. */
Stage *stage_new(const Options *options, GError **error);
void stage_free(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

static inline const Map *stage_map(const Stage *stage) {
    return space_map(game_space(stage->game));
}

/* The change must have been verified. */
void stage_apply(Stage *stage, const Change *change);

/* `place` is "SECTOR,X,Y,Z,YAW,PITCH,ROLL". The sector's id may itself hold commas. */
bool stage_place_camera(Stage *stage, const char *place, GError **error);

/* Draws one frame as the options say, with no overlay and no body. The rules of outputs.h apply:
 * `backup` gets the path of the copy, if one was made. */
bool stage_save_screenshot(Stage *stage, const char *path, char **backup, GError **error);

/* Fails if the file exists. */
bool frame_save_png(const Frame *frame, const char *path, GError **error);
