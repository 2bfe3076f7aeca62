#include "editor/edit/geometry/joined_faces.h"

#include "formats/geometry/tolerance.h"

/* How many cells round one corner are searched for the wall that carries on. */
enum { MOST_CELLS_AT_AN_EDGE = 32 };

typedef struct CellFace {
    const Cell *cell;
    int number;
} CellFace;

static const Face *face_of(CellFace face) {
    return &face.cell->solid->faces[face.number];
}

static bool is_all_opening(CellFace face) {
    double area = polygon_area(&face_of(face)->polygon);
    for (int i = 0; i < face.cell->opening_count; i++)
        if (face.cell->openings[i]->face == face.number)
            area -= polygon_area(&face.cell->openings[i]->polygon);
    return area < 1;
}

static bool are_alike(CellFace a, CellFace b, FaceLikeness likeness) {
    const Sector *first = a.cell->sector, *second = b.cell->sector;
    Plane plane = face_of(a)->plane;
    if (shape_face_name(&first->shape, a.number).part !=
            shape_face_name(&second->shape, b.number).part ||
        g_strcmp0(shape_face_surface(&first->shape, a.number)->texture,
                  shape_face_surface(&second->shape, b.number)->texture) != 0)
        return false;
    return likeness == FACES_OF_ONE_TEXTURE ||
           (item_equal(item_of_room(first), item_of_room(second)) &&
            vec3_dot(plane.normal, face_of(b)->plane.normal) > 0 &&
            polygon_lies_on(&face_of(b)->polygon, plane));
}

static bool has_corner_on(const Polygon *polygon, const Face *face) {
    for (int i = 0; i < polygon->count; i++)
        if (fabs(plane_distance(face->plane, polygon->points[i])) <= TOLERANCE_ON &&
            polygon_covers(&face->polygon, face->plane.normal, polygon->points[i], TOLERANCE_ON))
            return true;
    return false;
}

static bool touches(const Face *face, const Polygon *polygon, Plane plane) {
    return polygon->count > 0 && (has_corner_on(polygon, face) ||
                                  has_corner_on(&face->polygon, &(Face){plane, *polygon}));
}

/* The face's own cell, and those behind the plain openings that touch the face. */
static GPtrArray *list_cells_round(CellFace face) {
    GPtrArray *cells = g_ptr_array_new();
    g_ptr_array_add(cells, (gpointer)face.cell);
    for (guint i = 0; i < MIN(cells->len, MOST_CELLS_AT_AN_EDGE); i++) {
        const Cell *cell = cells->pdata[i];
        for (int j = 0; j < cell->opening_count; j++) {
            const Opening *opening = cell->openings[j];
            if (opening->portal->kind == PORTAL_NORMAL &&
                !g_ptr_array_find(cells, opening->target, NULL) &&
                touches(face_of(face), &opening->polygon, cell->solid->faces[opening->face].plane))
                g_ptr_array_add(cells, opening->target);
        }
    }
    return cells;
}

static void spread(CellFace from, FaceLikeness likeness, GHashTable *seen, GArray *found) {
    g_autoptr(GPtrArray) cells = list_cells_round(from);
    for (guint i = 0; i < cells->len; i++) {
        for (CellFace to = {cells->pdata[i], 0}; to.number < to.cell->solid->face_count;
             to.number++) {
            const Face *face = face_of(to);
            if (!g_hash_table_contains(seen, face) && are_alike(from, to, likeness) &&
                touches(face_of(from), &face->polygon, face->plane) && !is_all_opening(to)) {
                g_hash_table_add(seen, (gpointer)face);
                g_array_append_val(found, to);
            }
        }
    }
}

GArray *faces_list_joined(const Space *space, RecordFace first, FaceLikeness likeness) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(CellFace));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    CellFace start = {space_cell(space, first.record->id),
                      shape_face_number(record_shape(first.record), first.name)};
    g_array_append_val(found, start);
    g_hash_table_add(seen, (gpointer)face_of(start));
    GArray *faces = g_array_new(false, false, sizeof(RecordFace));
    for (guint i = 0; i < found->len; i++) {
        CellFace each = g_array_index(found, CellFace, i);
        const Sector *sector = each.cell->sector;
        RecordFace face = {&sector->record, shape_face_name(&sector->shape, each.number)};
        g_array_append_val(faces, face);
        spread(each, likeness, seen, found);
    }
    return faces;
}
