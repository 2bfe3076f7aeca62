/* A group that holds no sector is furniture: it stands on a floor, and keeps its shape however
 * that floor slopes or steps under it. */
#pragma once

#include "editor/edit/records/place_record.h"
#include "formats/map/draft.h"

/* Finds what furniture records are in, and remembers it. The map's groups must not change.
 * `open_group`, which may be NULL, and the groups around it do not count. */
typedef struct FurnitureFinder FurnitureFinder;

FurnitureFinder *furniture_finder_new(const Map *map, const char *open_group);
void furniture_finder_free(FurnitureFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FurnitureFinder, furniture_finder_free)

/* The outermost furniture that the record is, or is in; NULL if there is none. */
const Group *furniture_find(FurnitureFinder *finder, const Record *record);

/* Where a group stands on the plan. */
Vec2 group_place(const Map *map, const char *id);

/* Puts a placed copy of each thing and group among `records` in the draft. A thing goes into the
 * sector that is under it, on the storey of `home`, or of its own sector if that is NULL. */
void edit_place_members(Draft *draft, const PlacementContext *placing, const GPtrArray *records,
                        const Sector *home);
