/* A contact sheet: the palette, then each image before and after, the worst matched first. */
#pragma once

#include "formats/base/outputs.h"
#include "formats/convert/report.h"

enum { SHEET_MOST_IMAGES = 240 };

/* Writes a PNG. The report has at least one image that was converted. */
bool sheet_save(const ConvertReport *report, const char *path, Outputs *outputs, GError **error);
