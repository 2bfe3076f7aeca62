/* What the texture browser lists: the map's own textures, and then each family of stock ones. */
#pragma once

#include "formats/map/map.h"

typedef struct TextureGroup {
    const char *title; /* translated */
    GPtrArray *ids;
} TextureGroup;

/* A new array of TextureGroups. The first is the map's, and may be empty. */
GArray *texture_groups_new(const Map *map);

/* The plain colour that a search such as "#c8a0b4" asks for, as a new id; or NULL. */
char *texture_search_colour(const char *query);

/* How well a texture answers a folded search, which may name its family: 0 for not at all. */
int texture_search_rank(const char *id, const char *query);
