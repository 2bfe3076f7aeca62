#include "formats/convert/remap.h"

#include "formats/convert/dither.h"
#include "formats/convert/histogram.h"

/* No two sRGB colours are more than 1 apart in Oklab. */
enum { DISTANCE_STEPS = 10000 };

static MatchScore score_from_tally(const int *tally, int count, double sum) {
    if (count == 0)
        return (MatchScore){0};
    int step = 0;
    for (int within = tally[0]; within < count - count / 100; within += tally[step])
        step++;
    return (MatchScore){100 * sum / count, 100.0 * step / DISTANCE_STEPS};
}

static MatchScore match_texels(const Image *image, Matcher *matcher, IndexedImage *result,
                               GCancellable *cancellable) {
    g_autofree int *tally = g_new0(int, DISTANCE_STEPS + 1);
    int count = 0;
    double sum = 0;
    for (int y = 0; y < image->height && !g_cancellable_is_cancelled(cancellable); y++) {
        for (int place = y * image->width; place < (y + 1) * image->width; place++) {
            if (pixel_is_clear(image->pixels[place])) {
                if (!result->clear)
                    result->clear = g_new0(uint8_t, image->width * image->height);
                result->clear[place] = 1;
                continue;
            }
            PaletteMatch match = matcher_find(matcher, pixel_colour(image->pixels[place]));
            result->indices[place] = match.index;
            tally[MIN((int)(match.distance * DISTANCE_STEPS + 0.5f), DISTANCE_STEPS)]++;
            sum += match.distance;
            count++;
        }
    }
    return score_from_tally(tally, count, sum);
}

IndexedImage *remap_image(const Image *image, const Palette *palette, Dither dither,
                          MatchScore *score, GCancellable *cancellable) {
    g_autofree Matcher *matcher = matcher_new(palette);
    IndexedImage *result = indexed_image_new(image->width, image->height);
    MatchScore nearest = match_texels(image, matcher, result, cancellable);
    if (score)
        *score = nearest;
    if (dither == DITHER_DIFFUSION)
        dither_by_diffusion(image, matcher, result, cancellable);
    else if (dither == DITHER_ORDERED)
        dither_by_pattern(image, matcher, result, cancellable);
    return result;
}
