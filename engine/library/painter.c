#include "engine/library/painter.h"

#include "engine/library/avatar.h"

struct Painter {
    Renderer *renderer;
    Avatar *avatar;
    Frame *frame;
};

Painter *painter_new(int threads, const Kernels *kernels) {
    Painter *painter = g_new(Painter, 1);
    *painter = (Painter){renderer_new(threads, kernels), avatar_new(), frame_new(1, 1)};
    return painter;
}

void painter_free(Painter *painter) {
    renderer_free(painter->renderer);
    avatar_free(painter->avatar);
    frame_free(painter->frame);
    g_free(painter);
}

void frame_resize(Frame **frame, int width, int height) {
    if (*frame && (*frame)->width == width && (*frame)->height == height)
        return;
    g_clear_pointer(frame, frame_free);
    *frame = frame_new(width, height);
}

Painting painter_draw(Painter *painter, Game *game, const Look *look) {
    frame_resize(&painter->frame, look->width, look->height);
    Moment moment = game_moment(game, look->is_live);
    View view = {.camera = player_camera(&moment.player),
                 .focal_length = focal_length_from_fov(look->width, look->fov_degrees),
                 .seconds = moment.seconds,
                 .texturing = look->texturing,
                 .light = look->light,
                 .mipmaps = look->mipmaps,
                 .classic = look->classic,
                 .edges = look->edges,
                 .hurries = look->is_live};
    if (look->is_live && moment.player.cell)
        avatar_pose(painter->avatar, game, &moment.player, &view);
    return (Painting){painter->frame,
                      renderer_draw(painter->renderer, moment.world, &view, painter->frame)};
}
