/* A WAD file: a list of named lumps. */
#pragma once

#include "formats/import/import.h"

enum { WAD_NAME_BYTES = 8 };

/* In capitals, with anything but printable ASCII as '_'. */
typedef struct WadName {
    char text[WAD_NAME_BYTES + 1];
} WadName;

/* Markers such as F_START and F_END divide a WAD, so one name can mean several things. */
typedef enum { LUMPS_GENERAL, LUMPS_FLATS, LUMPS_TEXTURES, LUMP_GROUP_COUNT } LumpGroup;

/* Lies wholly inside its file. */
typedef struct Lump {
    WadName name;
    const char *file_name;
    const uint8_t *data;
    gsize size;
} Lump;

typedef struct Wad {
    Lump *lumps;
    int count;
    GHashTable *by_name[LUMP_GROUP_COUNT];
} Wad;

/* `file` must outlive the result. */
Wad *wad_parse(const ImportFile *file, GError **error);
void wad_free(Wad *wad);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Wad, wad_free)

/* The last of that name, or NULL. */
const Lump *wad_find(const Wad *wad, LumpGroup group, const char *name);

/* Whether the lump at `index` names a map, whose lumps follow it. */
bool wad_starts_map(const Wad *wad, int index);

/* Where a map that the WAD has starts. Of two with one name the later counts, as in Doom. */
int wad_find_map(const Wad *wad, const char *name);

/* One of the lumps of the map that starts at `start`, or NULL. */
const Lump *wad_find_in_map(const Wad *wad, int start, const char *name);

/* Sets an error that names the file and the lump, and returns false. */
bool lump_fail(const Lump *lump, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);

static inline bool lump_holds(const Lump *lump, guint64 offset, guint64 size) {
    return offset <= lump->size && size <= lump->size - offset;
}

/* Applies a WadName's rules to a name of any length. */
void wad_tidy_name(char *name);

WadName wad_read_name(const uint8_t *bytes);

static inline int wad_read_unsigned(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8;
}
static inline int wad_read_signed(const uint8_t *bytes) {
    return (int16_t)wad_read_unsigned(bytes);
}
static inline uint32_t wad_read_long(const uint8_t *bytes) {
    return (uint32_t)wad_read_unsigned(bytes) | (uint32_t)wad_read_unsigned(bytes + 2) << 16;
}

/* Whether the file starts as a WAD does. */
bool wad_has_signature(const ImportFile *file);
