#include "engine/app/screenshot.h"

#include "formats/base/file.h"
#include "formats/base/outputs.h"
#include "formats/texture/png_file.h"

static GBytes *encode_frame(const Frame *frame) {
    return png_file_encode_rgb(frame->pixels, frame->width, frame->height, frame->stride);
}

bool screenshot_save_new(const Frame *frame, const char *path, GError **error) {
    g_autoptr(GBytes) png = encode_frame(frame);
    return file_replace_if_unchanged(path, NULL, png, error);
}

bool screenshot_save(const Options *options, const Frame *frame, const char *path, char **backup,
                     GError **error) {
    g_autoptr(GBytes) png = encode_frame(frame);
    /* The inputs are looked up each time, since saving a map makes it another file. */
    g_autoptr(Outputs) outputs = outputs_new("screenshot");
    outputs_add_input(outputs, options->map);
    outputs_add_input(outputs, options->link ? "/dev/stdin" : NULL);
    if (!outputs_write(outputs, path, png, error))
        return false;
    const GPtrArray *backups = outputs_backups(outputs);
    *backup = backups->len > 0 ? g_filename_display_name(backups->pdata[0]) : NULL;
    return true;
}
