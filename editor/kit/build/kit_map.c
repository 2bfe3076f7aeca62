/* Begins and ends the map that a kit builds. */
#include "editor/kit/build/kit_private.h"

Kit *kit_new(const char *title) {
    Kit *kit = g_new0(Kit, 1);
    kit->map = map_new();
    map_set_title(kit->map, title);
    kit->draft = draft_new(kit->map, NULL);
    kit->sectors = g_ptr_array_new_with_free_func(g_free);
    kit->made = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    return kit;
}

Map *kit_finish(Kit *kit) {
    kit_end_thing(kit);
    Map *map = kit->map;
    g_autoptr(Change) change = draft_finish(kit->draft);
    draft_free(kit->draft);
    change_free(map_apply(map, change));
    stock_embed(map);
    g_ptr_array_unref(kit->made);
    g_ptr_array_unref(kit->sectors);
    g_clear_pointer(&kit->motion, motion_free);
    g_free(kit);
    return map;
}
