/* A line that works a door or a lift elsewhere becomes a strip sunk into the floor along it. The
 * strip looks like the floor, and is a switch for the group that it joins. */
#include "formats/import/doom/index_lists.h"
#include "formats/import/doom/movers.h"
#include "formats/import/doom/surfaces.h"
#include "formats/map/limits.h"

/* The strip is just nearer to the player than the wall, which may be some other mover's side. */
#define STRIP_WIDTH 0.5
#define STRIP_DEPTH 1.0

/* By plane and by whether it rises: each tag's sectors, those that move with the tag first. */
typedef struct Targets {
    IndexLists *by_tag[DOOM_PLANE_COUNT][2];
} Targets;

static void index_targets(IndexLists *by_tag, const Level *level, MoverEffect effect,
                          bool is_tagged) {
    for (int i = 0; i < (int)level->sectors->len; i++) {
        const DoomSector *sector = level_sector(level, i);
        const PlaneMotion *movement = &sector->planes[effect.kind].motion;
        if (movement->distance != 0 && (movement->distance > 0) == effect.rises &&
            (movement->tag != 0) == is_tagged)
            index_lists_add(by_tag, sector->tag, i);
    }
}

static const DoomPlane *edge_floor(const DoomBuilder *builder, const PieceEdge *edge) {
    return &edge_sector(builder, edge)->planes[DOOM_FLOOR];
}

/* A player who crosses a line stands on its higher side, which may be either if a floor moves. */
static bool is_higher_side(const DoomBuilder *builder, const PieceEdge *edge) {
    const PieceEdge *across = edge_across(builder, edge);
    if (!across || !builder->built[across->piece].sector)
        return false;
    const DoomPlane *near = edge_floor(builder, edge), *far = edge_floor(builder, across);
    if (near->motion.distance != 0 || far->motion.distance != 0)
        return true;
    return near->z == far->z ? label_side(edge->label) == DOOM_FRONT : near->z > far->z;
}

static bool moves_with_tag(const DoomSector *sector, int tag) {
    return sector->tag == tag && (sector->planes[DOOM_FLOOR].motion.distance != 0 ||
                                  sector->planes[DOOM_CEILING].motion.distance != 0);
}

static bool wants_strip(const DoomBuilder *builder, const PieceEdge *edge) {
    const DoomLine *line = edge_line(builder, edge);
    if (line->is_crossed)
        return is_higher_side(builder, edge);
    /* A mover that touches the line needs no switch: the player uses it directly. */
    const PieceEdge *across = edge_across(builder, edge);
    return line->is_used && label_side(edge->label) == DOOM_FRONT &&
           !moves_with_tag(edge_sector(builder, edge), line->arguments[0]) &&
           (!across || !moves_with_tag(edge_sector(builder, across), line->arguments[0]));
}

static Shape strip_shape(const DoomBuilder *builder, const PieceEdge *edge, double top) {
    const DoomPlane *floor = edge_floor(builder, edge);
    Vec2 centre = vec3_to_plan(builder->built[edge->piece].solid->centre);
    double room = vec2_cross(vec2_unit(vec2_subtract(edge->end, edge->start)),
                             vec2_subtract(centre, edge->start));
    double share = MIN(STRIP_WIDTH / room, 0.5);
    const Vec2 corners[] = {edge->start, edge->end, vec2_between(edge->end, centre, share),
                            vec2_between(edge->start, centre, share)};
    Shape shape = shape_new_prism(corners, G_N_ELEMENTS(corners), top - STRIP_DEPTH, top);
    shape.floor.items[0].slope = shape.ceiling.items[0].slope = floor->slope;
    shape.ceiling.items[0].surface = surface_for_plane(builder, floor);
    return shape;
}

static Motion *strip_motion(const DoomBuilder *builder, const PieceEdge *edge, bool rides) {
    const PlaneMotion *movement = &edge_floor(builder, edge)->motion;
    Motion *motion = rides ? mover_motion(movement) : motion_new();
    bool is_crossed = edge_line(builder, edge)->is_crossed;
    motion->trigger = is_crossed ? TRIGGER_NEAR : TRIGGER_USE;
    motion->reach = is_crossed ? 0 : MIN(motion->reach + fabs(movement->distance), LIMIT_REACH);
    motion->wait = 0;
    return motion;
}

static void add_strip(const DoomBuilder *builder, const PieceEdge *edge, const char *group) {
    const BuiltPiece *home = &builder->built[edge->piece];
    g_autofree char *id =
        g_strdup_printf("switch-%d-%s", label_line(edge->label), home->sector->record.id);
    g_autoptr(Object) strip = record_new(TABLE_OBJECTS, id);
    strip->sector = g_strdup(home->sector->record.id);
    /* A switch on the floor that it moves has to move with that floor. */
    const DoomPlane *floor = edge_floor(builder, edge);
    g_autofree char *floor_group =
        mover_group(builder, partition_piece(builder->partition, edge->piece)->region, DOOM_FLOOR);
    bool rides = floor->motion.distance != 0 && g_str_equal(floor_group, group);
    strip->shape = strip_shape(builder, edge, rides ? floor->height : floor->z);
    strip->motion = strip_motion(builder, edge, rides);
    strip->motion->group = g_strdup(group);
    g_autoptr(Solid) solid = solid_new(&strip->shape, NULL, NULL);
    if (solid && solid_meets(solid, home->solid))
        map_put(builder->map, strip);
}

/* By line: the group that it sets off from afar, or NULL. */
static GPtrArray *find_groups(const DoomBuilder *builder, const Targets *targets) {
    const Level *level = builder->level;
    GPtrArray *groups = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(groups, (int)level->lines->len);
    for (int i = 0; i < (int)level->lines->len; i++) {
        const DoomLine *line = level_line(level, i);
        MoverEffect effect;
        if (!mover_effect(line->special, &effect) || line->arguments[0] == 0)
            continue;
        IndexList sectors =
            index_lists_find(targets->by_tag[effect.kind][effect.rises], line->arguments[0]);
        if (sectors.count > 0)
            groups->pdata[i] = mover_group(builder, sectors.items[0], effect.kind);
        else
            import_summary_add(builder->summary, NOTE_LEFT_OUT,
                               "lines that move nothing, seal a way, or undo another line's move",
                               "line %d", i);
    }
    return groups;
}

void build_switches(DoomBuilder *builder) {
    Targets targets;
    for (int i = 0; i < 2 * DOOM_PLANE_COUNT; i++) {
        MoverEffect effect = {i / 2, i % 2};
        IndexLists *by_tag = targets.by_tag[effect.kind][effect.rises] = index_lists_new();
        index_targets(by_tag, builder->level, effect, true);
        index_targets(by_tag, builder->level, effect, false);
    }
    g_autoptr(GPtrArray) groups = find_groups(builder, &targets);
    for (int i = 0; i < 2 * DOOM_PLANE_COUNT; i++)
        g_hash_table_unref(targets.by_tag[i / 2][i % 2]);
    for (int i = 0; i < (int)builder->partition->edges->len; i++) {
        const PieceEdge *edge = partition_edge(builder->partition, i);
        if (label_line(edge->label) != DOOM_NONE && groups->pdata[label_line(edge->label)] &&
            builder->built[edge->piece].sector && wants_strip(builder, edge))
            add_strip(builder, edge, groups->pdata[label_line(edge->label)]);
    }
}
