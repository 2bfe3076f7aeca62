#include "formats/import/doom/slopes.h"

#include "formats/import/doom/specials.h"

/* Rise over run. Anything steeper is a wall, and no plane at all if it is upright. */
#define STEEPEST 1024.0

static void set_plane(DoomPlane *plane, Vec3 point, Vec3 normal) {
    if (vec2_length(vec3_to_plan(normal)) >= STEEPEST * fabs(normal.z))
        return;
    plane->slope = (Vec2){-normal.x / normal.z, -normal.y / normal.z};
    plane->z = point.z - vec2_dot(plane->slope, vec3_to_plan(point));
}

static void set_plane_through(DoomPlane *plane, Vec3 a, Vec3 b, Vec3 c) {
    set_plane(plane, a, vec3_cross(vec3_subtract(b, a), vec3_subtract(c, a)));
}

static void slope_by_equation(DoomPlane *plane) {
    const double *terms = plane->equation;
    if (fabs(terms[2]) * STEEPEST > 1)
        set_plane(plane, (Vec3){0, 0, -terms[3] / terms[2]}, (Vec3){terms[0], terms[1], terms[2]});
}

/* The plane meets its neighbour's along the line, and keeps its height at the sector's corner that
 * is farthest from the line. */
static void slope_to_line(Level *level, IndexLists *lines, const DoomLine *line, int side,
                          DoomPlaneKind kind) {
    int sector = level_line_sector(level, line, side);
    Vec2 start = level_line_end(level, line, 0), end = level_line_end(level, line, 1);
    Vec2 farthest = start;
    double most = 0;
    IndexList own = index_lists_find(lines, sector);
    for (int i = 0; i < own.count * 2; i++) {
        Vec2 corner = level_line_end(level, level_line(level, own.items[i / 2]), i % 2);
        double distance = fabs(vec2_cross(vec2_subtract(end, start), vec2_subtract(corner, start)));
        if (distance > most) {
            most = distance;
            farthest = corner;
        }
    }
    DoomPlane *plane = &level_sector(level, sector)->planes[kind];
    double edge = level_sector(level, level_line_sector(level, line, !side))->planes[kind].height;
    set_plane_through(plane, vec3_from_plan(start, edge), vec3_from_plan(end, edge),
                      vec3_from_plan(farthest, plane->height));
}

/* Of several lines that slope one plane, the last counts. */
static void align_planes(Level *level, IndexLists *lines) {
    g_autofree bool *is_done = g_new0(bool, level->sectors->len *DOOM_PLANE_COUNT);
    for (int i = (int)level->lines->len - 1; i >= 0; i--) {
        const DoomLine *line = level_line(level, i);
        if (line->special != SPECIAL_PLANE_ALIGN || !doom_line_is_two_sided(line))
            continue;
        for (DoomPlaneKind kind = 0; kind < DOOM_PLANE_COUNT; kind++) {
            int choice = line->arguments[kind] & 3;
            if (kind == DOOM_CEILING && choice == 0)
                choice = line->arguments[0] >> 2 & 3;
            if (choice != 1 && choice != 2)
                continue;
            int sector = level_side(level, line->sides[choice - 1])->sector;
            int slot = sector * DOOM_PLANE_COUNT + (int)kind;
            if (!is_done[slot])
                slope_to_line(level, lines, line, choice - 1, kind);
            is_done[slot] = true;
        }
    }
}

static void slope_triangle(const Level *level, IndexList own, DoomPlane *plane,
                           DoomPlaneKind kind) {
    const int *first = level_line(level, own.items[0])->vertices;
    const int *second = level_line(level, own.items[1])->vertices;
    const int indexes[] = {first[0], first[1],
                           second[second[0] == first[0] || second[0] == first[1]]};
    Vec3 corners[3];
    bool has_height = false;
    for (int i = 0; i < 3; i++) {
        const DoomVertex *vertex = level_vertex(level, indexes[i]);
        double height = vertex->heights[kind];
        has_height |= !isnan(height);
        corners[i] = vec3_from_plan(vertex->at, isnan(height) ? plane->height : height);
    }
    if (has_height)
        set_plane_through(plane, corners[0], corners[1], corners[2]);
}

static void copy_plane(Level *level, int from, int to, DoomPlaneKind kind) {
    if (from == DOOM_NONE || to == DOOM_NONE)
        return;
    level_sector(level, to)->planes[kind].z = level_sector(level, from)->planes[kind].z;
    level_sector(level, to)->planes[kind].slope = level_sector(level, from)->planes[kind].slope;
}

static void copy_planes(Level *level, IndexLists *tagged, const DoomLine *line) {
    const int sectors[] = {level_line_sector(level, line, DOOM_FRONT),
                           level_line_sector(level, line, DOOM_BACK)};
    for (DoomPlaneKind kind = 0; kind < DOOM_PLANE_COUNT; kind++) {
        for (int side = DOOM_FRONT; side <= DOOM_BACK; side++) {
            IndexList models = index_lists_find(tagged, line->arguments[side * 2 + kind]);
            if (models.count > 0)
                copy_plane(level, models.items[0], sectors[side], kind);
        }
        int shared = line->arguments[4] >> 2 * kind & 3;
        if (shared == 1 || shared == 2)
            copy_plane(level, sectors[shared - 1], sectors[2 - shared], kind);
    }
}

static bool is_slope_thing(int type) {
    return (type >= 9500 && type <= 9503) || type == 9510 || type == 9511 || type == 1500 ||
           type == 1501 || type == 1504 || type == 1505;
}

void slopes_apply(Level *level, IndexLists *lines, ImportSummary *summary) {
    g_autoptr(IndexLists) tagged = index_lists_new();
    for (int i = 0; i < (int)level->sectors->len; i++) {
        DoomSector *sector = level_sector(level, i);
        if (sector->tag != 0)
            index_lists_add(tagged, sector->tag, i);
        for (DoomPlaneKind kind = 0; kind < DOOM_PLANE_COUNT; kind++) {
            sector->planes[kind].z = sector->planes[kind].height;
            slope_by_equation(&sector->planes[kind]);
        }
    }
    align_planes(level, lines);
    for (int i = 0; i < (int)level->sectors->len; i++) {
        IndexList own = index_lists_find(lines, i);
        for (DoomPlaneKind kind = 0; own.count == 3 && kind < DOOM_PLANE_COUNT; kind++)
            slope_triangle(level, own, &level_sector(level, i)->planes[kind], kind);
    }
    for (int i = 0; i < (int)level->lines->len; i++)
        if (level_line(level, i)->special == SPECIAL_PLANE_COPY)
            copy_planes(level, tagged, level_line(level, i));
    for (int i = 0; i < (int)level->things->len; i++)
        if (is_slope_thing(level_thing(level, i)->type))
            import_summary_add(summary, NOTE_LEFT_OUT, "slopes that things make", "thing %d", i);
}
