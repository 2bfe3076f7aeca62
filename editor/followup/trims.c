#include "editor/followup/trims.h"

void band_raise(Band *band, double rise) {
    band->above += rise;
    if (!band->surface.sky)
        band->surface.offset.y += rise / band->surface.scale.y;
}

static int find_band(const BandList *bands, double above) {
    for (int i = 0; i < bands->count; i++)
        if (bands->items[i].above == above)
            return i;
    return -1;
}

/* `first` is the trim's index, and the next band is its upper edge. */
static bool move_trim(BandList *bands, int first, double rise) {
    if (first < 0 || first + 1 >= bands->count)
        return false;
    Band *trim = &bands->items[first];
    bool meets_lower = first > 0 && trim[0].above + rise <= trim[-1].above;
    bool meets_higher = first + 2 < bands->count && trim[1].above + rise >= trim[2].above;
    if (meets_lower || meets_higher)
        return false;
    band_raise(&trim[0], rise);
    band_raise(&trim[1], rise);
    return true;
}

static bool is_level(const CapList *caps) {
    return caps->count == 1 && vec2_equal(caps->items->slope, (Vec2){0, 0});
}

static double level_rise(const CapList *now, const CapList *old) {
    return is_level(now) && is_level(old) ? now->items->z - old->items->z : 0;
}

static bool move_wall_trims(BandList *bands, const Shape *shape, const Shape *old) {
    double floor_rise = level_rise(&shape->floor, &old->floor);
    double ceiling_rise = level_rise(&shape->ceiling, &old->ceiling);
    /* An edit that moves the whole room has moved its bands already. */
    int last = bands->count - 1;
    int skirting = floor_rise != 0 && find_band(bands, old->floor.items->z) == 0 ? 0 : -1;
    int cornice =
        ceiling_rise != 0 && find_band(bands, old->ceiling.items->z) == last ? last - 1 : -1;
    /* Whichever leads goes first, to make way for the other. */
    bool has_moved = ceiling_rise > 0 && move_trim(bands, cornice, ceiling_rise);
    has_moved |= move_trim(bands, skirting, floor_rise);
    has_moved |= ceiling_rise < 0 && move_trim(bands, cornice, ceiling_rise);
    return has_moved;
}

bool shape_move_trims(Shape *shape, const Shape *old) {
    bool has_moved = false;
    for (int i = 0; i < shape->walls.count; i++)
        has_moved |= move_wall_trims(&shape->walls.items[i].bands, shape, old);
    return has_moved;
}

void trims_follow_sector(Draft *draft, const Sector *old) {
    const Sector *now = map_sector(draft_map(draft), old->record.id);
    if (level_rise(&now->shape.floor, &old->shape.floor) == 0 &&
        level_rise(&now->shape.ceiling, &old->shape.ceiling) == 0)
        return;
    g_autoptr(Sector) copy = record_copy(now, NULL);
    if (shape_move_trims(&copy->shape, &old->shape))
        draft_put(draft, copy);
}
