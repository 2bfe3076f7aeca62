/* Converts image files and folders to one shared palette, into a map or a folder.
 *
 * Any thread may call these. The result does not depend on the number of threads, and only one
 * image for each thread is in memory at a time. */
#pragma once

#include "formats/base/outputs.h"
#include "formats/base/progress.h"
#include "formats/convert/quantise.h"
#include "formats/convert/report.h"
#include "formats/map/map.h"

/* All zeros, or NULL, gives the defaults. */
typedef struct ConvertOptions {
    const Palette *palette;   /* used as it is, such as map_palette(); NULL chooses one */
    QuantiseOptions quantise; /* a map keeps these, and supplies those that are left out */
    Dither dither;            /* for the files, or with none for every texture of the map */
    bool stops_dithering; /* without this, DITHER_NONE leaves each texture the dithering it has */
    int largest_side;  /* larger files are reduced to this, up to the format's limit; 0 for none */
    bool drop_sources; /* new textures keep no copy of their file */
    int threads;       /* 0 for one on each core, up to 8 */
    Outputs *outputs;  /* gains the images as inputs; needed for a folder, or with `sheet` */
    const char *sheet; /* a file that the caller will write, to be checked with the rest */
} ConvertOptions;

/* Both functions take `paths` ended by NULL, and `progress` may be NULL. A bad image is an item
 * with an error in the report, and the rest are converted. They fail if no image could be
 * converted, or with G_IO_ERROR_CANCELLED. `report`, unless it is NULL, is set even then; the
 * caller frees it. */

/* Returns the change that adds the images as textures, or replaces those of the same names, and
 * sets the palette. Unless that is to stay the map's own, the map's other textures are converted
 * again from their sources; with no paths, that is all that it does. One that has no source, and
 * whose colours change, gets its old PNG as one, so that loss never accumulates. */
Change *convert_files_into_map(const Map *map, const char *const *paths,
                               const ConvertOptions *options, const Progress *progress,
                               ConvertReport **report, GError **error);

/* Makes the folder, and writes NAME.png for each image and palette.gpl. If one of those would
 * replace an input, it fails before it writes anything. */
bool convert_files_to_folder(const char *folder, const char *const *paths,
                             const ConvertOptions *options, const Progress *progress,
                             ConvertReport **report, GError **error);
