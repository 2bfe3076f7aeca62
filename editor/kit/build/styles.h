/* The decoration that the sample maps have in common. */
#pragma once

#include "editor/kit/build/kit.h"

/* For rooms. */
extern const Style style_hall, style_green, style_red, style_blue, style_library, style_kitchen,
    style_cellar, style_cloister, style_court, style_garden, style_facade, style_pool;

/* For doorways, windows and niches. */
extern const Style style_marble, style_stone, style_timber, style_painted, style_gilt;
