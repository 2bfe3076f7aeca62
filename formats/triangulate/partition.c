/* Hertel and Mehlhorn's method: take away each free edge that leaves both its ends convex. */
#include "formats/triangulate/partition.h"

#include "formats/map/limits.h"

/* How far round a point to look for the segments on either side of an edge. */
enum { MOST_ROTATIONS = 32 };

typedef struct Merger {
    const Mesh *mesh;
    const int *regions;   /* by triangle */
    int *next, *previous; /* round each piece; MESH_NONE for an edge that has gone */
    int *parents;         /* by triangle: a union-find forest, with a tree for each piece */
    int *corners;         /* by root */
} Merger;

typedef struct Diagonal {
    int edge;
    double cost;
} Diagonal;

static int find_root(const Merger *merger, int triangle) {
    int *parents = merger->parents;
    while (parents[triangle] != triangle)
        triangle = parents[triangle] = parents[parents[triangle]];
    return triangle;
}

/* A straight corner is convex; one that doubles back is not. */
static bool is_convex(const Mesh *mesh, int before, int corner, int after) {
    gint64 turn = mesh_orientation(mesh, before, corner, after);
    Vec2 place = mesh_place(mesh, corner);
    return turn > 0 || (turn == 0 && vec2_dot(vec2_subtract(place, mesh_place(mesh, before)),
                                              vec2_subtract(mesh_place(mesh, after), place)) > 0);
}

/* Whether the edge starts at a concave corner, and is all that it takes to cut that corner. */
static bool cuts_corner_alone(const Mesh *mesh, int edge) {
    int left = edge, right = edge;
    for (int i = 0; i < MOST_ROTATIONS && mesh_edge(mesh, left)->label == MESH_FREE; i++)
        left = mesh_rotate(mesh, left);
    for (int i = 0; i < MOST_ROTATIONS && mesh_edge(mesh, right)->label == MESH_FREE; i++)
        right = mesh_next(mesh_edge(mesh, right)->twin);
    int corner = mesh_origin(mesh, edge), end = mesh_end(mesh, edge);
    int before = mesh_end(mesh, left), after = mesh_end(mesh, right);
    return !is_convex(mesh, before, corner, after) && is_convex(mesh, before, corner, end) &&
           is_convex(mesh, end, corner, after);
}

static int compare_diagonals(const void *a, const void *b) {
    const Diagonal *first = a, *second = b;
    if (first->cost != second->cost)
        return first->cost > second->cost ? -1 : 1;
    return first->edge - second->edge;
}

/* In the order to try removing them. First come the long ones, which make thin pieces, and those
 * that cannot cut a corner by themselves. */
static GArray *list_diagonals(const Merger *merger) {
    const Mesh *mesh = merger->mesh;
    GArray *diagonals = g_array_new(false, false, sizeof(Diagonal));
    for (int edge = 0; edge < (int)mesh->edges->len; edge++) {
        int twin = mesh_edge(mesh, edge)->twin;
        if (merger->regions[edge / 3] == MESH_NONE || twin < edge ||
            mesh_edge(mesh, edge)->label != MESH_FREE)
            continue;
        int uses = cuts_corner_alone(mesh, edge) + cuts_corner_alone(mesh, twin);
        Diagonal diagonal = {edge, mesh_length(mesh, edge) / (1 << 2 * uses)};
        g_array_append_val(diagonals, diagonal);
    }
    g_array_sort(diagonals, compare_diagonals);
    return diagonals;
}

static void try_merge(const Merger *merger, int edge) {
    const Mesh *mesh = merger->mesh;
    const int halves[] = {edge, mesh_edge(mesh, edge)->twin};
    int near = find_root(merger, halves[0] / 3), far = find_root(merger, halves[1] / 3);
    int corners = merger->corners[near] + merger->corners[far] - 2;
    for (int i = 0; i < 2; i++)
        if (corners > LIMIT_POINTS ||
            !is_convex(mesh, mesh_origin(mesh, merger->previous[halves[i]]),
                       mesh_origin(mesh, halves[i]), mesh_end(mesh, merger->next[halves[!i]])))
            return;
    for (int i = 0; i < 2; i++) {
        merger->next[merger->previous[halves[i]]] = merger->next[halves[!i]];
        merger->previous[merger->next[halves[!i]]] = merger->previous[halves[i]];
    }
    merger->next[halves[0]] = merger->next[halves[1]] = MESH_NONE;
    merger->parents[far] = near;
    merger->corners[near] = corners;
}

