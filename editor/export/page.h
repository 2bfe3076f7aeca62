/* A map and the engine as one web page that anyone can play. docs/publishing.md describes it. */
#pragma once

#include "formats/export/export.h"

/* Refuses a map that has errors, and lists them. */
extern const ExportFormat export_format_page;
