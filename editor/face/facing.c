#include "editor/face/facing.h"

#include "editor/edit/stretch.h"

void facing_clear(Facing *facing) {
    g_clear_pointer(&facing->sector, g_free);
}

static void turn_to(Facing *facing, const char *sector, FaceName face) {
    record_set_text(&facing->sector, sector);
    facing->face = face;
}

Flat facing_flat(const Facing *facing, const Map *map) {
    Flat flat = flat_of_face(map_sector(map, facing->sector), facing->face);
    return flat.sector && !box2_is_empty(flat_bounds(&flat)) ? flat : (Flat){0};
}

static bool shows_end(const Facing *facing, const PortalEnd *end) {
    return end->sector && g_strcmp0(end->sector, facing->sector) == 0 &&
           face_name_equal(end->face, facing->face);
}

static void follow_sectors(Facing *facing, const GPtrArray *sectors, Vec2 place) {
    const Sector *chosen = sectors->pdata[0];
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        if (g_strcmp0(sector->record.id, facing->sector) == 0 && sectors->len == 1) {
            return;
        }
        chosen = outline_contains(&sector->shape.outline, place) ? sector : chosen;
    }
    FacePart part = facing->face.part == FACE_CEILING ? FACE_CEILING : FACE_FLOOR;
    turn_to(facing, chosen->record.id, shape_plane_at(&chosen->shape, part, place));
}

void facing_follow(Facing *facing, const Document *document, Vec2 place) {
    const Map *map = document_map(document);
    Item item = selection_only(document_selection(document));
    g_autoptr(GPtrArray) sectors = item_list_sectors(item, map);
    const Portal *portal = item.kind == ITEM_PORTAL ? item_record(item, map) : NULL;
    if (item.kind == ITEM_WALL) {
        turn_to(facing, item.id, (FaceName){FACE_WALL, item.index});
    } else if (portal && !shows_end(facing, &portal->from) && !shows_end(facing, &portal->to)) {
        turn_to(facing, portal->from.sector, portal->from.face);
    } else if (sectors->len > 0) {
        follow_sectors(facing, sectors, place);
    }
}

/* The seam that takes the whole of a wall, or NULL. */
static const Opening *find_seam(const Cell *cell, int face) {
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        if (opening->face == face && opening_is_seam(opening)) {
            Stretch stretch = stretch_of_opening(opening);
            if (stretch.to - stretch.from > wall_length(stretch.wall) - 1) {
                return opening;
            }
        }
    }
    return NULL;
}

void facing_step(Facing *facing, Document *document, int way) {
    enum { MOST_SEAMS = 64 }; /* a piece may have no other walls */
    const Cell *cell = space_cell(document_space(document), facing->sector);
    int wall = facing->face.part == FACE_WALL ? facing->face.index : way;
    for (int i = 0; cell && cell->solid && i < MOST_SEAMS; i++) {
        /* From inside, walls are numbered from right to left. */
        int count = cell->sector->shape.outline.count;
        wall = (wall - way + count) % count;
        const Opening *seam = find_seam(cell, wall);
        if (!seam || i == MOST_SEAMS - 1) {
            turn_to(facing, cell->sector->record.id, (FaceName){FACE_WALL, wall});
            document_select(document, selection_new_of((Item){ITEM_WALL, facing->sector, wall}));
            return;
        }
        cell = seam->target;
        wall = seam->target_face;
    }
}

void facing_look(Facing *facing, Document *document, FacePart part) {
    const Sector *sector = map_sector(document_map(document), facing->sector);
    if (sector) {
        int next = facing->face.part == part ? facing->face.index + 1 : 0;
        facing->face = (FaceName){part, next % shape_caps(&sector->shape, part)->count};
        document_select(document, selection_new_of((Item){ITEM_SECTOR, facing->sector, 0}));
    }
}

const Opening *facing_selected_opening(const Facing *facing, const Document *document) {
    Item item = selection_only(document_selection(document));
    const Passage *passage =
        item.kind == ITEM_PORTAL ? space_passage(document_space(document), item.id) : NULL;
    if (!passage) {
        return NULL;
    }
    return shows_end(facing, &passage->portal->from) ? passage->forward
           : shows_end(facing, &passage->portal->to) ? passage->back
                                                     : NULL;
}

void facing_cross(Facing *facing, Document *document) {
    const Opening *opening = facing_selected_opening(facing, document);
    if (opening && portal_has_far_end(opening->portal)) {
        const PortalEnd *end = opening->is_back ? &opening->portal->from : &opening->portal->to;
        turn_to(facing, end->sector, end->face);
    }
}
