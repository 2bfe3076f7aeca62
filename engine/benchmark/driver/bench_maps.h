/* The maps that are measured, in a scratch folder, and the way that a frame is timed. */
#pragma once

#include "engine/benchmark/driver/child.h"

#define BENCH_SIZE "1920x1080"
#define BENCH_FOV "106"
#define BENCH_VIEWS 64

typedef struct BenchMaps {
    char *folder;
    char *wad;  /* Freedoom 2, or NULL if it is not installed */
    char *peer; /* dsda-doom, likewise */
} BenchMaps;

BenchMaps bench_maps_open(void);
void bench_maps_close(BenchMaps *maps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BenchMaps, bench_maps_close)

/* Each of these returns the path of the file that it makes. */
char *bench_maps_write(const BenchMaps *maps, const char *name, const void *bytes, gsize size);
char *bench_maps_import(const BenchMaps *maps, int map_number);
char *bench_maps_make_scene(const BenchMaps *maps, const char *kind, const char *size);

/* The engine's --bench at the map's start. `option` is one more, or NULL. */
Child bench_engine(const char *map, int threads, const char *option);
double bench_frame_ms(const char *map, int threads, const char *option);
