/* make-samples FOLDER: writes the sample maps there. */
#include "formats/3dm/write.h"
#include "sample-maps/source/samples.h"

#include <stdio.h>

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("Usage: make-samples FOLDER\n", stderr);
        return 2;
    }
    int sample_count = 0;
    const Sample *samples = sample_list(&sample_count);
    for (int i = 0; i < sample_count; i++) {
        g_autoptr(Map) map = sample_make(&samples[i]);
        g_autofree char *path = g_build_filename(arguments[1], samples[i].file, NULL);
        g_autoptr(GError) error = NULL;
        if (!map_save(map, path, &error)) {
            fprintf(stderr, "make-samples: %s\n", error->message);
            return 1;
        }
    }
    return 0;
}
