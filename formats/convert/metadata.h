/* Takes out of an image file all that is not its picture, since a map is handed to other people. */
#pragma once

#include <glib.h>

/* A file of the same kind, with the same pixels and orientation, and not compressed again. Only
 * parts that are known to be harmless are kept. Colour profiles go: they are never applied, and
 * they can name a device and its owner. A file that has nothing else, or is of no known kind, comes
 * back byte for byte. */
GBytes *metadata_strip(GBytes *file);
