/* The room styles that come with the editor. */
#pragma once

#include "formats/map/records.h"

/* Names of stock textures. From the floor up, a wall has its skirting, its own texture, its
 * cornice, and what shows above that under a gable or a vault. Either trim may be NULL. */
typedef struct RoomStyle {
    const char *title; /* untranslated */
    const char *floor, *skirting, *wall, *cornice, *above, *ceiling;
    double ambient; /* the sectors' `light` */
    Colour lamp_colour;
    double lamp_brightness;
    double wall_height; /* outdoors, where the cornice tops the wall and the sky is above; else 0 */
} RoomStyle;

/* The first is that of a new map. Sets `count`. */
const RoomStyle *room_style_list(int *count);

/* A sector with one wall, in that style, which stands for a room. */
Sector *room_style_sector_new(const RoomStyle *style);
