/* A constrained Delaunay triangulation of a whole level.
 *
 * Doom's lines need not make polygons: they cross, overlap, stop short, and stand free inside their
 * sectors. A triangulation of them all has a sound topology whatever they do, and says for each
 * piece of a line what is on either side. Points are held in thousandths of a unit, which is what
 * UDMF's editors write, so the tests of which side a point is on are exact. */
#pragma once

#include "formats/geometry/vector.h"

/* An edge's label is one of these, or the caller's, from 0 up. */
enum {
    MESH_FREE = -2, /* it lies on no segment */
    MESH_BARE = -1, /* it lies on a segment that has no label for this side */
};

/* One side of one triangle, which is on its left. Triangle t has the edges 3t, 3t + 1 and 3t + 2.
 */
typedef struct MeshEdge {
    int origin; /* a point */
    int twin;   /* -1 on the frame around everything */
    int label;
} MeshEdge;

typedef struct MeshPoint {
    gint64 x, y;
    int leaving; /* one of its edges */
} MeshPoint;

typedef struct Mesh {
    GArray *points, *edges;
    int last_found;   /* an edge, where the next search starts */
    guint32 shuffle;  /* varies searches, which could otherwise go round in circles */
    GArray *suspects; /* edges that may not be Delaunay */
} Mesh;

/* Every place must be within DOOM_EXTENT. `points` receives each one's point; places that are all
 * but the same share one. */
Mesh *mesh_new(const Vec2 *places, int count, int *points);
void mesh_free(Mesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mesh, mesh_free)

/* An edge of the triangle that holds the place. */
int mesh_locate(Mesh *mesh, Vec2 place);

/* Adds a point, or finds one that is all but there. If it falls on a segment, both halves keep the
 * labels. */
int mesh_add_point(Mesh *mesh, Vec2 place);

/* Turns an edge into the other diagonal of its two triangles, if they make a convex shape. */
bool mesh_flip(Mesh *mesh, int edge);

/* Flips free edges until the triangles are as fat as the segments allow. */
void mesh_relax(Mesh *mesh);

Vec2 mesh_place(const Mesh *mesh, int point);

/* Twice the triangle's area: positive if `c` is to the left of the way from `a` to `b`. */
gint64 mesh_turn(const Mesh *mesh, int a, int b, int c);

static inline MeshEdge *mesh_edge(const Mesh *mesh, int edge) {
    return &g_array_index(mesh->edges, MeshEdge, edge);
}
static inline MeshPoint *mesh_point(const Mesh *mesh, int point) {
    return &g_array_index(mesh->points, MeshPoint, point);
}
static inline int mesh_next(int edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}
static inline int mesh_previous(int edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}
static inline int mesh_origin(const Mesh *mesh, int edge) {
    return mesh_edge(mesh, edge)->origin;
}
static inline int mesh_end(const Mesh *mesh, int edge) {
    return mesh_origin(mesh, mesh_next(edge));
}
/* The third corner of the edge's triangle. */
static inline int mesh_apex(const Mesh *mesh, int edge) {
    return mesh_origin(mesh, mesh_previous(edge));
}
/* The next edge counter-clockwise that leaves the same point. */
static inline int mesh_swing(const Mesh *mesh, int edge) {
    return mesh_edge(mesh, mesh_previous(edge))->twin;
}
static inline double mesh_length(const Mesh *mesh, int edge) {
    return vec2_distance(mesh_place(mesh, mesh_origin(mesh, edge)),
                         mesh_place(mesh, mesh_end(mesh, edge)));
}
