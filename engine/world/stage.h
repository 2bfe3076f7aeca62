/* A world as the renderer uses it. During a frame any thread may call all of these but the first;
 * what they return is made when first asked for, and lasts until the next frame or change. */
#pragma once

#include "engine/world/glows.h"
#include "engine/world/lightmap.h"
#include "engine/world/scenery.h"
#include "engine/world/world.h"

/* Drops what has not been seen for longest, if the world is over its memory budget. A frame that
 * `hurries` spends only so long on lightmaps, and makes do with drafts of the rest. */
void world_start_frame(World *world, bool hurries);

/* `index` is a sound cell's. */
const Scenery *world_scenery(World *world, guint index);

Swatches *world_swatches(const World *world);
const Texels *world_texels(World *world, Swatch *swatch);
const Glows *world_glows(const World *world);

/* NULL if no light reaches the site. */
const Lightmap *world_lightmap(World *world, LightSite *site);
