#include "editor/face/viewed_face.h"

#include "editor/edit/geometry/wall_segment.h"

void viewed_face_clear(ViewedFace *viewed) {
    g_clear_pointer(&viewed->sector, g_free);
}

static void turn_to(ViewedFace *viewed, const char *sector, FaceName face) {
    record_set_text(&viewed->sector, sector);
    viewed->face = face;
}

FaceFrame viewed_face_frame(const ViewedFace *viewed, const Map *map) {
    FaceFrame frame = face_frame_of_face(map_sector(map, viewed->sector), viewed->face);
    return frame.sector && !box2_is_empty(face_frame_bounds(&frame)) ? frame : (FaceFrame){0};
}

static bool shows_end(const ViewedFace *viewed, const PortalEnd *end) {
    return end->sector && g_strcmp0(end->sector, viewed->sector) == 0 &&
           face_name_equal(end->face, viewed->face);
}

static void follow_sectors(ViewedFace *viewed, const GPtrArray *sectors, Vec2 place) {
    const Sector *chosen = sectors->pdata[0];
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        if (g_strcmp0(sector->record.id, viewed->sector) == 0 && sectors->len == 1)
            return;
        chosen = outline_contains(&sector->shape.outline, place) ? sector : chosen;
    }
    FacePart part = viewed->face.part == FACE_CEILING ? FACE_CEILING : FACE_FLOOR;
    turn_to(viewed, chosen->record.id, shape_plane_at(&chosen->shape, part, place));
}

void viewed_face_follow(ViewedFace *viewed, const Document *document, Vec2 place) {
    const Map *map = document_map(document);
    Item item = selection_only(document_selection(document));
    g_autoptr(GPtrArray) sectors = item_list_sectors(item, map);
    const Portal *portal = item.kind == ITEM_PORTAL ? item_record(item, map) : NULL;
    if (item.kind == ITEM_WALL)
        turn_to(viewed, item.id, (FaceName){FACE_WALL, item.index});
    else if (portal && !shows_end(viewed, &portal->from) && !shows_end(viewed, &portal->to))
        turn_to(viewed, portal->from.sector, portal->from.face);
    else if (sectors->len > 0)
        follow_sectors(viewed, sectors, place);
}

/* The seam that takes the whole of a wall, or NULL. */
static const Opening *find_seam(const Cell *cell, int face) {
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        if (opening->face == face && opening_is_seam(opening)) {
            WallSegment segment = wall_segment_of_opening(opening);
            if (segment.to - segment.from > wall_length(segment.wall) - 1)
                return opening;
        }
    }
    return NULL;
}

void viewed_face_step(ViewedFace *viewed, Document *document, int way) {
    enum { MOST_SEAMS = 64 }; /* a piece may have no other walls */
    const Cell *cell = space_cell(document_space(document), viewed->sector);
    int wall = viewed->face.part == FACE_WALL ? viewed->face.index : way;
    for (int i = 0; cell && cell->solid && i < MOST_SEAMS; i++) {
        /* From inside, walls are numbered from right to left. */
        int count = cell->sector->shape.outline.count;
        wall = (wall - way + count) % count;
        const Opening *seam = find_seam(cell, wall);
        if (!seam || i == MOST_SEAMS - 1) {
            turn_to(viewed, cell->sector->record.id, (FaceName){FACE_WALL, wall});
            document_select(document, selection_new_of((Item){ITEM_WALL, viewed->sector, wall}));
            return;
        }
        cell = seam->target;
        wall = seam->target_face;
    }
}

void viewed_face_look(ViewedFace *viewed, Document *document, FacePart part) {
    const Sector *sector = map_sector(document_map(document), viewed->sector);
    if (sector) {
        int next = viewed->face.part == part ? viewed->face.index + 1 : 0;
        viewed->face = (FaceName){part, next % shape_caps(&sector->shape, part)->count};
        document_select(document, selection_new_of((Item){ITEM_SECTOR, viewed->sector, 0}));
    }
}

const Opening *viewed_face_selected_opening(const ViewedFace *viewed, const Document *document) {
    Item item = selection_only(document_selection(document));
    const Passage *passage =
        item.kind == ITEM_PORTAL ? space_passage(document_space(document), item.id) : NULL;
    if (!passage)
        return NULL;
    return shows_end(viewed, &passage->portal->from) ? passage->forward
           : shows_end(viewed, &passage->portal->to) ? passage->back
                                                     : NULL;
}

void viewed_face_cross(ViewedFace *viewed, Document *document) {
    const Opening *opening = viewed_face_selected_opening(viewed, document);
    if (opening && portal_has_far_end(opening->portal)) {
        const PortalEnd *end = opening->is_back ? &opening->portal->from : &opening->portal->to;
        turn_to(viewed, end->sector, end->face);
    }
}
