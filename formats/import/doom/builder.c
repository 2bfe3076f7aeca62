#include "formats/import/doom/builder.h"

static bool is_wall(const DoomBuilder *builder, const PieceEdge *edge) {
    const DoomLine *line = edge_line(builder, edge);
    return line && !doom_line_is_two_sided(line) && !line->closes_gap;
}

const PieceEdge *edge_across(const DoomBuilder *builder, const PieceEdge *edge) {
    const PieceEdge *twin =
        edge->twin == DOOM_NONE ? NULL : partition_edge(builder->partition, edge->twin);
    return twin && !is_wall(builder, edge) && !is_wall(builder, twin) ? twin : NULL;
}

char *mover_group(const DoomBuilder *builder, int sector, DoomPlaneKind kind) {
    const char *noun = kind == DOOM_CEILING ? "door" : "lift";
    int tag = level_sector(builder->level, sector)->planes[kind].motion.tag;
    return tag ? g_strdup_printf("%s tag %d", noun, tag) : g_strdup_printf("%s %d", noun, sector);
}

Motion *mover_motion(const PlaneMotion *plane) {
    Motion *motion = motion_new();
    Vec3 end = {0, 0, plane->distance};
    motion->path = (Path){g_memdup2(&end, sizeof end), 1};
    motion->trigger = plane->is_perpetual ? TRIGGER_ALWAYS : TRIGGER_USE;
    motion->speed = plane->speed;
    motion->stay = plane->stays;
    if (!plane->stays)
        motion->wait = plane->wait;
    return motion;
}

char *thing_marker_id(int thing) {
    return g_strdup_printf("thing-%d", thing);
}
