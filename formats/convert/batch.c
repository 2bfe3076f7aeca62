#include "formats/convert/batch.h"

#include "formats/base/error.h"
#include "formats/base/thread_pool.h"
#include "formats/convert/image_file.h"
#include "formats/convert/image_kind.h"
#include "formats/convert/original.h"

#include <stdatomic.h>

/* Each thread may hold one of the largest images, so more are used only when asked for. */
enum { MOST_DEFAULT_THREADS = 8 };

ConvertBatch *batch_new(const ConvertOptions *options, const Progress *progress,
                        ConvertReport **report) {
    ConvertBatch *batch = g_new0(ConvertBatch, 1);
    batch->options = options ? *options : (ConvertOptions){0};
    batch->progress = progress ? *progress : (Progress){0};
    if (batch->options.threads == 0)
        batch->options.threads = (int)MIN(g_get_num_processors(), MOST_DEFAULT_THREADS);
    batch->report = convert_report_new();
    batch->owns_report = !report;
    if (report)
        *report = batch->report;
    batch->histogram = histogram_new();
    pthread_mutex_init(&batch->lock, NULL);
    return batch;
}

void batch_free(ConvertBatch *batch) {
    if (batch->owns_report)
        convert_report_free(batch->report);
    histogram_free(batch->histogram);
    pthread_mutex_destroy(&batch->lock);
    g_free(batch);
}

typedef void (*Step)(ConvertBatch *batch, ConvertItem *item, const Image *image, GBytes *file);

/* One step over the items from some index on, shared among threads. */
typedef struct Pass {
    ConvertBatch *batch;
    Step step;
    guint count;
    double final_fraction;
    atomic_uint next, done;
} Pass;

/* Returns false once there is nothing left to take. */
static bool take_item(Pass *pass) {
    ConvertBatch *batch = pass->batch;
    guint index = pass->next++;
    if (index >= batch->report->items->len ||
        g_cancellable_is_cancelled(batch->progress.cancellable))
        return false;
    ConvertItem *item = convert_report_item(batch->report, index);
    if (!item->error) {
        ImageFit fit = {.largest_side = batch->options.largest_side};
        g_autoptr(GBytes) file = NULL;
        g_autoptr(Image) image = item->path ? image_file_load(item->path, fit, &file, &item->error)
                                            : texture_load_original(item->previous, &item->error);
        if (image) {
            item->width = image->width;
            item->height = image->height;
            pass->step(batch, item, image, file);
        }
    }
    pass->done++;
    return true;
}

static void report_progress(const ConvertBatch *batch, double fraction) {
    if (batch->progress.report)
        batch->progress.report(fraction, batch->progress.data);
}

static bool check_for_results(const ConvertReport *report, GError **error) {
    if (report->items->len == 0)
        return error_set(error, ENFILADE_ERROR_INVALID, "found no " IMAGE_KINDS_TEXT " images");
    if (convert_report_count_failures(report) == report->items->len)
        return error_set(error, ENFILADE_ERROR_INVALID, "no image could be converted");
    return true;
}

/* Progress is reported only on the thread that asked for the conversion. */
static void take_items(void *data, int thread_index) {
    Pass *pass = data;
    const ConvertBatch *batch = pass->batch;
    while (take_item(pass)) {
        if (thread_index == 0) {
            double rise = (pass->final_fraction - batch->fraction) * pass->done / pass->count;
            report_progress(batch, MIN(batch->fraction + rise, pass->final_fraction));
        }
    }
}

static bool run_pass(ConvertBatch *batch, Step step, guint first, double final_fraction,
                     GError **error) {
    guint count = batch->report->items->len - first;
    Pass pass = {batch, step, count, final_fraction, .next = first};
    g_autoptr(ThreadPool) pool =
        thread_pool_new("convert", MIN(batch->options.threads, (int)count), take_items, &pass);
    thread_pool_run(pool);
    if (g_cancellable_set_error_if_cancelled(batch->progress.cancellable, error))
        return false;
    batch->fraction = final_fraction;
    report_progress(batch, final_fraction);
    return check_for_results(batch->report, error);
}

static void measure_image(ConvertBatch *batch, ConvertItem *item, const Image *image,
                          GBytes *file) {
    for (int index = 0; index < image->width * image->height && !item->has_clear; index++)
        item->has_clear = pixel_is_clear(image->pixels[index]);
    pthread_mutex_lock(&batch->lock);
    batch->has_clear |= item->has_clear;
    batch->file_bytes += file ? g_bytes_get_size(file) : 0;
    if (!batch->options.palette)
        histogram_add(batch->histogram, image);
    pthread_mutex_unlock(&batch->lock);
}

bool batch_measure(ConvertBatch *batch, double share, GError **error) {
    guint first = batch->measured;
    batch->measured = batch->report->items->len;
    return run_pass(batch, measure_image, first, batch->fraction + share, error);
}

static Dither choose_dither(const ConvertBatch *batch, const ConvertItem *item,
                            const Image *image) {
    const ConvertOptions *options = &batch->options;
    bool is_chosen = options->dither != DITHER_NONE || options->stops_dithering;
    if (!item->previous || (is_chosen && (item->path || !batch->has_files)))
        return options->dither;
    return texture_find_dither(item->previous, item->path ? NULL : image, batch->previous_palette);
}

static void convert_image(ConvertBatch *batch, ConvertItem *item, const Image *image,
                          GBytes *file) {
    item->dither = choose_dither(batch, item, image);
    g_autoptr(IndexedImage) result = remap_image(image, &batch->report->palette, item->dither,
                                                 &item->score, batch->progress.cancellable);
    if (!g_cancellable_is_cancelled(batch->progress.cancellable))
        batch->store(batch, item, result, file);
}

bool batch_convert(ConvertBatch *batch, BatchStore store, GError **error) {
    const ConvertOptions *options = &batch->options;
    batch->report->palette = options->palette
                                 ? *options->palette
                                 : quantise_histogram(batch->histogram, &options->quantise);
    batch->report->palette.options = batch->palette_options;
    batch->store = store;
    return run_pass(batch, convert_image, 0, 1, error);
}
