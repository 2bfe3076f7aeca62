#include "formats/export/export.h"

#include "formats/base/error.h"
#include "formats/export/gltf/gltf.h"
#include "formats/export/plan/plan.h"

const ExportFormat *const export_formats[] = {
    &export_format_glb, &export_format_svg, &export_format_pdf, &export_format_png, NULL,
};

const ExportFormat *export_find_format(const char *path, GError **error) {
    const char *ending = strrchr(path, '.');
    g_autoptr(GString) known = g_string_new(NULL);
    for (const ExportFormat *const *format = export_formats; *format; format++) {
        if (ending && g_ascii_strcasecmp(ending, (*format)->ending) == 0)
            return *format;
        g_string_append_printf(known, " %s", (*format)->ending);
    }
    error_set(error, ENFILADE_ERROR_REFUSED, "%s: the name must end in one of:%s", path,
              known->str);
    return NULL;
}

static guint count_faulty(const Space *space) {
    guint count = 0;
    for (guint i = 0; i < space_cell_capacity(space); i++)
        count += space_cell_at(space, i) && !space_cell_at(space, i)->solid;
    for (guint i = 0; i < space_body_capacity(space); i++)
        count += space_body_at(space, i) && !space_body_at(space, i)->solid;
    return count;
}

bool export_map(const Map *map, const char *path, Outputs *outputs, const Progress *progress,
                guint *faulty, GError **error) {
    const ExportFormat *format = export_find_format(path, error);
    if (!format || !progress_reach(progress, 0, error))
        return false;
    g_autoptr(Map) copy = map_copy(map);
    g_autoptr(Space) space = space_new(copy);
    *faulty = count_faulty(space);
    g_autoptr(GBytes) bytes = format->write(space, progress, error);
    if (!bytes)
        g_prefix_error(error, "%s: ", path);
    return bytes && progress_reach(progress, 1, error) &&
           outputs_write(outputs, path, bytes, error);
}
