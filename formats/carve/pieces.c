/* Outlines and shapes to convex pieces. */
#include "formats/carve/pieces.h"

#include "formats/base/error.h"
#include "formats/carve/carve.h"
#include "formats/carve/loops.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/limits.h"
#include "formats/map/solid.h"

static void clear_piece(gpointer piece) {
    g_free(((Outline *)piece)->items);
}

/* `count` points from `first` on, going round in steps of 1 or -1. */
static Outline copy_points(const Outline *outline, int first, int count, int step) {
    Outline copy = {g_new(Vec2, count), count};
    for (int i = 0; i < count; i++)
        copy.items[i] = outline_point(outline, first + i * step);
    return copy;
}

static bool add_whole_ring(GArray *pieces, const Outline *ring) {
    if (ring->count < 3 || ring->count > LIMIT_POINTS)
        return false;
    Outline piece = copy_points(ring, 0, ring->count, outline_area(ring) > 0 ? 1 : -1);
    if (outline_find_fault(&piece, NULL) != SHAPE_SOUND) {
        g_free(piece.items);
        return false;
    }
    g_array_append_val(pieces, piece);
    return true;
}

/* Adds a convex loop, in halves if it has more points than a sector may. One that is too thin to be
 * a sector is left out. */
static void add_loop(GArray *pieces, const Outline *loop) {
    if (loop->count <= LIMIT_POINTS) {
        add_whole_ring(pieces, loop);
        return;
    }
    /* The cut must not run along a straight side, so it goes where both halves are stoutest. */
    int half = loop->count / 2;
    int start = 0;
    double most = -1;
    for (int i = 0; i < half; i++) {
        Vec2 from = loop->items[i];
        Vec2 cut = vec2_subtract(loop->items[i + half], from);
        double before = vec2_cross(cut, vec2_subtract(outline_point(loop, i - half / 2), from));
        double after = vec2_cross(vec2_subtract(loop->items[i + half / 2], from), cut);
        if (MIN(before, after) > most) {
            most = MIN(before, after);
            start = i;
        }
    }
    Outline halves[] = {copy_points(loop, start, half + 1, 1),
                        copy_points(loop, start + half, loop->count - half + 1, 1)};
    for (int i = 0; i < 2; i++) {
        add_loop(pieces, &halves[i]);
        g_free(halves[i].items);
    }
}

/* Takes the loops apart. */
static void add_each_loop(GArray *pieces, Loops *loops) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Vec2));
    for (guint i = 0; i < loops->corners->len; i++) {
        g_array_set_size(points, 0);
        for (Corner *corner = loops->corners->pdata[i]; corner->next;
             corner = g_steal_pointer(&corner->next))
            g_array_append_val(points, corner->point);
        add_loop(pieces, &(Outline){(Vec2 *)points->data, (int)points->len});
    }
}

static bool areas_agree(const GArray *pieces, const Outline *rings, int ring_count) {
    double difference = 0;
    double perimeter = 0;
    for (int ring = 0; ring < ring_count; ring++) {
        difference += fabs(outline_area(&rings[ring])) * (ring == 0 ? 1 : -1);
        for (int i = 0; i < rings[ring].count; i++)
            perimeter += vec2_distance(rings[ring].items[i], outline_point(&rings[ring], i + 1));
    }
    for (guint i = 0; i < pieces->len; i++)
        difference -= outline_area(&g_array_index(pieces, Outline, i));
    return fabs(difference) <= perimeter * TOLERANCE_NARROW;
}

GArray *carve_outline(const Outline *rings, int ring_count, GError **error) {
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Outline));
    g_array_set_clear_func(pieces, clear_piece);
    if (ring_count == 1 && add_whole_ring(pieces, rings))
        return g_steal_pointer(&pieces);
    g_autoptr(Loops) loops = loops_new(rings, ring_count, error);
    if (!loops || !loops_make_convex(loops, error))
        return NULL;
    add_each_loop(pieces, loops);
    if (pieces->len == 0) {
        error_set(error, ENFILADE_ERROR_REFUSED,
                  "The outline encloses nothing; it needs three points that are not on one line");
        return NULL;
    }
    if (!areas_agree(pieces, rings, ring_count)) {
        error_set(error, ENFILADE_ERROR_REFUSED,
                  "The outline at (%g, %g) folds over itself; move its points so that no sides "
                  "overlap",
                  loops->bounds.low.x, loops->bounds.low.y);
        return NULL;
    }
    return g_steal_pointer(&pieces);
}

static bool is_on_wall(Vec2 point, const Outline *outline, int wall) {
    Vec2 nearest =
        vec2_nearest_on_segment(point, outline->items[wall], outline_point(outline, wall + 1));
    return vec2_distance(point, nearest) <= TOLERANCE_ON;
}

bool piece_wall_lies_on(const Outline *piece, int wall, const Outline *whole, int whole_wall) {
    return is_on_wall(piece->items[wall], whole, whole_wall) &&
           is_on_wall(outline_point(piece, wall + 1), whole, whole_wall);
}

/* A new wall takes after an old one that it meets, in case a change of height lays it bare. */
static const Surface *inherit_surface(const Shape *shape, const Outline *piece, int wall) {
    const Surface *neighbour = NULL;
    for (int old = 0; old < shape->outline.count; old++) {
        if (piece_wall_lies_on(piece, wall, &shape->outline, old))
            return &shape->walls.items[old];
        if (is_on_wall(piece->items[wall], &shape->outline, old))
            neighbour = &shape->walls.items[old];
    }
    return neighbour;
}

static Shape shape_for_piece(const Shape *shape, const Outline *piece) {
    g_autofree const Surface **walls = g_new(const Surface *, piece->count);
    for (int wall = 0; wall < piece->count; wall++)
        walls[wall] = inherit_surface(shape, piece, wall);
    Shape caps = {.floor = shape->floor, .ceiling = shape->ceiling};
    Shape copy = shape_copy(&caps);
    shape_set_outline(&copy, piece->items, piece->count, walls);
    return copy;
}

static int compare_larger_first(gconstpointer a, gconstpointer b) {
    double first = outline_area(a);
    double second = outline_area(b);
    return (first < second) - (first > second);
}

static GArray *new_shape_list(void) {
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    g_array_set_clear_func(shapes, (GDestroyNotify)shape_clear);
    return shapes;
}

GArray *carve_shape(const Shape *shape, const Outline *outline, GError **error) {
    g_autoptr(GArray) pieces = carve_outline(outline, 1, error);
    if (!pieces)
        return NULL;
    g_array_sort(pieces, compare_larger_first);
    g_autoptr(GArray) sound = new_shape_list();
    g_autoptr(GArray) flat = new_shape_list();
    for (guint i = 0; i < pieces->len; i++) {
        Shape piece = shape_for_piece(shape, &g_array_index(pieces, Outline, i));
        g_autoptr(Solid) solid = solid_new(&piece, NULL, NULL);
        g_array_append_val(solid ? sound : flat, piece);
    }
    return g_array_ref(sound->len > 0 ? sound : flat);
}
