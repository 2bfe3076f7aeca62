/* A model's materials, made as its faces ask for them. */
#pragma once

#include "formats/export/gltf/document.h"
#include "formats/map/map.h"

typedef enum { FINISH_SOLID, FINISH_VEIL, FINISH_SKY, FINISH_MIRROR, FINISH_COUNT } Finish;

typedef struct Material {
    int index;
    Vec2 texels; /* the size of its texture; 0 if it has none */
} Material;

typedef struct Materials Materials;

Materials *materials_new(GltfDocument *document, const Map *map);
void materials_free(Materials *materials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Materials, materials_free)

/* A texture that is NULL, missing or damaged gives a plain material. */
Material materials_find(Materials *materials, const char *texture, Finish finish);
