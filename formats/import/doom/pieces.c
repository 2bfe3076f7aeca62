/* Hertel and Mehlhorn's method: take away each free edge that leaves both its ends convex. */
#include "formats/import/doom/pieces.h"

#include "formats/import/doom/regions.h"
#include "formats/map/limits.h"

/* How far round a point to look for the lines on either side of an edge. */
enum { MOST_SWINGS = 32 };

typedef struct Merger {
    const Mesh *mesh;
    const int *sectors;   /* by triangle */
    int *next, *previous; /* round each piece; DOOM_NONE for an edge that has gone */
    int *leaders;         /* by triangle: another of its piece, or itself if it leads */
    int *corners;         /* by leader */
} Merger;

typedef struct Diagonal {
    int edge;
    double cost;
} Diagonal;

static int find_leader(const Merger *merger, int triangle) {
    int *leaders = merger->leaders;
    while (leaders[triangle] != triangle)
        triangle = leaders[triangle] = leaders[leaders[triangle]];
    return triangle;
}

/* A straight corner is convex; one that doubles back is not. */
static bool is_convex(const Mesh *mesh, int before, int corner, int after) {
    gint64 turn = mesh_turn(mesh, before, corner, after);
    Vec2 place = mesh_place(mesh, corner);
    return turn > 0 || (turn == 0 && vec2_dot(vec2_subtract(place, mesh_place(mesh, before)),
                                              vec2_subtract(mesh_place(mesh, after), place)) > 0);
}

/* Whether the edge starts at a concave corner, and is all that it takes to cut that corner. */
static bool cuts_corner_alone(const Mesh *mesh, int edge) {
    int left = edge, right = edge;
    for (int i = 0; i < MOST_SWINGS && mesh_edge(mesh, left)->label == MESH_FREE; i++)
        left = mesh_swing(mesh, left);
    for (int i = 0; i < MOST_SWINGS && mesh_edge(mesh, right)->label == MESH_FREE; i++)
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

/* Those that go first are the likeliest to go: the long ones, which make thin pieces, and those
 * that cannot cut a corner by themselves. */
static GArray *list_diagonals(const Merger *merger) {
    const Mesh *mesh = merger->mesh;
    GArray *diagonals = g_array_new(false, false, sizeof(Diagonal));
    for (int edge = 0; edge < (int)mesh->edges->len; edge++) {
        int twin = mesh_edge(mesh, edge)->twin;
        if (merger->sectors[edge / 3] == DOOM_NONE || twin < edge ||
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
    int near = find_leader(merger, halves[0] / 3), far = find_leader(merger, halves[1] / 3);
    int corners = merger->corners[near] + merger->corners[far] - 2;
    for (int i = 0; i < 2; i++) {
        if (corners > LIMIT_POINTS ||
            !is_convex(mesh, mesh_origin(mesh, merger->previous[halves[i]]),
                       mesh_origin(mesh, halves[i]), mesh_end(mesh, merger->next[halves[!i]])))
            return;
    }
    for (int i = 0; i < 2; i++) {
        merger->next[merger->previous[halves[i]]] = merger->next[halves[!i]];
        merger->previous[merger->next[halves[!i]]] = merger->previous[halves[i]];
    }
    merger->next[halves[0]] = merger->next[halves[1]] = DOOM_NONE;
    merger->leaders[far] = near;
    merger->corners[near] = corners;
}

/* `numbers` receives, for each of the mesh's edges round the piece, its place among the pieces'. */
static void add_piece(Pieces *pieces, const Merger *merger, int first, int *numbers) {
    const Mesh *mesh = merger->mesh;
    int leader = find_leader(merger, first / 3);
    Piece piece = {merger->sectors[leader], (int)pieces->edges->len, merger->corners[leader]};
    for (int i = 0, index = first; i < piece.edge_count; i++, index = merger->next[index]) {
        int label = mesh_edge(mesh, index)->label;
        PieceEdge edge = {.start = mesh_place(mesh, mesh_origin(mesh, index)),
                          .end = mesh_place(mesh, mesh_end(mesh, index)),
                          .piece = (int)pieces->list->len,
                          .twin = mesh_edge(mesh, index)->twin,
                          .line = label < 0 ? DOOM_NONE : label_line(label),
                          .side = label < 0 ? DOOM_FRONT : label_side(label)};
        numbers[index] = (int)pieces->edges->len;
        g_array_append_val(pieces->edges, edge);
    }
    pieces->by_triangle[leader] = (int)pieces->list->len;
    g_array_append_val(pieces->list, piece);
}

static int *new_indexes(int count) {
    int *indexes = g_new(int, count);
    for (int i = 0; i < count; i++)
        indexes[i] = DOOM_NONE;
    return indexes;
}

static void gather_pieces(Pieces *pieces, const Merger *merger) {
    int edge_count = (int)merger->mesh->edges->len;
    g_autofree int *numbers = new_indexes(edge_count);
    pieces->by_triangle = new_indexes(edge_count / 3);
    for (int edge = 0; edge < edge_count; edge++) {
        if (merger->sectors[edge / 3] != DOOM_NONE && merger->next[edge] != DOOM_NONE &&
            numbers[edge] == DOOM_NONE)
            add_piece(pieces, merger, edge, numbers);
    }
    for (int triangle = 0; triangle < edge_count / 3; triangle++)
        pieces->by_triangle[triangle] = pieces->by_triangle[find_leader(merger, triangle)];
    for (guint i = 0; i < pieces->edges->len; i++) {
        PieceEdge *edge = &g_array_index(pieces->edges, PieceEdge, i);
        edge->twin = numbers[edge->twin];
    }
}

Pieces *pieces_cut(Level *level, ImportSummary *summary, GError **error) {
    Mesh *mesh = regions_triangulate(level, summary, error);
    if (!mesh)
        return NULL;
    int edge_count = (int)mesh->edges->len;
    g_autofree int *sectors = regions_assign(level, mesh, summary);
    g_autofree int *next = new_indexes(edge_count);
    g_autofree int *previous = new_indexes(edge_count);
    g_autofree int *leaders = new_indexes(edge_count / 3);
    g_autofree int *corners = g_new0(int, edge_count / 3);
    for (int edge = 0; edge < edge_count; edge++) {
        next[edge] = mesh_next(edge);
        previous[edge] = mesh_previous(edge);
        leaders[edge / 3] = edge / 3;
        corners[edge / 3] = 3;
    }
    Merger merger = {mesh, sectors, next, previous, leaders, corners};
    g_autoptr(GArray) diagonals = list_diagonals(&merger);
    for (guint i = 0; i < diagonals->len; i++)
        try_merge(&merger, g_array_index(diagonals, Diagonal, i).edge);
    Pieces *pieces = g_new(Pieces, 1);
    *pieces = (Pieces){.list = g_array_new(false, false, sizeof(Piece)),
                       .edges = g_array_new(false, false, sizeof(PieceEdge)),
                       .mesh = mesh};
    gather_pieces(pieces, &merger);
    return pieces;
}

void pieces_free(Pieces *pieces) {
    if (!pieces)
        return;
    g_array_unref(pieces->list);
    g_array_unref(pieces->edges);
    mesh_free(pieces->mesh);
    g_free(pieces->by_triangle);
    g_free(pieces);
}

int pieces_find(const Pieces *pieces, Vec2 place) {
    return pieces->by_triangle[mesh_locate(pieces->mesh, place) / 3];
}
