#include "formats/convert/dither.h"

#include "formats/convert/histogram.h"

#include <math.h>

enum {
    CHANNELS = 3,
    WARM_UP_ROWS = 32,
    OVERSHOOT = 96, /* past the ends of a channel; bounds the error where no mix can reach */
    MIX_SIZE = 16,
};

/* The error that is carried on to other texels, in red, green and blue. */
typedef struct DitherError {
    float channel[CHANNELS];
} DitherError;

static inline int colour_channel(Colour colour, int channel) {
    return (int)(colour >> (16 - 8 * channel) & 0xff);
}

/* Picks an index for `colour` plus `error`, and leaves in `error` what the index fails to make up.
 */
static int pick_with_debt(Matcher *matcher, Colour colour, DitherError *error) {
    Colour target = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        float wanted = (float)colour_channel(colour, channel) + error->channel[channel];
        error->channel[channel] = CLAMP(wanted, -OVERSHOOT, 255 + OVERSHOOT);
        target = target << 8 | (Colour)CLAMP(wanted + 0.5f, 0, 255);
    }
    int index = matcher_find(matcher, target).index;
    for (int channel = 0; channel < CHANNELS; channel++)
        error->channel[channel] -= (float)colour_channel(matcher->palette->colours[index], channel);
    return index;
}

static bool needs_mixing(Matcher *matcher, uint32_t pixel) {
    return !pixel_is_clear(pixel) && matcher_find(matcher, pixel_colour(pixel)).distance > 0;
}

static inline void pass_debt(DitherError *to, const DitherError *error, float sixteenths) {
    for (int channel = 0; channel < CHANNELS; channel++)
        to->channel[channel] += error->channel[channel] * sixteenths / 16;
}

/* Floyd and Steinberg's weights, once round a row that is taken as a ring. */
static void diffuse_row(const uint32_t *pixels, int width, int start, int step, Matcher *matcher,
                        DitherError *errors, DitherError *below, uint8_t *indices) {
    for (int done = 0, x = start; done < width; done++) {
        int ahead = (x + step + width) % width, behind = (x - step + width) % width;
        if (needs_mixing(matcher, pixels[x])) {
            DitherError error = errors[x];
            indices[x] = (uint8_t)pick_with_debt(matcher, pixel_colour(pixels[x]), &error);
            pass_debt(done < width - 1 ? &errors[ahead] : &below[ahead], &error, 7);
            pass_debt(&below[behind], &error, 3);
            pass_debt(&below[x], &error, 5);
            pass_debt(&below[ahead], &error, 1);
        }
        x = ahead;
    }
}

/* The first row inherits the errors of a trial run over the last rows, and each row starts in
 * another column, so no edge differs from the middle. */
void dither_by_diffusion(const Image *image, Matcher *matcher, IndexedImage *result,
                         GCancellable *cancellable) {
    int width = image->width, height = image->height;
    g_autofree DitherError *rows = g_new0(DitherError, 2 * width);
    for (int row = 0; row < WARM_UP_ROWS + height && !g_cancellable_is_cancelled(cancellable);
         row++) {
        int y = (row + WARM_UP_ROWS * (height - 1)) % height;
        int start = (int)((uint64_t)((uint32_t)row * 0x9e3779b1u) * width >> 32);
        DitherError *errors = rows + row % 2 * width, *below = rows + (row + 1) % 2 * width;
        memset(below, 0, width * sizeof(DitherError));
        diffuse_row(image->pixels + y * width, width, start, row % 2 ? -1 : 1, matcher, errors,
                    below, result->indices + y * width);
    }
}

static int greatest_common_divisor(int a, int b) {
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

/* Turns of the lattice along a side: a whole number, so that it tiles, and with no factor of the
 * side, so that every row and column meets every rank. */
static int lattice_turns(int side, double turns_a_texel) {
    int turns = (int)lround(side * turns_a_texel);
    while (greatest_common_divisor(side, turns) != 1)
        turns++;
    return turns;
}

typedef struct Pattern {
    int width, height;
    int turns_across, turns_down;
} Pattern;

/* Bayer's pattern where it divides the image, and an even lattice at other sizes. */
static int pattern_rank(Pattern pattern, int x, int y) {
    static const uint8_t BAYER[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    int width = pattern.width, height = pattern.height;
    if (width % 4 == 0 && height % 4 == 0)
        return BAYER[y % 4][x % 4];
    int across = pattern.turns_across * x % width, down = pattern.turns_down * y % height;
    return (across * height + down * width) * MIX_SIZE / (width * height) % MIX_SIZE;
}

static int luma(Colour colour) {
    return 3 * colour_red(colour) + 6 * colour_green(colour) + colour_blue(colour);
}

/* Indices whose colours average to `colour`, from dark to light. */
static void plan_mix(Matcher *matcher, Colour colour, uint8_t *mix) {
    const Colour *colours = matcher->palette->colours;
    DitherError error = {0};
    for (int count = 0; count < MIX_SIZE; count++) {
        int index = pick_with_debt(matcher, colour, &error);
        int place = count;
        for (; place > 0 && luma(colours[mix[place - 1]]) > luma(colours[index]); place--)
            mix[place] = mix[place - 1];
        mix[place] = (uint8_t)index;
    }
}

void dither_by_pattern(const Image *image, Matcher *matcher, IndexedImage *result,
                       GCancellable *cancellable) {
    /* Powers of the plastic number, which spread points over a plane most evenly. */
    Pattern pattern = {image->width, image->height, lattice_turns(image->width, 0.7548776662),
                       lattice_turns(image->height, 0.5698402910)};
    for (int y = 0; y < image->height && !g_cancellable_is_cancelled(cancellable); y++) {
        for (int x = 0; x < image->width; x++) {
            uint32_t pixel = image->pixels[y * image->width + x];
            if (needs_mixing(matcher, pixel)) {
                uint8_t mix[MIX_SIZE];
                plan_mix(matcher, pixel_colour(pixel), mix);
                result->indices[y * image->width + x] = mix[pattern_rank(pattern, x, y)];
            }
        }
    }
}
