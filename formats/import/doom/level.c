#include "formats/import/doom/level.h"

#include "formats/import/doom/specials.h"

const char *level_keep_name(Level *level, const char *name) {
    if (!*name || g_str_equal(name, "-"))
        return NULL;
    g_autofree char *tidied = g_strdup(name);
    wad_tidy_name(tidied);
    return g_string_chunk_insert_const(level->names, tidied);
}

bool doom_plane_is_sky(const DoomPlane *plane) {
    /* Doom's and Heretic's name, Hexen's, and Strife's. */
    static const char *const names[] = {"F_SKY1", "F_SKY", "F_SKY001", NULL};
    return plane->flat.name && g_strv_contains(names, plane->flat.name);
}

static bool is_in(const GArray *array, int index) {
    return index >= 0 && (guint)index < array->len;
}

/* Sides that no line uses may hold anything, and often do. */
static bool check_line(const Level *level, int index, const Lump *lines, const Lump *sides,
                       GError **error) {
    const DoomLine *line = level_line(level, index);
    for (int i = 0; i < 2; i++) {
        int side = line->sides[i];
        if (!is_in(level->vertices, line->vertices[i]))
            return lump_fail(lines, error, "line %d names vertex %d, but the map has only %u",
                             index, line->vertices[i], level->vertices->len);
        if (side == DOOM_NONE)
            continue;
        if (!is_in(level->sides, side))
            return lump_fail(lines, error, "line %d names side %d, but the map has only %u", index,
                             side, level->sides->len);
        if (!is_in(level->sectors, level_side(level, side)->sector))
            return lump_fail(sides, error, "side %d names sector %d, but the map has only %u", side,
                             level_side(level, side)->sector, level->sectors->len);
    }
    return true;
}

Level *level_read(const Wad *wad, int start, GError **error) {
    g_autoptr(Level) level = g_new(Level, 1);
    *level = (Level){.vertices = g_array_new(false, false, sizeof(DoomVertex)),
                     .sides = g_array_new(false, false, sizeof(DoomSide)),
                     .lines = g_array_new(false, false, sizeof(DoomLine)),
                     .sectors = g_array_new(false, false, sizeof(DoomSector)),
                     .things = g_array_new(false, false, sizeof(DoomThing)),
                     .names = g_string_chunk_new(4096)};
    const Lump *text = wad_find_in_map(wad, start, "TEXTMAP");
    if (text ? !level_read_udmf(level, text, error) : !level_read_binary(level, wad, start, error))
        return NULL;
    const Lump *lines = text ? text : wad_find_in_map(wad, start, "LINEDEFS");
    const Lump *sides = text ? text : wad_find_in_map(wad, start, "SIDEDEFS");
    for (int i = 0; i < (int)level->lines->len; i++) {
        if (!check_line(level, i, lines, sides, error))
            return NULL;
        special_translate(level_line(level, i), level->has_hexen_specials);
    }
    return g_steal_pointer(&level);
}

void level_free(Level *level) {
    if (!level)
        return;
    g_array_unref(level->vertices);
    g_array_unref(level->sides);
    g_array_unref(level->lines);
    g_array_unref(level->sectors);
    g_array_unref(level->things);
    g_string_chunk_free(level->names);
    g_free(level);
}
