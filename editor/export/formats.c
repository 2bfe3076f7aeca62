#include "editor/export/formats.h"

#include "editor/export/page.h"
#include "formats/base/error.h"
#include "formats/export/gltf/gltf.h"
#include "formats/export/plan/plan.h"

const ExportFormat *const export_formats[] = {
    &export_format_page, &export_format_glb, &export_format_svg,
    &export_format_pdf,  &export_format_png, NULL,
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
