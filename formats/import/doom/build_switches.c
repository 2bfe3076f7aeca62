/* A line that works a door or a lift elsewhere becomes a strip sunk into the floor along it. The
 * strip looks like the floor, and is a switch for the group that it joins. */
#include "formats/import/doom/groups.h"
#include "formats/import/doom/surfaces.h"
#include "formats/import/doom/travel.h"
#include "formats/map/limits.h"

/* It is just nearer to the player than the wall, which may be some other mover's side. */
#define STRIP_WIDTH 0.5
#define STRIP_DEPTH 1.0

/* By plane and by whether it rises: each tag's sectors, those that move with the tag first. */
typedef struct Targets {
    Groups *by_tag[DOOM_PLANE_COUNT][2];
} Targets;

static void index_targets(Groups *by_tag, const Level *level, TravelEffect effect, bool is_tagged) {
    for (int i = 0; i < (int)level->sectors->len; i++) {
        const DoomSector *sector = level_sector(level, i);
        const Travel *travel = &sector->planes[effect.kind].travel;
        if (travel->distance != 0 && (travel->distance > 0) == effect.rises &&
            (travel->tag != 0) == is_tagged)
            groups_add(by_tag, sector->tag, i);
    }
}

static const DoomPlane *edge_floor(const Builder *builder, const PieceEdge *edge) {
    return &edge_sector(builder, edge)->planes[DOOM_FLOOR];
}

/* Whoever crosses a line treads on its higher side, which may be either if a floor moves. */
static bool is_trodden_side(const Builder *builder, const PieceEdge *edge) {
    const PieceEdge *across = edge_across(builder, edge);
    if (!across || !builder->built[across->piece].sector)
        return false;
    const DoomPlane *near = edge_floor(builder, edge), *far = edge_floor(builder, across);
    if (near->travel.distance != 0 || far->travel.distance != 0)
        return true;
    return near->z == far->z ? label_side(edge->label) == DOOM_FRONT : near->z > far->z;
}

static bool moves_with_tag(const DoomSector *sector, int tag) {
    return sector->tag == tag && (sector->planes[DOOM_FLOOR].travel.distance != 0 ||
                                  sector->planes[DOOM_CEILING].travel.distance != 0);
}

static bool wants_strip(const Builder *builder, const PieceEdge *edge) {
    const DoomLine *line = edge_line(builder, edge);
    if (line->is_crossed)
        return is_trodden_side(builder, edge);
    /* A mover that is right there is used itself. */
    const PieceEdge *across = edge_across(builder, edge);
    return line->is_used && label_side(edge->label) == DOOM_FRONT &&
           !moves_with_tag(edge_sector(builder, edge), line->arguments[0]) &&
           (!across || !moves_with_tag(edge_sector(builder, across), line->arguments[0]));
}

static Shape strip_shape(const Builder *builder, const PieceEdge *edge, double top) {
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

static Motion *strip_motion(const Builder *builder, const PieceEdge *edge, bool rides) {
    const Travel *travel = &edge_floor(builder, edge)->travel;
    Motion *motion = rides ? mover_motion(travel) : motion_new();
    bool is_crossed = edge_line(builder, edge)->is_crossed;
    motion->trigger = is_crossed ? TRIGGER_NEAR : TRIGGER_USE;
    motion->reach = is_crossed ? 0 : MIN(motion->reach + fabs(travel->distance), LIMIT_REACH);
    motion->wait = 0;
    return motion;
}

static void add_strip(const Builder *builder, const PieceEdge *edge, const char *group) {
    const BuiltPiece *home = &builder->built[edge->piece];
    g_autofree char *id =
        g_strdup_printf("switch-%d-%s", label_line(edge->label), home->sector->record.id);
    g_autoptr(Object) strip = record_new(TABLE_OBJECTS, id);
    strip->sector = g_strdup(home->sector->record.id);
    /* On the very floor that it moves, it has to go along. */
    const DoomPlane *floor = edge_floor(builder, edge);
    g_autofree char *floor_group =
        mover_group(builder, partition_piece(builder->partition, edge->piece)->region, DOOM_FLOOR);
    bool rides = floor->travel.distance != 0 && g_str_equal(floor_group, group);
    strip->shape = strip_shape(builder, edge, rides ? floor->height : floor->z);
    strip->motion = strip_motion(builder, edge, rides);
    strip->motion->group = g_strdup(group);
    g_autoptr(Solid) solid = solid_new(&strip->shape, NULL, NULL);
    if (solid && solid_meets(solid, home->solid))
        map_put(builder->map, strip);
}

/* By line: the group that it sets off from afar, or NULL. */
static GPtrArray *find_groups(const Builder *builder, const Targets *targets) {
    const Level *level = builder->level;
    GPtrArray *groups = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(groups, (int)level->lines->len);
    for (int i = 0; i < (int)level->lines->len; i++) {
        const DoomLine *line = level_line(level, i);
        TravelEffect effect;
        if (!travel_effect(line->special, &effect) || line->arguments[0] == 0)
            continue;
        Group sectors = groups_find(targets->by_tag[effect.kind][effect.rises], line->arguments[0]);
        if (sectors.count > 0)
            groups->pdata[i] = mover_group(builder, sectors.items[0], effect.kind);
        else
            import_summary_add(builder->summary, NOTE_LEFT_OUT,
                               "lines that move nothing, seal a way, or undo another line's move",
                               "line %d", i);
    }
    return groups;
}

void build_switches(Builder *builder) {
    Targets targets;
    for (int i = 0; i < 2 * DOOM_PLANE_COUNT; i++) {
        TravelEffect effect = {i / 2, i % 2};
        Groups *by_tag = targets.by_tag[effect.kind][effect.rises] = groups_new();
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
