#include "editor/cli/rewrite.h"

#include "editor/cli/command.h"
#include "formats/3dm/write.h"
#include "formats/base/file.h"

bool rewrite_begin(Rewrite *rewrite, const char *path, const char *output, GError **error) {
    *rewrite = (Rewrite){.path = path, .output = output, .is_in_place = file_is_same(path, output)};
    return map_file_load(&rewrite->file, path, error);
}

void rewrite_clear(Rewrite *rewrite) {
    map_file_clear(&rewrite->file);
}

bool rewrite_finish(const Rewrite *rewrite, const char *command, GError **error) {
    if (rewrite->is_in_place)
        return map_file_save(&rewrite->file, rewrite->output, error);
    g_autoptr(Outputs) outputs = outputs_new_copying(command, rewrite->path);
    g_autoptr(GBytes) text = map_encode(rewrite->file.map, rewrite->output, error);
    bool is_written = text && outputs_write(outputs, rewrite->output, text, error);
    command_name_backups(outputs);
    return is_written;
}
