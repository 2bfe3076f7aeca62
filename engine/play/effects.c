#include "engine/play/effects.h"

#include <math.h>

/* Blue, green and red. */
static const double water_tint[] = {1, 0.88, 0.66}, water_haze[] = {0.22, 0.08, 0};

/* Lengths are shares of the frame's height. */
static const double wave_height = 0.011, wave_length = 0.42, waves_a_second = 0.45;

void effect_grade(Frame *frame, double gamma, bool is_underwater) {
    if (gamma == 1 && !is_underwater)
        return;
    uint32_t tables[3][256];
    for (int channel = 0; channel < 3; channel++) {
        for (int level = 0; level < 256; level++) {
            double value = pow(level / 255.0, 1 / gamma);
            if (is_underwater)
                value = value * water_tint[channel] + (1 - value) * water_haze[channel];
            tables[channel][level] = (uint32_t)lround(255 * value) << 8 * channel;
        }
    }
    for (int y = 0; y < frame->height; y++) {
        uint32_t *row = frame->pixels + (gsize)y * (gsize)frame->stride;
        for (int x = 0; x < frame->width; x++)
            row[x] = tables[0][row[x] & 0xff] | tables[1][row[x] >> 8 & 0xff] |
                     tables[2][row[x] >> 16 & 0xff];
    }
}

/* From 0 to `span`. */
static int wave(const Frame *frame, int span, int along, double seconds) {
    double turns = along / (wave_length * frame->height) + seconds * waves_a_second;
    return (int)lround(span * (1 + sin(2 * G_PI * turns)) / 2);
}

void effect_ripple(const Frame *frame, Frame *rippled, double seconds) {
    /* The picture is enlarged by the waves' span, so that they never reach past its edge. */
    int span = MIN((int)(2 * wave_height * frame->height), frame->width - 1);
    g_autofree int *offsets = g_new(int, frame->width);
    for (int x = 0; x < frame->width; x++)
        offsets[x] = wave(frame, span, x, seconds) * frame->stride +
                     x * (frame->width - span) / frame->width;
    for (int y = 0; y < frame->height; y++) {
        const uint32_t *from = frame->pixels + wave(frame, span, y, seconds) +
                               y * (frame->height - span) / frame->height * frame->stride;
        uint32_t *row = rippled->pixels + y * rippled->stride;
        for (int x = 0; x < frame->width; x++)
            row[x] = from[offsets[x]];
    }
}
