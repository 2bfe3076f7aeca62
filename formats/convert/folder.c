#include "formats/convert/folder.h"

#include "formats/convert/palette_file.h"

#include <errno.h>

bool folder_make(const char *folder, GError **error) {
    if (g_mkdir_with_parents(folder, 0777) == 0)
        return true;
    int cause = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause),
                "%s: the folder cannot be made: %s", folder, g_strerror(cause));
    return false;
}

bool folder_check_palette(const char *folder, const Palette *palette, Outputs *outputs,
                          GError **error) {
    g_autofree char *path = g_build_filename(folder, FOLDER_PALETTE_NAME, NULL);
    return (palette && palette_file_holds(path, palette)) || outputs_check(outputs, path, error);
}

bool folder_save_palette(const char *folder, const Palette *palette, Outputs *outputs,
                         GError **error) {
    g_autofree char *path = g_build_filename(folder, FOLDER_PALETTE_NAME, NULL);
    return palette_file_save(palette, path, outputs, error);
}
