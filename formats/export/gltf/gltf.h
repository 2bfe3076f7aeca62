/* The map as a binary glTF 2.0 model, in metres, with Y up and north along -Z. */
#pragma once

#include "formats/export/export.h"

extern const ExportFormat export_format_glb;
