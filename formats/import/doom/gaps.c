#include "formats/import/doom/gaps.h"

#include "formats/geometry/box_index.h"

/* Going along a one-sided line with its side on the right, the vertex at the start (0) or end. */
static int wall_vertex(const DoomLine *line, int end) {
    return line->vertices[line->sides[DOOM_FRONT] == DOOM_NONE ? !end : end];
}

static bool is_wall(const DoomLine *line) {
    return (line->sides[DOOM_FRONT] == DOOM_NONE) != (line->sides[DOOM_BACK] == DOOM_NONE);
}

/* Takes the nearest vertex out of `starts`, which must not be empty, and returns its index. */
static int take_nearest(const Level *level, BoxIndex *starts, Vec2 place) {
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    for (int reach = 1; found->len == 0; reach *= 2)
        box_index_find(starts, box2_grow((Box2){place, place}, reach), found);
    const DoomVertex *nearest = found->pdata[0];
    for (guint i = 1; i < found->len; i++) {
        const DoomVertex *vertex = found->pdata[i];
        if (vec2_distance(vertex->at, place) < vec2_distance(nearest->at, place))
            nearest = vertex;
    }
    box_index_remove(starts, (Box2){nearest->at, nearest->at}, nearest);
    return (int)(nearest - level_vertex(level, 0));
}

void gaps_close(Level *level, const int *points, int point_count, ImportSummary *summary) {
    int line_count = (int)level->lines->len;
    /* How many more walls end at each point than start there. */
    g_autofree int *surplus = g_new0(int, point_count);
    for (int i = 0; i < line_count; i++) {
        if (is_wall(level_line(level, i))) {
            surplus[points[wall_vertex(level_line(level, i), 0)]]--;
            surplus[points[wall_vertex(level_line(level, i), 1)]]++;
        }
    }
    g_autoptr(BoxIndex) starts = box_index_new();
    for (int i = 0; i < (int)level->vertices->len; i++) {
        const DoomVertex *vertex = level_vertex(level, i);
        for (; surplus[points[i]] < 0; surplus[points[i]]++)
            box_index_add(starts, (Box2){vertex->at, vertex->at}, vertex);
    }
    for (int i = 0; i < line_count; i++) {
        const DoomLine *line = level_line(level, i);
        int end = wall_vertex(line, 1);
        if (!is_wall(line) || surplus[points[end]] == 0)
            continue;
        surplus[points[end]]--;
        DoomLine closer = {
            .vertices = {end, take_nearest(level, starts, level_vertex(level, end)->at)},
            .sides = {MAX(line->sides[DOOM_FRONT], line->sides[DOOM_BACK]), DOOM_NONE},
            .closes_gap = true};
        g_array_append_val(level->lines, closer);
        import_summary_add(summary, NOTE_MENDED, "gaps in unclosed sectors, walled up",
                           "after line %d", i);
    }
}
