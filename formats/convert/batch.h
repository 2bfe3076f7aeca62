/* The steps that conversion into a map and into a folder share. Images are decoded twice, once to
 * choose the palette and once to be put on it, so that they are never all in memory. */
#pragma once

#include "formats/convert/convert.h"

#include <pthread.h>

typedef struct ConvertBatch ConvertBatch;

/* Keeps one result, or sets the item's error. `file` is NULL for a map's own texture. Several
 * threads call it at once. */
typedef void (*BatchStore)(const ConvertBatch *batch, ConvertItem *item, IndexedImage *image,
                           GBytes *file);

struct ConvertBatch {
    ConvertOptions options;
    Progress progress;
    ConvertReport *report;
    bool owns_report;
    guint measured;  /* how many items batch_measure() has read */
    double fraction; /* of the whole conversion, that is done */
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
ConvertBatch *batch_new(const ConvertOptions *options, const Progress *progress,
                        ConvertReport **report);
void batch_free(ConvertBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ConvertBatch, batch_free)

/* Reads the items added since it was last called, for their sizes and colours. Progress rises by
 * `share`. Fails if it is cancelled, or if the batch has no image that can be read. */
bool batch_measure(ConvertBatch *batch, double share, GError **error);

/* Settles the report's palette, and hands each image on it to `store`. */
bool batch_convert(ConvertBatch *batch, BatchStore store, GError **error);