/* `numbers` receives, for each of the mesh's edges round the piece, its place among the pieces'. */
static void add_piece(Partition *partition, const Merger *merger, int first, int *numbers) {
    const Mesh *mesh = merger->mesh;
    int root = find_root(merger, first / 3);
    ConvexPiece piece = {merger->regions[root], (int)partition->edges->len, merger->corners[root]};
    for (int i = 0, index = first; i < piece.edge_count; i++, index = merger->next[index]) {
        PieceEdge edge = {.start = mesh_place(mesh, mesh_origin(mesh, index)),
                          .end = mesh_place(mesh, mesh_end(mesh, index)),
                          .piece = (int)partition->pieces->len,
                          .twin = mesh_edge(mesh, index)->twin,
                          .label = mesh_edge(mesh, index)->label};
        numbers[index] = (int)partition->edges->len;
        g_array_append_val(partition->edges, edge);
    }
    partition->by_triangle[root] = (int)partition->pieces->len;
    g_array_append_val(partition->pieces, piece);
}

static int *new_indexes(int count) {
    int *indexes = g_new(int, count);
    for (int i = 0; i < count; i++)
        indexes[i] = MESH_NONE;
    return indexes;
}

static void gather_pieces(Partition *partition, const Merger *merger) {
    int edge_count = (int)merger->mesh->edges->len;
    g_autofree int *numbers = new_indexes(edge_count);
    partition->by_triangle = new_indexes(edge_count / 3);
    for (int edge = 0; edge < edge_count; edge++)
        if (merger->regions[edge / 3] != MESH_NONE && merger->next[edge] != MESH_NONE &&
            numbers[edge] == MESH_NONE)
            add_piece(partition, merger, edge, numbers);
    for (int triangle = 0; triangle < edge_count / 3; triangle++)
        partition->by_triangle[triangle] = partition->by_triangle[find_root(merger, triangle)];
    for (guint i = 0; i < partition->edges->len; i++) {
        PieceEdge *edge = &g_array_index(partition->edges, PieceEdge, i);
        edge->twin = numbers[edge->twin];
    }
}

Partition *partition_new(Mesh *mesh, const int *regions) {
    int edge_count = (int)mesh->edges->len;
    g_autofree int *next = new_indexes(edge_count);
    g_autofree int *previous = new_indexes(edge_count);
    g_autofree int *parents = new_indexes(edge_count / 3);
    g_autofree int *corners = g_new0(int, edge_count / 3);
    for (int edge = 0; edge < edge_count; edge++) {
        next[edge] = mesh_next(edge);
        previous[edge] = mesh_previous(edge);
        parents[edge / 3] = edge / 3;
        corners[edge / 3] = 3;
    }
    Merger merger = {mesh, regions, next, previous, parents, corners};
    g_autoptr(GArray) diagonals = list_diagonals(&merger);
    for (guint i = 0; i < diagonals->len; i++)
        try_merge(&merger, g_array_index(diagonals, Diagonal, i).edge);
    Partition *partition = g_new(Partition, 1);
    *partition = (Partition){.pieces = g_array_new(false, false, sizeof(ConvexPiece)),
                             .edges = g_array_new(false, false, sizeof(PieceEdge)),
                             .mesh = mesh};
    gather_pieces(partition, &merger);
    return partition;
}

void partition_free(Partition *partition) {
    if (!partition)
        return;
    g_array_unref(partition->pieces);
    g_array_unref(partition->edges);
    mesh_free(partition->mesh);
    g_free(partition->by_triangle);
    g_free(partition);
}

int partition_find(const Partition *partition, Vec2 place) {
    return partition->by_triangle[mesh_locate(partition->mesh, place) / 3];
}
