/* The keys of a map that are not tables. Each has a row in map_settings_schema. */
#pragma once

#include "formats/map/player_settings.h"
#include "formats/map/schema.h"
#include "formats/texture/palette.h"

typedef struct MapSettings {
    char *title; /* or NULL */
    char *start; /* a marker's id, or NULL */
    PlayerSettings player;
    Palette *palette; /* or NULL */
} MapSettings;

/* The row of a member: MAP_KEY(palette). */
#define MAP_KEY(member) map_key_at(offsetof(MapSettings, member))
const Field *map_key_at(size_t offset);

/* Owns nothing, so it needs no clearing. */
static inline MapSettings map_settings_default(void) {
    return *(const MapSettings *)map_settings_schema.defaults;
}
