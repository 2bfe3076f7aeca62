/* A map: tables of records, with indexes that make an edit cost what it touches.
 *
 * Pointers that a map returns last until the next change to it. */
#pragma once

#include "formats/map/change.h"

typedef struct Map Map;

Map *map_new(void);

/* Shares the records, so it is cheap, and another thread may read it while this one is edited. */
Map *map_copy(const Map *map);

void map_free(Map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_free)

const MapSettings *map_settings(const Map *map);

/* Each is NULL if the map has none. */
const char *map_title(const Map *map);
const char *map_start(const Map *map);
const Palette *map_palette(const Map *map);

/* The defaults, if the map sets nothing. */
const PlayerSettings *map_player(const Map *map);

guint map_count(const Map *map, Table table);

/* Returns NULL if there is no such record, or if `id` is NULL. */
const void *map_get(const Map *map, Table table, const char *id);

static inline const Sector *map_sector(const Map *map, const char *id) {
    return map_get(map, TABLE_SECTORS, id);
}
static inline const Portal *map_portal(const Map *map, const char *id) {
    return map_get(map, TABLE_PORTALS, id);
}
static inline const Object *map_object(const Map *map, const char *id) {
    return map_get(map, TABLE_OBJECTS, id);
}
static inline const Light *map_light(const Map *map, const char *id) {
    return map_get(map, TABLE_LIGHTS, id);
}
static inline const Marker *map_marker(const Map *map, const char *id) {
    return map_get(map, TABLE_MARKERS, id);
}
static inline const Group *map_group(const Map *map, const char *id) {
    return map_get(map, TABLE_GROUPS, id);
}
static inline const Texture *map_texture(const Map *map, const char *id) {
    return map_get(map, TABLE_TEXTURES, id);
}

/* Goes through a table in no set order, while the map is not changed. NULL is the end. */
typedef GHashTableIter MapCursor;
MapCursor map_cursor(const Map *map, Table table);
const void *map_cursor_next(MapCursor *cursor);

/* These return a new array of records, sorted by table and id. It holds a reference to each, so the
 * map may be changed while it is in use. */

GPtrArray *map_list(const Map *map, Table table);

/* The records that refer to this one, whether or not it exists; but see ON_DELETE_KEEP. */
GPtrArray *map_list_dependents(const Map *map, Table table, const char *id);

/* Those of a sector's dependents that are in it: its things, and the portals on its faces. */
GPtrArray *map_list_contents(const Map *map, const char *sector_id);

/* The sectors whose `room` is this. */
GPtrArray *map_list_room(const Map *map, const char *room);

/* The records whose record_bounds() meet `box`. */
GPtrArray *map_list_in_box(const Map *map, Table table, Box2 box);

/* The same records appended to `found`, unsorted and with no references: for drawing. */
void map_find_in_box(const Map *map, Table table, Box2 box, GPtrArray *found);

/* Makes the indexes now, which the first edit would otherwise wait for. */
void map_prepare_for_edits(const Map *map);

/* The bounds of all sectors. Costs a pass over them. */
Box2 map_bounds(const Map *map);

/* The texels of all textures. */
guint64 map_count_texels(const Map *map);

/* Applies a change and returns its inverse, which leaves out whatever did not differ. */
Change *map_apply(Map *map, const Change *change) G_GNUC_WARN_UNUSED_RESULT;

/* Single steps with no inverse, for building a map. map_put() takes a reference of its own. */
void map_put(Map *map, const void *record);
void map_remove(Map *map, Table table, const char *id);
void map_set_key(Map *map, const Field *key, const void *value); /* as change_set_key() */
void map_set_title(Map *map, const char *title);
void map_set_start(Map *map, const char *marker_id);
void map_set_player(Map *map, const PlayerSettings *player);
void map_set_palette(Map *map, const Palette *palette);
