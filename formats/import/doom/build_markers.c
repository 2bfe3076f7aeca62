/* A marker for each thing, and the start. */
#include "formats/import/doom/builder.h"

#include "formats/geometry/tolerance.h"

enum { THING_PLAYER = 1, THING_DEATHMATCH_START = 11 };

/* Many things stand exactly on a line, which may have nothing on one side. */
static int find_room(const DoomBuilder *builder, Vec2 place) {
    static const Vec2 nudges[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, -1}};
    for (gsize i = 0; i < G_N_ELEMENTS(nudges); i++) {
        int piece = partition_find(builder->partition,
                                   vec2_add(place, vec2_scale(nudges[i], TOLERANCE_ON / 2)));
        if (piece != DOOM_NONE && builder->built[piece].sector)
            return piece;
    }
    return DOOM_NONE;
}

/* A marker `height` over the floor as it rests, or NULL if the piece has no room there. */
static Marker *marker_new(const DoomBuilder *builder, const char *id, int piece, Vec2 place,
                          double height) {
    const BuiltPiece *built = &builder->built[piece];
    const DoomPlane *ground =
        &level_sector(builder->level, partition_piece(builder->partition, piece)->region)
             ->planes[DOOM_FLOOR];
    double z = ground->motion.distance != 0 ? ground->height : doom_plane_z(ground, place);
    z = MIN(z + MAX(height, 0), shape_ceiling_height(&built->sector->shape, place));
    if (!solid_contains(built->solid, vec3_from_plan(place, z)))
        return NULL;
    Marker *marker = record_new(TABLE_MARKERS, id);
    marker->sector = g_strdup(built->sector->record.id);
    marker->at = vec3_from_plan(place, z);
    return marker;
}

static int build_marker(const DoomBuilder *builder, int index) {
    const DoomThing *thing = level_thing(builder->level, index);
    int piece = find_room(builder, thing->at);
    g_autofree char *id = thing_marker_id(index);
    g_autoptr(Marker) marker =
        piece == DOOM_NONE ? NULL : marker_new(builder, id, piece, thing->at, thing->height);
    if (!marker) {
        import_summary_add(builder->summary, NOTE_LEFT_OUT, "things that stand in no room",
                           "thing %d", index);
        return DOOM_NONE;
    }
    marker->yaw = thing->angle;
    marker->record.properties =
        thing->id ? g_strdup_printf("{\"type\":%d,\"id\":%d}", thing->type, thing->id)
                  : g_strdup_printf("{\"type\":%d}", thing->type);
    map_put(builder->map, marker);
    return piece;
}

/* Doom puts the player at the last start; the others are dummies. */
static bool start_at_thing(const DoomBuilder *builder, int type) {
    for (int i = (int)builder->level->things->len - 1; i >= 0; i--) {
        if (level_thing(builder->level, i)->type == type && builder->thing_pieces[i] != DOOM_NONE) {
            g_autofree char *id = thing_marker_id(i);
            map_set_start(builder->map, id);
            return true;
        }
    }
    return false;
}

static void start_in_largest_piece(const DoomBuilder *builder) {
    g_autoptr(Marker) best = NULL;
    double most = 0;
    for (int i = 0; i < (int)builder->partition->pieces->len; i++) {
        const BuiltPiece *built = &builder->built[i];
        if (!built->sector)
            continue;
        double area = outline_area(&built->sector->shape.outline);
        Marker *marker =
            area > most ? marker_new(builder, "start", i, vec3_to_plan(built->solid->centre), 0)
                        : NULL;
        if (marker) {
            record_unref(best);
            best = marker;
            most = area;
        }
    }
    if (!best)
        return;
    map_put(builder->map, best);
    map_set_start(builder->map, best->record.id);
    import_summary_add(builder->summary, NOTE_MENDED, "starts added for want of a player's",
                       "in %s", best->sector);
}

void build_markers(DoomBuilder *builder) {
    for (int i = 0; i < (int)builder->level->things->len; i++)
        builder->thing_pieces[i] = build_marker(builder, i);
    if (!start_at_thing(builder, THING_PLAYER) && !start_at_thing(builder, THING_DEATHMATCH_START))
        start_in_largest_piece(builder);
}
