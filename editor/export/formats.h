/* Every format that a map can be exported to. */
#pragma once

#include "formats/export/export.h"

/* Ends with NULL. */
extern const ExportFormat *const export_formats[];

/* By the path's ending, in any letter case. */
const ExportFormat *export_find_format(const char *path, GError **error);
