/* Finds the images among files and folders. */
#pragma once

#include "formats/convert/convert.h"

/* Adds an item with a name of its own for each image, in the order of `paths` and by name within a
 * folder, and lists the other files as skipped. A path that cannot be read is an item with an
 * error. The search does not go down into hidden folders, or into `excluded`, which may be NULL. */
void scan_paths(ConvertReport *report, const char *const *paths, const char *excluded,
                GCancellable *cancellable);

/* Adds the items' files to the inputs of `options->outputs`, if there is one, and fails if an
 * item's output or the sheet is an input. */
bool scan_protect_sources(const ConvertReport *report, const ConvertOptions *options,
                          GError **error);
