/* The size and the paint of a closed group, which belong to that copy alone unless they are
 * handed to the others. */
#pragma once

#include "formats/map/draft.h"

/* In its own coordinates. Lights and markers count only in a group of nothing else. */
Box3 group_own_bounds(const Map *map, const Group *group);

/* In the map's units, along the group's own axes. */
Vec3 group_size(const Map *map, const Group *group);

/* The height of its lowest point. */
double group_bottom(const Map *map, const Group *group);

/* Stretches it along its own axes, about the middle of its underside. */
void edit_stretch_group(Draft *draft, const Group *group, Vec3 factors);

/* The ids of the textures on it, in the order of its parts: a new array that owns them. */
GPtrArray *group_list_textures(const Map *map, const Group *group);

void edit_replace_group_texture(Draft *draft, const Group *group, const char *old_id,
                                const char *new_id);

/* These make the other copies of its prefab like it. */
void edit_paint_copies_alike(Draft *draft, const Group *model);
void edit_size_copies_alike(Draft *draft, const Group *model);
