/* The steps that conversion into a map and into a folder share. Images are decoded twice, once to
 * choose the palette and once to be put on it, so that they are never all in memory. */
#pragma once

#include "formats/convert/convert.h"

#include <pthread.h>

typedef struct Batch Batch;

/* Keeps one result, or sets the item's error. `file` is NULL for a map's own texture. Several
 * threads call it at once. */
typedef void (*BatchStore)(const Batch *batch, ConvertItem *item, IndexedImage *image,
                           GBytes *file);

struct Batch {
    ConvertOptions options;
    ConvertWatch watch;
    ConvertReport *report;
    bool owns_report;
    guint surveyed; /* the items before this one have been */
    double progress;
    BatchStore store;
    /* For a conversion into a map. */
    const Palette *previous_palette;
    PaletteOptions palette_options; /* for the result */
    bool has_files;
    pthread_mutex_t lock; /* over what follows; ThreadSanitizer cannot see into GLib's */
    Histogram *histogram;
    guint64 file_bytes;
    bool has_clear;
};

/* Takes the arguments of the functions in convert.h. */
Batch *batch_new(const ConvertOptions *options, const ConvertWatch *watch, ConvertReport **report);
void batch_free(Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)

/* Reads the items added since it was last called, for their sizes and colours. Progress rises by
 * `share`. Fails if it is cancelled, or if the batch has no image that can be read. */
bool batch_survey(Batch *batch, double share, GError **error);

/* Settles the report's palette, and hands each image on it to `store`. */
bool batch_convert(Batch *batch, BatchStore store, GError **error);
