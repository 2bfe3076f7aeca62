/* The map as a floor plan on a sheet of A4 or A3, to a round scale. */
#pragma once

#include "formats/export/export.h"

extern const ExportFormat export_format_svg, export_format_pdf, export_format_png;
