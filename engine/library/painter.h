/* Draws a game as its player sees it. */
#pragma once

#include "engine/motion/game.h"
#include "engine/render/renderer.h"

typedef struct Painter Painter;

enum { CLASSIC_WIDTH = 320, CLASSIC_HEIGHT = 200, CLASSIC_FOCAL_LENGTH = 200 };
enum { LOOK_LEAST_FOV = 1, LOOK_MOST_FOV = 179 };
enum { LOOK_USUAL_WIDTH = 1280, LOOK_USUAL_HEIGHT = 720, LOOK_USUAL_FOV = 90 };

typedef struct Look {
    int width, height;
    double fov_degrees;
    Texturing texturing;
    bool light, mipmaps, classic, edges;
    /* For a picture that is one of many: smooth between ticks, with the player's body, and with
     * rough shadows where fine ones would hold it up. */
    bool is_live;
} Look;

typedef struct Painting {
    Frame *frame; /* the painter's, until it next draws */
    RenderStatistics statistics;
} Painting;

/* As renderer_new(). */
Painter *painter_new(int threads, const Kernels *kernels);
void painter_free(Painter *painter);

Painting painter_draw(Painter *painter, Game *game, const Look *look);

/* Replaces the frame, which may be NULL, unless it has this size already. */
void frame_resize(Frame **frame, int width, int height);
