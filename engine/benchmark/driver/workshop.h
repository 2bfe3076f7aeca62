/* The maps that are measured, in a scratch folder, and the way that a frame is timed. */
#pragma once

#include "engine/benchmark/driver/child.h"

#define WORKSHOP_SIZE "1920x1080"
#define WORKSHOP_VIEWS 64

typedef struct Workshop {
    char *folder;
    char *wad;  /* Freedoom 2, or NULL if it is not installed */
    char *peer; /* dsda-doom, likewise */
} Workshop;

Workshop workshop_open(void);
void workshop_close(Workshop *workshop);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workshop, workshop_close)

/* Each of these returns the path of the file that it makes. */
char *workshop_write(const Workshop *workshop, const char *name, const void *bytes, gsize size);
char *workshop_import(const Workshop *workshop, int map_number);
char *workshop_make_scene(const Workshop *workshop, const char *kind, const char *size);

/* The engine's --bench at the map's start. `option` is one more, or NULL. */
Child workshop_bench(const char *map, int threads, const char *option);
double workshop_frame_ms(const char *map, int threads, const char *option);
