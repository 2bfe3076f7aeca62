/* Holds an imported Doom map against its source, the validator and the renderer. */
#pragma once

#include "formats/import/import.h"

typedef struct Audit {
    guint sectors, subsectors; /* the second is 0 if the file has no nodes */
    double import_seconds;
    guint errors;
    /* How far the floor area is from the source's, as a share of it. The first leaves out of the
     * source the flat sectors that never open; the second counts every sector. */
    double area_error, whole_area_error;
    guint bare_walls; /* that show with no texture */
    guint views, views_with_holes;
} Audit;

/* Draws the start and `places` random places. */
bool audit_map(const ImportFile *file, const ImportOptions *options, int places, Audit *audit,
               GError **error);

bool audit_passes(const Audit *audit);
