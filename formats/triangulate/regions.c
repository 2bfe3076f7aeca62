#include "formats/triangulate/regions.h"

/* Of a weak vote, beside an ordinary one of the same length. */
#define WEAK_WEIGHT 1e-6

typedef struct FloodFill {
    const RegionSource *source;
    const Mesh *mesh;
    bool *is_seen;     /* by triangle */
    GArray *triangles; /* of the current area */
    double *votes;     /* by region + 1, so that MESH_NONE has a place */
    GArray *named;     /* the regions with votes */
} FloodFill;

static void add_votes(FloodFill *fill, int region, double weight) {
    if (fill->votes[region + 1] == 0)
        g_array_append_val(fill->named, region);
    fill->votes[region + 1] += weight;
}

/* Counts the edge's vote, and returns whether the area carries on past it. */
static bool visit_edge(FloodFill *fill, int index) {
    const MeshEdge *edge = mesh_edge(fill->mesh, index);
    if (edge->twin < 0) {
        add_votes(fill, MESH_NONE, INFINITY);
        return false;
    }
    if (edge->label == MESH_FREE)
        return true;
    double length = mesh_length(fill->mesh, index);
    if (edge->label == MESH_BARE) {
        add_votes(fill, MESH_NONE, length);
        return false;
    }
    RegionVote vote = fill->source->read_label(edge->label, fill->source->data);
    add_votes(fill, vote.region, vote.is_weak ? length * WEAK_WEIGHT : length);
    return vote.is_internal;
}

static void fill_area(FloodFill *fill, int first) {
    g_array_set_size(fill->triangles, 0);
    g_array_set_size(fill->named, 0);
    g_array_append_val(fill->triangles, first);
    fill->is_seen[first] = true;
    for (guint next = 0; next < fill->triangles->len; next++) {
        int triangle = g_array_index(fill->triangles, int, next);
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            int beyond = mesh_edge(fill->mesh, edge)->twin / 3;
            if (visit_edge(fill, edge) && !fill->is_seen[beyond]) {
                fill->is_seen[beyond] = true;
                g_array_append_val(fill->triangles, beyond);
            }
        }
    }
}

static int count_votes(FloodFill *fill) {
    int winner = MESH_NONE, rivals = 0;
    double most = 0;
    for (guint i = 0; i < fill->named->len; i++) {
        int region = g_array_index(fill->named, int, i);
        double votes = fill->votes[region + 1];
        fill->votes[region + 1] = 0;
        rivals += votes >= 1;
        if (votes > most) {
            most = votes;
            winner = region;
        }
    }
    if (rivals > 1 && winner != MESH_NONE && fill->source->on_conflict)
        fill->source->on_conflict(winner, fill->source->data);
    return winner;
}

int *mesh_assign_regions(const Mesh *mesh, const RegionSource *source) {
    int count = (int)mesh->edges->len / 3;
    g_autofree bool *is_seen = g_new0(bool, count);
    g_autofree double *votes = g_new0(double, source->count + 1);
    g_autoptr(GArray) triangles = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) named = g_array_new(false, false, sizeof(int));
    FloodFill fill = {source, mesh, is_seen, triangles, votes, named};
    int *regions = g_new(int, count);
    for (int first = 0; first < count; first++) {
        if (is_seen[first])
            continue;
        fill_area(&fill, first);
        int winner = count_votes(&fill);
        for (guint i = 0; i < triangles->len; i++)
            regions[g_array_index(triangles, int, i)] = winner;
    }
    return regions;
}
