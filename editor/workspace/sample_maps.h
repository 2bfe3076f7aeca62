/* The sample maps that the editor offers. */
#pragma once

/* Texts are marked with N_(). */
typedef struct SampleMap {
    const char *name, *title, *description;
} SampleMap;

/* Ends with one of no name. */
extern const SampleMap sample_maps[];

/* `ending` is ".3dm" for the map, and ".png" for its picture. */
char *sample_map_path(const char *name, const char *ending);
