#include "formats/import/doom/segments.h"

/* A segment bends to take in a point this near, which would otherwise leave a sliver. */
#define CAPTURE_DISTANCE (1.0 / 64)

/* A crossing costs memory as well as time. */
enum { CROSSING_COST = 200 };

/* An edge by its points, which flips elsewhere do not disturb. */
typedef struct Span {
    int from, to;
} Span;

typedef struct Laying {
    Mesh *mesh;
    GArray *waiting; /* Segments */
    GArray *crossed; /* Spans, in the way of the segment in hand */
    gint64 budget;
    int crossings;
} Laying;

static bool is_passed(const Mesh *mesh, Segment segment, int point) {
    Vec2 from = mesh_place(mesh, segment.from), to = mesh_place(mesh, segment.to);
    Vec2 place = mesh_place(mesh, point);
    double length = vec2_distance(from, to);
    return vec2_distance(from, place) < length && vec2_distance(place, to) < length &&
           vec2_distance(place, vec2_nearest_on_segment(place, from, to)) < CAPTURE_DISTANCE;
}

static void lay_by_way_of(Laying *laying, Segment segment, int point) {
    Segment halves[] = {segment, segment};
    halves[0].from = halves[1].to = point;
    g_array_append_vals(laying->waiting, halves, 2);
}

/* The edge must exist. */
static int find_edge(Laying *laying, Span span) {
    const Mesh *mesh = laying->mesh;
    int forward = mesh_point(mesh, span.from)->leaving, back = mesh_point(mesh, span.to)->leaving;
    /* From both ends at once: one may have thousands of edges, or be a corner of the frame, whose
     * edges do not go all the way round. */
    for (;; laying->budget--) {
        if (forward >= 0 && mesh_end(mesh, forward) == span.to)
            return forward;
        if (back >= 0 && mesh_end(mesh, back) == span.from)
            return mesh_edge(mesh, back)->twin;
        forward = forward < 0 ? forward : mesh_swing(mesh, forward);
        back = back < 0 ? back : mesh_swing(mesh, back);
    }
}

/* Takes the other segment up, and lays both again through the point where they meet. */
static void cross_segment(Laying *laying, Segment segment, int edge) {
    Mesh *mesh = laying->mesh;
    MeshEdge *near = mesh_edge(mesh, edge), *far = mesh_edge(mesh, near->twin);
    Segment other = {near->origin, far->origin, near->label, far->label};
    near->label = far->label = MESH_FREE;
    double before = (double)mesh_turn(mesh, segment.from, segment.to, other.from);
    double after = (double)mesh_turn(mesh, segment.from, segment.to, other.to);
    mesh->last_found = edge;
    int point =
        mesh_add_point(mesh, vec2_between(mesh_place(mesh, other.from), mesh_place(mesh, other.to),
                                          before / (before - after)));
    lay_by_way_of(laying, segment, point);
    lay_by_way_of(laying, other, point);
    laying->crossings++;
    laying->budget -= CROSSING_COST;
}

/* Lists the edges in the segment's way, from `edge` on. Returns false if it had to be cut. */
static bool trace(Laying *laying, Segment segment, int edge) {
    const Mesh *mesh = laying->mesh;
    for (;; laying->budget--) {
        if (mesh_edge(mesh, edge)->label != MESH_FREE) {
            cross_segment(laying, segment, edge);
            return false;
        }
        Span span = {mesh_origin(mesh, edge), mesh_end(mesh, edge)};
        g_array_append_val(laying->crossed, span);
        int twin = mesh_edge(mesh, edge)->twin, apex = mesh_apex(mesh, twin);
        if (apex == segment.to)
            return true;
        if (is_passed(mesh, segment, apex)) {
            lay_by_way_of(laying, segment, apex);
            return false;
        }
        bool is_left = mesh_turn(mesh, segment.from, segment.to, apex) > 0;
        edge = is_left ? mesh_next(twin) : mesh_previous(twin);
    }
}

/* Sloan's method: some edge in the way can always be flipped, and the others wait their turn. */
static void clear_way(Laying *laying, Segment segment) {
    Mesh *mesh = laying->mesh;
    for (guint i = 0; i < laying->crossed->len && laying->budget-- > 0; i++) {
        int edge = find_edge(laying, g_array_index(laying->crossed, Span, i));
        mesh_flip(mesh, edge);
        Span span = {mesh_origin(mesh, edge), mesh_end(mesh, edge)};
        gint64 first = mesh_turn(mesh, segment.from, segment.to, span.from);
        gint64 second = mesh_turn(mesh, segment.from, segment.to, span.to);
        if ((first < 0 && second > 0) || (first > 0 && second < 0))
            g_array_append_val(laying->crossed, span);
    }
}

static void lay(Laying *laying, Segment segment) {
    Mesh *mesh = laying->mesh;
    int first = mesh_point(mesh, segment.from)->leaving, edge = first, in_way = -1;
    do {
        if (is_passed(mesh, segment, mesh_end(mesh, edge))) {
            lay_by_way_of(laying, segment, mesh_end(mesh, edge));
            return;
        }
        if (mesh_turn(mesh, segment.from, segment.to, mesh_end(mesh, edge)) < 0 &&
            mesh_turn(mesh, segment.from, segment.to, mesh_apex(mesh, edge)) > 0)
            in_way = mesh_next(edge);
        edge = mesh_swing(mesh, edge);
        laying->budget--;
    } while (edge != first);
    g_array_set_size(laying->crossed, 0);
    if (in_way >= 0 && !trace(laying, segment, in_way))
        return;
    clear_way(laying, segment);
    if (laying->budget <= 0)
        return;
    MeshEdge *near = mesh_edge(mesh, find_edge(laying, (Span){segment.from, segment.to}));
    MeshEdge *far = mesh_edge(mesh, near->twin);
    near->label = MAX(near->label, segment.left);
    far->label = MAX(far->label, segment.right);
}

int segment_lay(Mesh *mesh, Segment segment, gint64 *budget) {
    g_autoptr(GArray) waiting = g_array_new(false, false, sizeof(Segment));
    g_autoptr(GArray) crossed = g_array_new(false, false, sizeof(Span));
    Laying laying = {mesh, waiting, crossed, *budget, 0};
    g_array_append_val(waiting, segment);
    while (waiting->len > 0 && laying.budget > 0) {
        segment = g_array_index(waiting, Segment, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        if (segment.from != segment.to)
            lay(&laying, segment);
    }
    *budget = laying.budget;
    return laying.crossings;
}
