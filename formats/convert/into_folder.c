#include "formats/convert/batch.h"

#include "formats/convert/folder.h"
#include "formats/convert/scan.h"
#include "formats/texture/png_file.h"

/* Roughly the part of the whole job that batch_measure() takes. */
static const double MEASURE_SHARE = 0.3;

static void name_outputs(const ConvertReport *report, const char *folder) {
    for (guint index = 0; index < report->items->len; index++) {
        ConvertItem *item = convert_report_item(report, index);
        g_autofree char *name = g_strconcat(item->name, ".png", NULL);
        item->output = g_build_filename(folder, name, NULL);
    }
}

static void store_file(const ConvertBatch *batch, ConvertItem *item, IndexedImage *image,
                       G_GNUC_UNUSED GBytes *file) {
    const Palette *palette = &batch->report->palette;
    /* If one file has an entry for clear texels they all do, so that their tables are the same. */
    if (batch->has_clear && !image->clear && palette->count < PALETTE_MOST_COLOURS)
        image->clear = g_new0(uint8_t, image->width * image->height);
    g_autoptr(GBytes) png = png_file_encode_indexed(image, palette);
    outputs_write(batch->options.outputs, item->output, png, &item->error);
}

bool convert_files_to_folder(const char *folder, const char *const *paths,
                             const ConvertOptions *options, const Progress *progress,
                             ConvertReport **report, GError **error) {
    g_autoptr(ConvertBatch) batch = batch_new(options, progress, report);
    scan_paths(batch->report, paths, folder, batch->progress.cancellable);
    name_outputs(batch->report, folder);
    return scan_protect_sources(batch->report, options, error) &&
           folder_check_palette(folder, options->palette, options->outputs, error) &&
           batch_measure(batch, MEASURE_SHARE, error) && folder_make(folder, error) &&
           batch_convert(batch, store_file, error) &&
           folder_save_palette(folder, &batch->report->palette, options->outputs, error);
}
