#include "formats/import/doom/regions.h"

#include "formats/base/error.h"
#include "formats/import/doom/gaps.h"
#include "formats/import/doom/segments.h"
#include "formats/import/doom/specials.h"
#include "formats/import/doom/travel.h"

/* Real maps take about 10 steps a line. */
enum { SPARE_STEPS = 10000000, STEPS_A_LINE = 300 };

/* The say that a doubtful side has in which sector an area is, beside a sound one's. */
#define DOUBTFUL_WEIGHT 1e-6

static bool is_inside_sector(const Level *level, const DoomLine *line) {
    return level_line_sector(level, line, DOOM_FRONT) == level_line_sector(level, line, DOOM_BACK);
}

/* A line inside a sector cuts it only if there is something to see or to meet there. */
static bool divides(const Level *level, const DoomLine *line) {
    if (!is_inside_sector(level, line))
        return true;
    return doom_line_is_two_sided(line) &&
           (line->blocks || line->id > 0 || special_is_portal(line->special) ||
            (doom_line_is_for_player(line) &&
             (special_is_teleport(line->special) || travel_knows_special(line->special))) ||
            level_side(level, line->sides[DOOM_FRONT])->tiers[TIER_MIDDLE].name ||
            level_side(level, line->sides[DOOM_BACK])->tiers[TIER_MIDDLE].name);
}

/* Node builders leave vertices of their own in the file, a little off the lines that they split.
 * `points` receives the point of each vertex that is in use, and 0 for the others. */
static Mesh *triangulate_vertices(const Level *level, int *points) {
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(Vec2));
    for (int i = 0; i < (int)level->lines->len; i++) {
        const DoomLine *line = level_line(level, i);
        for (int end = 0; end < 2 && divides(level, line); end++) {
            if (points[line->vertices[end]] == 0) {
                g_array_append_val(places, level_vertex(level, line->vertices[end])->at);
                points[line->vertices[end]] = (int)places->len;
            }
        }
    }
    g_autofree int *by_place = g_new0(int, places->len + 1);
    Mesh *mesh = mesh_new((const Vec2 *)(void *)places->data, (int)places->len, by_place + 1);
    for (guint i = 0; i < level->vertices->len; i++)
        points[i] = by_place[points[i]];
    return mesh;
}

static int side_label(const Level *level, int line, int side) {
    return level_line(level, line)->sides[side] == DOOM_NONE ? MESH_BARE
                                                             : label_from_line(line, side);
}

Mesh *regions_triangulate(Level *level, ImportSummary *summary, GError **error) {
    g_autofree int *points = g_new0(int, level->vertices->len);
    g_autoptr(Mesh) mesh = triangulate_vertices(level, points);
    gaps_close(level, points, (int)mesh->points->len, summary);
    gint64 budget = SPARE_STEPS + (gint64)level->lines->len * STEPS_A_LINE;
    for (int i = 0; i < (int)level->lines->len; i++) {
        const DoomLine *line = level_line(level, i);
        if (!divides(level, line))
            continue;
        Segment segment = {points[line->vertices[0]], points[line->vertices[1]],
                           side_label(level, i, DOOM_BACK), side_label(level, i, DOOM_FRONT)};
        if (segment.from == segment.to)
            import_summary_add(summary, NOTE_LEFT_OUT, "lines of no length", "line %d", i);
        if (segment_lay(mesh, segment, &budget) > 0)
            import_summary_add(summary, NOTE_MENDED, "lines that cross others, cut there",
                               "line %d", i);
        if (budget <= 0) {
            error_set(error, ENFILADE_ERROR_LIMIT,
                      "the lines up to line %d cross each other too often to make rooms of", i);
            return NULL;
        }
    }
    mesh_relax(mesh);
    return g_steal_pointer(&mesh);
}

typedef struct Election {
    const Level *level;
    const Mesh *mesh;
    bool *is_seen;     /* by triangle */
    GArray *triangles; /* of the area in hand */
    double *votes;     /* by sector + 1, so that DOOM_NONE has a place */
    GArray *named;     /* the sectors with votes */
} Election;

static void vote(Election *election, int sector, double weight) {
    if (election->votes[sector + 1] == 0)
        g_array_append_val(election->named, sector);
    election->votes[sector + 1] += weight;
}

/* Counts the edge's vote, and returns whether the area carries on past it. It does past a line with
 * one sector on both sides, so a self-referencing sector looks as in Doom: like the one around it.
 */
static bool poll_edge(Election *election, int index) {
    const MeshEdge *edge = mesh_edge(election->mesh, index);
    if (edge->twin < 0) {
        vote(election, DOOM_NONE, INFINITY);
        return false;
    }
    if (edge->label == MESH_FREE)
        return true;
    double length = mesh_length(election->mesh, index);
    if (edge->label == MESH_BARE) {
        vote(election, DOOM_NONE, length);
        return false;
    }
    const DoomLine *line = level_line(election->level, label_line(edge->label));
    bool is_inside = is_inside_sector(election->level, line);
    vote(election, level_line_sector(election->level, line, label_side(edge->label)),
         is_inside || line->closes_gap ? length * DOUBTFUL_WEIGHT : length);
    return is_inside;
}

static void poll_area(Election *election, int first) {
    g_array_set_size(election->triangles, 0);
    g_array_set_size(election->named, 0);
    g_array_append_val(election->triangles, first);
    election->is_seen[first] = true;
    for (guint next = 0; next < election->triangles->len; next++) {
        int triangle = g_array_index(election->triangles, int, next);
        for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            int beyond = mesh_edge(election->mesh, edge)->twin / 3;
            if (poll_edge(election, edge) && !election->is_seen[beyond]) {
                election->is_seen[beyond] = true;
                g_array_append_val(election->triangles, beyond);
            }
        }
    }
}

static int count_votes(Election *election, ImportSummary *summary) {
    int winner = DOOM_NONE, rivals = 0;
    double most = 0;
    for (guint i = 0; i < election->named->len; i++) {
        int sector = g_array_index(election->named, int, i);
        double votes = election->votes[sector + 1];
        election->votes[sector + 1] = 0;
        rivals += votes >= 1;
        if (votes > most) {
            most = votes;
            winner = sector;
        }
    }
    if (rivals > 1 && winner != DOOM_NONE)
        import_summary_add(summary, NOTE_MENDED,
                           "areas whose sides name several sectors, given to the commonest",
                           "sector %d", winner);
    return winner;
}

int *regions_assign(const Level *level, const Mesh *mesh, ImportSummary *summary) {
    int count = (int)mesh->edges->len / 3;
    g_autofree bool *is_seen = g_new0(bool, count);
    g_autofree double *votes = g_new0(double, level->sectors->len + 1);
    g_autoptr(GArray) triangles = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) named = g_array_new(false, false, sizeof(int));
    Election election = {level, mesh, is_seen, triangles, votes, named};
    int *sectors = g_new(int, count);
    for (int first = 0; first < count; first++) {
        if (is_seen[first])
            continue;
        poll_area(&election, first);
        int winner = count_votes(&election, summary);
        for (guint i = 0; i < triangles->len; i++)
            sectors[g_array_index(triangles, int, i)] = winner;
    }
    return sectors;
}
