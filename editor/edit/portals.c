#include "editor/edit/portals.h"

#include "editor/edit/contents.h"
#include "editor/edit/delete.h"
#include "editor/edit/links.h"
#include "editor/edit/markers.h"
#include "formats/base/error.h"
#include "formats/geometry/tolerance.h"

#include <glib/gi18n.h>

static bool backs_on_to(const Stretch *stretch, Wall other) {
    double from = fmax(stretch->from, wall_distance_along(stretch->wall, wall_end(other)));
    double to = fmin(stretch->to, wall_distance_along(stretch->wall, wall_start(other)));
    return to - from > TOLERANCE_NARROW;
}

bool edit_open_wall(Draft *draft, const Stretch *stretch, GError **error) {
    const Map *map = draft_map(draft);
    g_autoptr(GArray) touching = wall_list_touching(map, stretch->wall);
    bool has_neighbour = false;
    bool opened = false;
    for (guint i = 0; i < touching->len; i++) {
        Wall other = g_array_index(touching, Wall, i);
        if (!backs_on_to(stretch, other)) {
            continue;
        }
        has_neighbour = true;
        if (!wall_is_taken(map, stretch->wall, other) &&
            !wall_is_taken(map, other, stretch->wall)) {
            edit_link_walls(draft, stretch->wall, other);
            opened = true;
        }
    }
    return opened ||
           error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                     has_neighbour ? _("This wall has a portal already. Delete that one first.")
                                   : _("No room stands behind this wall. Draw one against it, or "
                                       "use a non-Euclidean portal."));
}

static double stretch_width(const Stretch *stretch) {
    return stretch->to - stretch->from;
}

static bool is_whole_wall(const Stretch *stretch) {
    return stretch_width(stretch) >= wall_length(stretch->wall) - TOLERANCE_NARROW;
}

/* Clears the stretch, and returns an end that is anchored on the floor at its middle. */
static PortalEnd claim_stretch(Draft *draft, const Stretch *stretch) {
    if (stretch->opening) {
        edit_delete_record(draft, TABLE_PORTALS, stretch->opening->portal->record.id);
    }
    const Sector *sector = stretch->wall.sector;
    return (PortalEnd){.sector = g_strdup(sector->record.id),
                       .face = {FACE_WALL, stretch->wall.index},
                       .has_anchor = true,
                       .anchor = {(stretch->from + stretch->to) / 2,
                                  shape_floor_height(&sector->shape, stretch_middle(stretch))}};
}

/* Keeps the opening off the rest of the wall, from the floor to the ceiling. */
static void set_window(Portal *portal, const Stretch *stretch, double width) {
    const Shape *shape = &stretch->wall.sector->shape;
    double top = shape_ceiling_height(shape, stretch_middle(stretch)) - portal->from.anchor.y;
    Vec2 corners[] = {{-width / 2, 0}, {width / 2, 0}, {width / 2, top}, {-width / 2, top}};
    portal->has_window = true;
    portal->window = (Outline){g_memdup2(corners, sizeof corners), G_N_ELEMENTS(corners)};
}

static Portal *start_portal(Draft *draft, PortalKind kind, const Stretch *stretch) {
    g_autofree char *id = draft_new_id(draft, TABLE_PORTALS, portal_kind_name(kind));
    Portal *portal = record_new(TABLE_PORTALS, id);
    portal->kind = kind;
    portal->from = claim_stretch(draft, stretch);
    if (kind != PORTAL_NON_EUCLIDEAN && !is_whole_wall(stretch)) {
        set_window(portal, stretch, stretch_width(stretch));
    }
    return portal;
}

char *edit_add_mirror(Draft *draft, const Stretch *stretch) {
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_MIRROR, stretch);
    draft_put(draft, portal);
    return g_strdup(portal->record.id);
}

char *edit_add_non_euclidean(Draft *draft, const Stretch *from, const Stretch *to, GError **error) {
    if (from->wall.sector == to->wall.sector && from->wall.index == to->wall.index &&
        from->from == to->from) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("A wall cannot lead to itself. Click another wall."));
        return NULL;
    }
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_NON_EUCLIDEAN, from);
    portal->to = claim_stretch(draft, to);
    if (!is_whole_wall(from) || !is_whole_wall(to)) {
        set_window(portal, from, fmin(stretch_width(from), stretch_width(to)));
    }
    draft_put(draft, portal);
    return g_strdup(portal->record.id);
}

char *edit_add_teleporter(Draft *draft, const Stretch *from, Vec2 place, GError **error) {
    const Sector *sector = sector_under_point(draft_map(draft), place);
    if (!sector) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("A teleporter must land inside a room."));
        return NULL;
    }
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_TELEPORTER, from);
    portal->marker = g_strdup(edit_add_marker(draft, sector, place, "landing"));
    draft_put(draft, portal);
    return g_strdup(portal->record.id);
}
