#include "engine/motion/face_pieces.h"

#include "formats/geometry/tolerance.h"

struct FacePieces {
    GPtrArray *by_cell; /* a GArray of FacePieces, or NULL, for each cell index */
};

static void clear_piece(void *data) {
    FacePiece *piece = data;
    polygon_clear(&piece->polygon);
    g_clear_pointer(&piece->rims, g_array_unref);
}

static GArray *piece_list_new(void) {
    GArray *list = g_array_new(false, false, sizeof(FacePiece));
    g_array_set_clear_func(list, clear_piece);
    return list;
}

static void free_list(void *list) {
    if (list)
        g_array_unref(list);
}

FacePieces *face_pieces_new(void) {
    FacePieces *face_pieces = g_new(FacePieces, 1);
    face_pieces->by_cell = g_ptr_array_new_with_free_func(free_list);
    return face_pieces;
}

void face_pieces_free(FacePieces *face_pieces) {
    g_ptr_array_unref(face_pieces->by_cell);
    g_free(face_pieces);
}

static void add_piece(GArray *list, const Cell *cell, int face, const Polygon *polygon,
                      const Opening *opening) {
    FacePiece piece = {polygon_copy(polygon), cell->solid->faces[face].plane,
                       polygon_bounds(polygon), opening, NULL};
    g_array_append_val(list, piece);
}

static GArray *cut_pieces(const Cell *cell) {
    GArray *list = piece_list_new();
    for (int face = 0; face < cell->solid->face_count; face++) {
        g_autoptr(GArray) parts = cell_solid_parts(cell, face);
        for (guint i = 0; i < parts->len; i++)
            add_piece(list, cell, face, &g_array_index(parts, Polygon, i), NULL);
    }
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        add_piece(list, cell, opening->face, &opening->polygon, opening);
    }
    return list;
}

const GArray *face_pieces_of(FacePieces *face_pieces, const Cell *cell) {
    if (cell->index >= face_pieces->by_cell->len)
        g_ptr_array_set_size(face_pieces->by_cell, (int)cell->index + 1);
    void **slot = &g_ptr_array_index(face_pieces->by_cell, cell->index);
    if (!*slot)
        *slot = cut_pieces(cell);
    return *slot;
}

/* Adds a hairline along the part of one edge of an opening that a solid polygon touches. */
static void add_rim(GArray *rims, const FacePiece *open_piece, int edge, const Polygon *solid) {
    const Polygon *outline = &open_piece->polygon;
    Plane side = polygon_edge_plane(outline, edge, open_piece->plane.normal);
    g_auto(Polygon) touching = polygon_copy(solid);
    polygon_clip(&touching, plane_grow(side, TOLERANCE_ON));
    polygon_clip(&touching, plane_grow(plane_flip(side), TOLERANCE_ON));
    Vec3 start = outline->points[edge];
    Vec3 along = vec3_subtract(outline->points[(edge + 1) % outline->count], start);
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < touching.count; i++) {
        double distance = vec3_dot(vec3_subtract(touching.points[i], start), vec3_unit(along));
        low = fmin(low, fmax(distance, 0));
        high = fmax(high, fmin(distance, vec3_length(along)));
    }
    /* A face that only meets the edge at a corner is found along the next edge. */
    if (high - low < 4 * TOLERANCE_NARROW)
        return;
    Vec3 first = vec3_add_scaled(start, vec3_unit(along), low);
    Vec3 last = vec3_add_scaled(start, vec3_unit(along), high);
    Vec3 corners[] = {last, first, vec3_add_scaled(first, side.normal, -TOLERANCE_ON),
                      vec3_add_scaled(last, side.normal, -TOLERANCE_ON)};
    add_piece(rims, open_piece->opening->cell, open_piece->opening->face,
              &(Polygon){corners, G_N_ELEMENTS(corners)}, NULL);
}

static GArray *find_rims(FacePieces *face_pieces, const FacePiece *open_piece) {
    GArray *rims = piece_list_new();
    const Opening *opening = open_piece->opening;
    if (opening->portal->one_way)
        return rims;
    Transform back = transform_invert(&opening->transform);
    Box3 box = transform_box(&opening->transform, box3_grow(open_piece->bounds, TOLERANCE_ON));
    const GArray *far_pieces = face_pieces_of(face_pieces, opening->target);
    for (guint i = 0; i < far_pieces->len; i++) {
        const FacePiece *far = &g_array_index(far_pieces, FacePiece, i);
        if (!box3_meets(far->bounds, box) || (far->opening && opening_is_passable(far->opening)))
            continue;
        g_auto(Polygon) solid = polygon_copy(&far->polygon);
        polygon_transform(&solid, &back);
        polygon_clip(&solid, plane_grow(open_piece->plane, TOLERANCE_ON));
        for (int edge = 0; solid.count > 0 && edge < open_piece->polygon.count; edge++)
            add_rim(rims, open_piece, edge, &solid);
    }
    return rims;
}

const GArray *face_pieces_rims(FacePieces *face_pieces, const FacePiece *open_piece) {
    if (!open_piece->rims)
        ((FacePiece *)open_piece)->rims = find_rims(face_pieces, open_piece);
    return open_piece->rims;
}

static void forget(FacePieces *face_pieces, const Cell *cell) {
    if (cell->index < face_pieces->by_cell->len)
        g_clear_pointer(&g_ptr_array_index(face_pieces->by_cell, cell->index), g_array_unref);
}

void face_pieces_follow_change(FacePieces *face_pieces, const Space *space) {
    GHashTableIter touched;
    g_hash_table_iter_init(&touched, space_touched(space, TABLE_SECTORS));
    for (void *id; g_hash_table_iter_next(&touched, &id, NULL);) {
        const Cell *cell = space_cell(space, id);
        if (!cell)
            continue;
        forget(face_pieces, cell);
        /* Its neighbours' rims depend on it. */
        for (int i = 0; i < cell->opening_count; i++)
            forget(face_pieces, cell->openings[i]->target);
    }
}
