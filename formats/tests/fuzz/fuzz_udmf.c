/* The input is a TEXTMAP lump, which is put in a WAD here so that its length can change. */
#include "formats/tests/fuzz/support/target.h"

typedef struct Entry {
    uint32_t offset, size;
    char name[8];
} Entry;

bool fuzz_read(const uint8_t *data, gsize size) {
    const struct {
        char signature[4];
        uint32_t lump_count, directory;
        Entry lumps[3];
    } start = {"PWAD", 3, 12, {{0, 0, "MAP01"}, {sizeof start, size, "TEXTMAP"}, {0, 0, "ENDMAP"}}};
    g_autofree uint8_t *wad = g_malloc(sizeof start + size);
    memcpy(mempcpy(wad, &start, sizeof start), data, size);
    return fuzz_import("input.wad", wad, sizeof start + size);
}
