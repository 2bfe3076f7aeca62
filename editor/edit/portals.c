#include "editor/edit/portals.h"

#include "editor/edit/delete.h"
#include "editor/edit/links.h"
#include "editor/edit/portal_kinds.h"
#include "editor/edit/windows.h"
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

/* The opening that is over or under the stretch's own, and is a seam if that is not. */
static const Opening *find_stacked(const Stretch *stretch) {
    const Opening *own = stretch->opening;
    for (int i = 0; own && i < own->cell->opening_count; i++) {
        const Opening *other = own->cell->openings[i];
        if (other->face == own->face && opening_is_seam(other) != opening_is_seam(own)) {
            Stretch span = stretch_of_opening(other);
            if (fmin(span.to, stretch->to) - fmax(span.from, stretch->from) > TOLERANCE_NARROW) {
                return other;
            }
        }
    }
    return NULL;
}

static Plot plot_to_ceiling(const Stretch *stretch) {
    Flat flat = flat_of_face(stretch->wall.sector, (FaceName){FACE_WALL, stretch->wall.index});
    double length = wall_length(stretch->wall);
    double middle = length - (stretch->from + stretch->to) / 2;
    return (Plot){flat,
                  {{length - stretch->to, flat_level(&flat, FACE_FLOOR, middle)},
                   {length - stretch->from, flat_level(&flat, FACE_CEILING, middle)}},
                  stretch->to - stretch->from >= length - TOLERANCE_NARROW,
                  stretch->opening ? stretch->opening->portal : NULL,
                  false};
}

Plot plot_of_stretch(const Stretch *stretch) {
    const Opening *stacked = find_stacked(stretch);
    bool is_seam = opening_is_seam(stretch->opening);
    const Opening *seam = is_seam ? stretch->opening : stacked;
    const Opening *under = is_seam ? stacked : stretch->opening;
    if (!seam || opening_sill(seam) <= TOLERANCE_NARROW) {
        return plot_to_ceiling(stretch);
    }
    Stretch taken = under ? stretch_of_opening(under) : *stretch;
    Plot plot = plot_to_ceiling(&taken);
    plot.box.high.y = polygon_bounds(&seam->polygon).low.z;
    return (Plot){plot.flat, plot.box, .replaced = under ? under->portal : NULL, .is_riser = true};
}

Plot plot_of_pad(const Cell *cell, FacePart part, Vec2 point, double size) {
    Flat flat = flat_of_face(cell->sector, shape_plane_at(&cell->sector->shape, part, point));
    Vec2 middle = flat_from_plan(&flat, point);
    for (int i = 0; i < cell->opening_count; i++) {
        g_auto(Outline) outline = flat_outline_of(&flat, &cell->openings[i]->polygon);
        if (cell->openings[i]->face == flat.face && outline_contains(&outline, middle)) {
            return (Plot){flat, outline_bounds(&outline), .replaced = cell->openings[i]->portal};
        }
    }
    Box2 square = box2_grow((Box2){middle, middle}, size / 2);
    Box2 bounds = flat_bounds(&flat);
    return (Plot){flat, .box = box2_is_empty(bounds) ? square : box2_fit_into(square, bounds)};
}

/* Clears the plot, and returns where a window of that size has its foot: on the floor of a wall,
 * and so as to be in the middle of any other plot. */
static Vec2 claim_plot(Draft *draft, const Plot *plot, Vec2 size) {
    if (plot->replaced) {
        edit_delete_record(draft, TABLE_PORTALS, plot->replaced->record.id);
    }
    Vec2 middle = box2_middle(plot->box);
    return flat_is_wall(&plot->flat) ? box2_foot(plot->box)
                                     : (Vec2){middle.x, middle.y - size.y / 2};
}

static Portal *start_portal(Draft *draft, PortalKind kind, const Plot *plot, Vec2 size) {
    g_autofree char *id = draft_new_id(draft, TABLE_PORTALS, portal_kind_name(kind));
    Portal *portal = record_new(TABLE_PORTALS, id);
    portal->kind = kind;
    portal->from = flat_end_new(&plot->flat, claim_plot(draft, plot, size));
    if (!plot->is_whole) {
        portal->has_window = true;
        portal->window = window_new(WINDOW_DOOR, box2_on_foot((Vec2){0, 0}, size));
    }
    return portal;
}

static char *finish_portal(Draft *draft, const Portal *portal, GError **error) {
    return edit_put_portal(draft, portal, error) ? g_strdup(portal->record.id) : NULL;
}

char *edit_add_hatch(Draft *draft, const Plot *plot, GError **error) {
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_NORMAL, plot, box2_size(plot->box));
    return portal_make_normal(draft_map(draft), portal, error) ? finish_portal(draft, portal, error)
                                                               : NULL;
}

char *edit_add_mirror(Draft *draft, const Plot *plot, GError **error) {
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_MIRROR, plot, box2_size(plot->box));
    return finish_portal(draft, portal, error);
}

char *edit_add_non_euclidean(Draft *draft, const Plot *from, const Plot *to, GError **error) {
    if (from->flat.sector == to->flat.sector && from->flat.face == to->flat.face &&
        vec2_equal(from->box.low, to->box.low)) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("A place cannot lead to itself. Click another one."));
        return NULL;
    }
    Vec2 size = {fmin(box2_size(from->box).x, box2_size(to->box).x),
                 fmin(box2_size(from->box).y, box2_size(to->box).y)};
    Plot near = *from;
    near.is_whole &=
        to->is_whole && vec2_distance(box2_size(from->box), box2_size(to->box)) < TOLERANCE_ON;
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_NON_EUCLIDEAN, &near, size);
    portal->to = flat_end_new(&to->flat, claim_plot(draft, to, size));
    return finish_portal(draft, portal, error);
}

char *edit_add_teleporter(Draft *draft, const Plot *from, const Sector *sector, Vec2 place,
                          GError **error) {
    if (!sector) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("A teleporter must land inside a room."));
        return NULL;
    }
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_TELEPORTER, from, box2_size(from->box));
    portal_make_teleporter(draft, portal, sector, place);
    return finish_portal(draft, portal, error);
}

char *edit_add_window(Draft *draft, const Flat *flat, const Outline *window, GError **error) {
    Plot plot = {*flat, .box = outline_bounds(window)};
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_MIRROR, &plot, box2_size(plot.box));
    side_set_window((Side){draft_map(draft), portal, false}, window);
    portal_make_normal(draft_map(draft), portal, NULL);
    g_autofree char *id = draft_new_id(draft, TABLE_PORTALS, portal_kind_name(portal->kind));
    g_autoptr(Portal) named = record_copy(portal, id);
    return finish_portal(draft, named, error);
}
