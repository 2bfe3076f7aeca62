#include "editor/edit/textures/bands.h"

#include "editor/document/item.h"

/* NAN for `from` adds a band, and for `to` removes one. */
static void alter_bands(Surface *surface, double from, double to) {
    BandList *bands = &surface->bands;
    double sought = isnan(from) ? to : from;
    int index = 0;
    while (index < bands->count && bands->items[index].above != sought)
        index++;
    if (index == bands->count) {
        if (isnan(from))
            surface_add_band(surface, to);
        return;
    }
    Band *band = &bands->items[index];
    if (isnan(to)) {
        surface_clear(&band->surface);
        memmove(band, band + 1, sizeof *band * (gsize)(--bands->count - index));
        return;
    }
    double low = index > 0 ? fmin(band[-1].above + 1, band->above) : -INFINITY;
    double high = index + 1 < bands->count ? fmax(band[1].above - 1, band->above) : INFINITY;
    band->above = CLAMP(to, low, high);
}

static void alter_walls(Draft *draft, const FaceFrame *wall, double from, double to,
                        bool all_round) {
    Item piece = {ITEM_SECTOR, wall->sector->record.id, 0};
    g_autoptr(GPtrArray) sectors =
        item_list_sectors(all_round ? item_of_room(wall->sector) : piece, draft_map(draft));
    for (guint i = 0; i < sectors->len; i++) {
        g_autoptr(Sector) copy = record_copy(sectors->pdata[i], NULL);
        for (int face = 0; face < copy->shape.walls.count; face++)
            if (all_round || face == wall->face)
                alter_bands(&copy->shape.walls.items[face], from, to);
        draft_put(draft, copy);
    }
}

void edit_add_band(Draft *draft, const FaceFrame *wall, double height, bool all_round) {
    alter_walls(draft, wall, NAN, height, all_round);
}

void edit_move_band(Draft *draft, const FaceFrame *wall, double from, double to, bool all_round) {
    Box2 bounds = face_frame_bounds(wall);
    alter_walls(draft, wall, from, to > bounds.low.y && to < bounds.high.y ? to : NAN, all_round);
}
