/* What `enfilade palettize` prints. */
#pragma once

#include "formats/convert/report.h"

/* A Progress callback that draws a bar on standard error. `shown` is an int that starts as -1. */
void palettize_draw_progress(double fraction, void *shown);
void palettize_erase_progress(int shown);

/* Names each bad image on standard error. */
void palettize_print_failures(const ConvertReport *report);

/* These write to standard output. */
void palettize_print_summary(const ConvertReport *report, const char *destination);
void palettize_print_json(const ConvertReport *report);
