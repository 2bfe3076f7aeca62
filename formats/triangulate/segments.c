#include "formats/triangulate/segments.h"

/* A segment bends to take in a point this near, which would otherwise leave a sliver. */
#define SNAP_DISTANCE (1.0 / 64)

/* Real levels take about 10 steps a segment. */
enum { SPARE_STEPS = 10000000, STEPS_A_SEGMENT = 300 };

/* A crossing costs memory as well as time. */
enum { CROSSING_COST = 200 };

/* An edge by its points, which flips elsewhere do not disturb. */
typedef struct PointPair {
    int from, to;
} PointPair;

typedef struct Insertion {
    Mesh *mesh;
    GArray *waiting; /* MeshSegments */
    GArray *crossed; /* PointPairs, in the way of the current segment */
    gint64 budget;
    int crossings;
} Insertion;

static bool is_passed(const Mesh *mesh, MeshSegment segment, int point) {
    Vec2 from = mesh_place(mesh, segment.from), to = mesh_place(mesh, segment.to);
    Vec2 place = mesh_place(mesh, point);
    double length = vec2_distance(from, to);
    return vec2_distance(from, place) < length && vec2_distance(place, to) < length &&
           vec2_distance(place, vec2_nearest_on_segment(place, from, to)) < SNAP_DISTANCE;
}

static void split_at(Insertion *insertion, MeshSegment segment, int point) {
    MeshSegment halves[] = {segment, segment};
    halves[0].from = halves[1].to = point;
    g_array_append_vals(insertion->waiting, halves, 2);
}

/* The edge must exist. */
static int find_edge(Insertion *insertion, PointPair pair) {
    const Mesh *mesh = insertion->mesh;
    int forward = mesh_point(mesh, pair.from)->leaving, back = mesh_point(mesh, pair.to)->leaving;
    /* From both ends at once: one may have thousands of edges, or be a corner of the mesh, whose
     * edges do not go all the way round. */
    for (;; insertion->budget--) {
        if (forward >= 0 && mesh_end(mesh, forward) == pair.to)
            return forward;
        if (back >= 0 && mesh_end(mesh, back) == pair.from)
            return mesh_edge(mesh, back)->twin;
        forward = forward < 0 ? forward : mesh_rotate(mesh, forward);
        back = back < 0 ? back : mesh_rotate(mesh, back);
    }
}

/* Removes the other segment, and queues both again through the point where they meet. */
static void cross_segment(Insertion *insertion, MeshSegment segment, int edge) {
    Mesh *mesh = insertion->mesh;
    MeshEdge *near = mesh_edge(mesh, edge), *far = mesh_edge(mesh, near->twin);
    MeshSegment other = {near->origin, far->origin, near->label, far->label};
    near->label = far->label = MESH_FREE;
    double before = (double)mesh_orientation(mesh, segment.from, segment.to, other.from);
    double after = (double)mesh_orientation(mesh, segment.from, segment.to, other.to);
    mesh->last_found = edge;
    int point =
        mesh_add_point(mesh, vec2_between(mesh_place(mesh, other.from), mesh_place(mesh, other.to),
                                          before / (before - after)));
    split_at(insertion, segment, point);
    split_at(insertion, other, point);
    insertion->crossings++;
    insertion->budget -= CROSSING_COST;
}

/* Lists the edges in the segment's way, from `edge` on. Returns false if it had to be cut. */
static bool list_crossed(Insertion *insertion, MeshSegment segment, int edge) {
    const Mesh *mesh = insertion->mesh;
    for (;; insertion->budget--) {
        if (mesh_edge(mesh, edge)->label != MESH_FREE) {
            cross_segment(insertion, segment, edge);
            return false;
        }
        PointPair pair = {mesh_origin(mesh, edge), mesh_end(mesh, edge)};
        g_array_append_val(insertion->crossed, pair);
        int twin = mesh_edge(mesh, edge)->twin, apex = mesh_apex(mesh, twin);
        if (apex == segment.to)
            return true;
        if (is_passed(mesh, segment, apex)) {
            split_at(insertion, segment, apex);
            return false;
        }
        bool is_left = mesh_orientation(mesh, segment.from, segment.to, apex) > 0;
        edge = is_left ? mesh_next(twin) : mesh_previous(twin);
    }
}

/* Sloan's method: some edge in the way can always be flipped, and the others wait their turn. */
static void flip_crossed(Insertion *insertion, MeshSegment segment) {
    Mesh *mesh = insertion->mesh;
    for (guint i = 0; i < insertion->crossed->len && insertion->budget-- > 0; i++) {
        int edge = find_edge(insertion, g_array_index(insertion->crossed, PointPair, i));
        mesh_flip(mesh, edge);
        PointPair pair = {mesh_origin(mesh, edge), mesh_end(mesh, edge)};
        gint64 first = mesh_orientation(mesh, segment.from, segment.to, pair.from);
        gint64 second = mesh_orientation(mesh, segment.from, segment.to, pair.to);
        if ((first < 0 && second > 0) || (first > 0 && second < 0))
            g_array_append_val(insertion->crossed, pair);
    }
}

static void insert(Insertion *insertion, MeshSegment segment) {
    Mesh *mesh = insertion->mesh;
    int first = mesh_point(mesh, segment.from)->leaving, edge = first, in_way = -1;
    do {
        if (is_passed(mesh, segment, mesh_end(mesh, edge))) {
            split_at(insertion, segment, mesh_end(mesh, edge));
            return;
        }
        if (mesh_orientation(mesh, segment.from, segment.to, mesh_end(mesh, edge)) < 0 &&
            mesh_orientation(mesh, segment.from, segment.to, mesh_apex(mesh, edge)) > 0)
            in_way = mesh_next(edge);
        edge = mesh_rotate(mesh, edge);
        insertion->budget--;
    } while (edge != first);
    g_array_set_size(insertion->crossed, 0);
    if (in_way >= 0 && !list_crossed(insertion, segment, in_way))
        return;
    flip_crossed(insertion, segment);
    if (insertion->budget <= 0)
        return;
    MeshEdge *near = mesh_edge(mesh, find_edge(insertion, (PointPair){segment.from, segment.to}));
    MeshEdge *far = mesh_edge(mesh, near->twin);
    near->label = MAX(near->label, segment.left);
    far->label = MAX(far->label, segment.right);
}

gint64 mesh_segment_budget(guint count) {
    return SPARE_STEPS + (gint64)count * STEPS_A_SEGMENT;
}

int mesh_insert_segment(Mesh *mesh, MeshSegment segment, gint64 *budget) {
    g_autoptr(GArray) waiting = g_array_new(false, false, sizeof(MeshSegment));
    g_autoptr(GArray) crossed = g_array_new(false, false, sizeof(PointPair));
    Insertion insertion = {mesh, waiting, crossed, *budget, 0};
    g_array_append_val(waiting, segment);
    while (waiting->len > 0 && insertion.budget > 0) {
        segment = g_array_index(waiting, MeshSegment, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        if (segment.from != segment.to)
            insert(&insertion, segment);
    }
    *budget = insertion.budget;
    return insertion.crossings;
}
