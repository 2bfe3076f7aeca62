#include "editor/edit/textures/new_map.h"

#include "editor/kit/textures/stock.h"

Map *map_new_stocked(void) {
    Map *map = map_new();
    map_set_palette(map, stock_palette());
    return map;
}
