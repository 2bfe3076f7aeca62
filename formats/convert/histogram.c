#include "formats/convert/histogram.h"

enum { BIN_COUNT = 1 << 18, MOST_EXACT_COLOURS = 1 << 14 };

typedef struct Bin {
    uint64_t count, red, green, blue;
} Bin;

struct Histogram {
    GHashTable *exact; /* from colour to ColourCount; NULL once there are too many */
    Bin *bins;         /* used from then on */
    bool has_clear;
};

Histogram *histogram_new(void) {
    Histogram *histogram = g_new0(Histogram, 1);
    histogram->exact = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return histogram;
}

void histogram_free(Histogram *histogram) {
    g_clear_pointer(&histogram->exact, g_hash_table_unref);
    g_free(histogram->bins);
    g_free(histogram);
}

static inline void add_to_bins(Bin *bins, Colour colour, uint64_t count) {
    int red = colour_red(colour), green = colour_green(colour), blue = colour_blue(colour);
    Bin *bin = &bins[red >> 2 << 12 | green >> 2 << 6 | blue >> 2];
    bin->count += count;
    bin->red += red * count;
    bin->green += green * count;
    bin->blue += blue * count;
}

static void move_to_bins(Histogram *histogram) {
    bool exact;
    g_autoptr(GArray) counts = histogram_list(histogram, &exact);
    histogram->bins = g_new0(Bin, BIN_COUNT);
    for (guint index = 0; index < counts->len; index++) {
        ColourCount entry = g_array_index(counts, ColourCount, index);
        add_to_bins(histogram->bins, entry.colour, entry.count);
    }
    g_clear_pointer(&histogram->exact, g_hash_table_unref);
}

static void add_exact(Histogram *histogram, Colour colour) {
    ColourCount *entry = g_hash_table_lookup(histogram->exact, GUINT_TO_POINTER(colour));
    if (entry) {
        entry->count++;
        return;
    }
    g_hash_table_insert(histogram->exact, GUINT_TO_POINTER(colour),
                        g_memdup2(&(ColourCount){colour, 1}, sizeof(ColourCount)));
    if (g_hash_table_size(histogram->exact) > MOST_EXACT_COLOURS)
        move_to_bins(histogram);
}

void histogram_add(Histogram *histogram, const Image *image) {
    for (int index = 0; index < image->width * image->height; index++) {
        uint32_t pixel = image->pixels[index];
        if (pixel_is_clear(pixel))
            histogram->has_clear = true;
        else if (histogram->exact)
            add_exact(histogram, pixel_colour(pixel));
        else
            add_to_bins(histogram->bins, pixel_colour(pixel), 1);
    }
}

bool histogram_has_clear(const Histogram *histogram) {
    return histogram->has_clear;
}

static int compare_colours(const void *a, const void *b) {
    return (int)((const ColourCount *)a)->colour - (int)((const ColourCount *)b)->colour;
}

static int rounded_mean(uint64_t sum, uint64_t count) {
    return (int)((sum + count / 2) / count);
}

GArray *histogram_list(const Histogram *histogram, bool *exact) {
    GArray *counts = g_array_new(FALSE, FALSE, sizeof(ColourCount));
    *exact = histogram->exact != NULL;
    if (*exact) {
        GHashTableIter iterator;
        void *entry;
        g_hash_table_iter_init(&iterator, histogram->exact);
        while (g_hash_table_iter_next(&iterator, NULL, &entry))
            g_array_append_vals(counts, entry, 1);
        g_array_sort(counts, compare_colours);
        return counts;
    }
    for (const Bin *bin = histogram->bins; bin < histogram->bins + BIN_COUNT; bin++) {
        if (bin->count > 0) {
            Colour mean = colour_from_channels(rounded_mean(bin->red, bin->count),
                                               rounded_mean(bin->green, bin->count),
                                               rounded_mean(bin->blue, bin->count));
            g_array_append_vals(counts, &(ColourCount){mean, bin->count}, 1);
        }
    }
    return counts;
}
