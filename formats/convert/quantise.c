#include "formats/convert/quantise.h"

#include "formats/convert/cluster.h"

#include <math.h>

/* A smaller palette cannot spare an entry for a black that its images may not have. */
enum { FEWEST_COLOURS_WITH_BLACK = 16 };

static const struct {
    double brightness, weight;
} SHADES[] = {{1, 1}, {0.75, 0.1}, {0.5, 0.1}, {0.25, 0.1}};

/* Returns false if the colour is not there and there is no room for it. */
static bool include_colour(Palette *palette, Colour colour, int most) {
    for (int index = 0; index < palette->count; index++)
        if (palette->colours[index] == colour)
            return true;
    if (palette->count >= most)
        return false;
    palette->colours[palette->count++] = colour;
    return true;
}

/* Includes all of the colours, or none. */
static void include_if_all_fit(Palette *palette, const GArray *counts, int most) {
    Palette trial = *palette;
    for (guint index = 0; index < counts->len; index++)
        if (!include_colour(&trial, g_array_index(counts, ColourCount, index).colour, most))
            return;
    *palette = trial;
}

static GArray *list_samples(const GArray *counts) {
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(ClusterSample));
    for (gsize shade = 0; shade < G_N_ELEMENTS(SHADES); shade++) {
        OklabTable table;
        oklab_table_init(&table, SHADES[shade].brightness);
        for (guint index = 0; index < counts->len; index++) {
            ColourCount entry = g_array_index(counts, ColourCount, index);
            ClusterSample sample = {oklab_from_colour(&table, entry.colour),
                                    (float)((double)entry.count * SHADES[shade].weight)};
            g_array_append_val(samples, sample);
        }
    }
    return samples;
}

static void fill_by_clustering(Palette *palette, const GArray *counts, const OklabTable *table,
                               int most) {
    Oklab centres[PALETTE_MOST_COLOURS];
    int fixed = palette->count;
    for (int index = 0; index < fixed; index++)
        centres[index] = oklab_from_colour(table, palette->colours[index]);
    g_autoptr(GArray) samples = list_samples(counts);
    int total =
        cluster_samples((ClusterSample *)samples->data, (int)samples->len, centres, fixed, most);
    for (int index = fixed; index < total; index++)
        include_colour(palette, oklab_to_colour(centres[index]), most);
}

/* Greys first, then twelve hues, each from dark to light: ramps, as an artist lays them out. */
static double place_in_ramps(const OklabTable *table, Colour colour) {
    Oklab point = oklab_from_colour(table, colour);
    bool grey = hypotf(point.axis[1], point.axis[2]) < 0.02f;
    double ramp = grey ? -1 : floor(atan2f(-point.axis[2], -point.axis[1]) / G_PI * 6 + 6);
    return 2 * ramp + point.axis[0];
}

static int compare_in_ramps(const void *a, const void *b, void *table) {
    double first = place_in_ramps(table, *(const Colour *)a);
    double second = place_in_ramps(table, *(const Colour *)b);
    return (first > second) - (first < second);
}

Palette quantise_histogram(const Histogram *histogram, const QuantiseOptions *options) {
    Palette palette = options && options->pinned ? *options->pinned : (Palette){0};
    int pinned = palette.count;
    int most = PALETTE_MOST_COLOURS - histogram_has_clear(histogram);
    if (options && options->most_colours > 0)
        most = MIN(most, options->most_colours);

    bool exact;
    g_autoptr(GArray) counts = histogram_list(histogram, &exact);
    if (exact)
        include_if_all_fit(&palette, counts, most);
    if (most >= FEWEST_COLOURS_WITH_BLACK || counts->len == 0)
        include_colour(&palette, 0x000000, most);
    OklabTable table;
    oklab_table_init(&table, 1);
    fill_by_clustering(&palette, counts, &table, most);
    g_qsort_with_data(palette.colours + pinned, palette.count - pinned, sizeof(Colour),
                      compare_in_ramps, &table);
    return palette;
}

Palette quantise_images(const Image *const *images, int count, const QuantiseOptions *options) {
    g_autoptr(Histogram) histogram = histogram_new();
    for (int index = 0; index < count; index++)
        histogram_add(histogram, images[index]);
    return quantise_histogram(histogram, options);
}
