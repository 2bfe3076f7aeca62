#include "editor/workspace/installation.h"

#include <glib.h>

char *installation_path(const char *relative) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(self ? self : "/");
    return g_canonicalize_filename(relative, folder);
}
