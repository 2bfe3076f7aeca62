/* A fuzz target is one function, which asserts what must hold of any input. libFuzzer calls it
 * through drivers/libfuzzer.c, and the ordinary tests through drivers/replay.c. */
#pragma once

#include "formats/map/map.h"

/* Returns whether the input was accepted. */
bool fuzz_read(const uint8_t *data, gsize size);

/* There is a result or else an error with a message, never both. Returns whether it is a result. */
bool fuzz_check_outcome(const void *result, const GError *error);

/* The map is written, reads back equal, and is written alike again. */
void fuzz_check_round_trip(const Map *map);

/* Imports the first map of a file, and checks it likewise. */
bool fuzz_import(const char *name, const uint8_t *data, gsize size);
