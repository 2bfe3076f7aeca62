#include "formats/import/doom/destinations.h"

#include "formats/import/doom/specials.h"

enum { THING_LANDING = 14, THING_SPOT = 9001, THING_AIR_LANDING = 9044, THING_FALL_LANDING = 9043 };

/* Of Line_SetPortal: it joins the two lines that share an id. */
enum { PORTAL_TYPE_PAIRED = 4 };

static int thing_tag(const DoomBuilder *builder, int thing) {
    const ConvexPiece *piece = partition_piece(builder->partition, builder->thing_pieces[thing]);
    return level_sector(builder->level, piece->region)->tag;
}

DoomDestinations destinations_index(const DoomBuilder *builder) {
    const Level *level = builder->level;
    DoomDestinations index = {index_lists_new(), index_lists_new(), index_lists_new(),
                              index_lists_new()};
    for (int i = 0; i < (int)level->things->len; i++) {
        const DoomThing *thing = level_thing(level, i);
        bool is_landing = thing->type == THING_LANDING || thing->type == THING_AIR_LANDING ||
                          thing->type == THING_FALL_LANDING;
        if (builder->thing_pieces[i] == DOOM_NONE)
            continue;
        if (thing->id != 0 && (is_landing || thing->type == THING_SPOT))
            index_lists_add(index.things_by_id, thing->id, i);
        if (is_landing && thing_tag(builder, i) != 0)
            index_lists_add(index.things_by_tag, thing_tag(builder, i), i);
    }
    for (int i = 0; i < (int)level->lines->len; i++)
        if (level_line(level, i)->id > 0)
            index_lists_add(index.lines_by_id, level_line(level, i)->id, i);
    for (int i = 0; i < (int)builder->partition->edges->len; i++) {
        const PieceEdge *edge = partition_edge(builder->partition, i);
        if (label_line(edge->label) != DOOM_NONE && label_side(edge->label) == DOOM_FRONT &&
            edge_line(builder, edge)->id > 0)
            index_lists_add(index.front_edges, label_line(edge->label), i);
    }
    return index;
}

void destinations_clear(DoomDestinations *destinations) {
    g_hash_table_unref(destinations->things_by_id);
    g_hash_table_unref(destinations->things_by_tag);
    g_hash_table_unref(destinations->lines_by_id);
    g_hash_table_unref(destinations->front_edges);
}

int destinations_find_thing(const DoomDestinations *destinations, const DoomBuilder *builder,
                            const DoomLine *teleporter) {
    int id = teleporter->arguments[0];
    int tag = teleporter->arguments[teleporter->special == SPECIAL_TELEPORT_SILENT ? 2 : 1];
    IndexList things = id ? index_lists_find(destinations->things_by_id, id)
                          : index_lists_find(destinations->things_by_tag, tag);
    for (int i = 0; i < things.count; i++)
        if (tag == 0 || thing_tag(builder, things.items[i]) == tag)
            return things.items[i];
    return DOOM_NONE;
}

int destinations_find_line(const DoomDestinations *destinations, const Level *level,
                           int portal_line) {
    const DoomLine *line = level_line(level, portal_line);
    bool is_paired =
        line->special == SPECIAL_QUICK_PORTAL || line->arguments[2] == PORTAL_TYPE_PAIRED;
    IndexList lines =
        index_lists_find(destinations->lines_by_id, is_paired ? line->id : line->arguments[0]);
    for (int i = 0; i < lines.count; i++)
        if (lines.items[i] != portal_line)
            return lines.items[i];
    return DOOM_NONE;
}
