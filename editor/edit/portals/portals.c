#include "editor/edit/portals/portals.h"

#include "editor/edit/portals/links.h"
#include "editor/edit/portals/portal_kinds.h"
#include "editor/edit/portals/windows.h"
#include "editor/edit/records/delete.h"
#include "formats/base/error.h"
#include "formats/geometry/tolerance.h"

#include <glib/gi18n.h>

static bool backs_on_to(const WallSegment *segment, Wall other) {
    double from = fmax(segment->from, wall_distance_along(segment->wall, wall_end(other)));
    double to = fmin(segment->to, wall_distance_along(segment->wall, wall_start(other)));
    return to - from > TOLERANCE_NARROW;
}

bool edit_open_wall(Draft *draft, const WallSegment *segment, GError **error) {
    const Map *map = draft_map(draft);
    g_autoptr(GArray) touching = wall_list_touching(map, segment->wall);
    bool has_neighbour = false;
    bool opened = false;
    for (guint i = 0; i < touching->len; i++) {
        Wall other = g_array_index(touching, Wall, i);
        if (!backs_on_to(segment, other))
            continue;
        has_neighbour = true;
        if (!wall_is_taken(map, segment->wall, other) &&
            !wall_is_taken(map, other, segment->wall)) {
            edit_link_walls(draft, segment->wall, other);
            opened = true;
        }
    }
    return opened ||
           error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                     has_neighbour ? _("This wall has a portal already. Delete that one first.")
                                   : _("No room stands behind this wall. Draw one against it, or "
                                       "use a non-Euclidean portal."));
}

/* The opening that is over or under the segment's own, and is a seam if that is not. */
static const Opening *find_stacked(const WallSegment *segment) {
    const Opening *own = segment->opening;
    for (int i = 0; own && i < own->cell->opening_count; i++) {
        const Opening *other = own->cell->openings[i];
        if (other->face == own->face && opening_is_seam(other) != opening_is_seam(own)) {
            WallSegment interval = wall_segment_of_opening(other);
            if (fmin(interval.to, segment->to) - fmax(interval.from, segment->from) >
                TOLERANCE_NARROW)
                return other;
        }
    }
    return NULL;
}

static PortalArea area_to_ceiling(const WallSegment *segment) {
    FaceFrame frame =
        face_frame_of_face(segment->wall.sector, (FaceName){FACE_WALL, segment->wall.index});
    double length = wall_length(segment->wall);
    double middle = length - (segment->from + segment->to) / 2;
    return (PortalArea){frame,
                        {{length - segment->to, face_frame_level(&frame, FACE_FLOOR, middle)},
                         {length - segment->from, face_frame_level(&frame, FACE_CEILING, middle)}},
                        segment->to - segment->from >= length - TOLERANCE_NARROW,
                        segment->opening ? segment->opening->portal : NULL,
                        false};
}

PortalArea portal_area_of_segment(const WallSegment *segment) {
    const Opening *stacked = find_stacked(segment);
    bool is_seam = opening_is_seam(segment->opening);
    const Opening *seam = is_seam ? segment->opening : stacked;
    const Opening *under = is_seam ? stacked : segment->opening;
    if (!seam || opening_sill(seam) <= TOLERANCE_NARROW)
        return area_to_ceiling(segment);
    WallSegment taken = under ? wall_segment_of_opening(under) : *segment;
    PortalArea area = area_to_ceiling(&taken);
    area.box.high.y = polygon_bounds(&seam->polygon).low.z;
    return (PortalArea){area.frame, area.box, .replaced = under ? under->portal : NULL,
                        .is_riser = true};
}

PortalArea portal_area_of_pad(const Cell *cell, FacePart part, Vec2 point, double size) {
    FaceFrame frame =
        face_frame_of_face(cell->sector, shape_plane_at(&cell->sector->shape, part, point));
    Vec2 middle = face_frame_from_plan(&frame, point);
    for (int i = 0; i < cell->opening_count; i++) {
        g_auto(Outline) outline = face_frame_outline_of(&frame, &cell->openings[i]->polygon);
        if (cell->openings[i]->face == frame.face && outline_contains(&outline, middle)) {
            return (PortalArea){frame, outline_bounds(&outline),
                                .replaced = cell->openings[i]->portal};
        }
    }
    Box2 square = box2_grow((Box2){middle, middle}, size / 2);
    Box2 bounds = face_frame_bounds(&frame);
    return (PortalArea){frame,
                        .box = box2_is_empty(bounds) ? square : box2_fit_into(square, bounds)};
}

/* Clears the area, and returns where a window of that size has its foot: on the floor of a wall,
 * and so as to be in the middle of any other area. */
static Vec2 claim_area(Draft *draft, const PortalArea *area, Vec2 size) {
    if (area->replaced)
        edit_delete_record(draft, TABLE_PORTALS, area->replaced->record.id);
    Vec2 middle = box2_middle(area->box);
    return face_frame_is_wall(&area->frame) ? box2_foot(area->box)
                                            : (Vec2){middle.x, middle.y - size.y / 2};
}

static Portal *start_portal(Draft *draft, PortalKind kind, const PortalArea *area, Vec2 size) {
    g_autofree char *id = draft_new_id(draft, TABLE_PORTALS, portal_kind_name(kind));
    Portal *portal = record_new(TABLE_PORTALS, id);
    portal->kind = kind;
    portal->from = face_frame_end_new(&area->frame, claim_area(draft, area, size));
    if (!area->is_whole) {
        portal->has_window = true;
        portal->window = window_new(WINDOW_DOOR, box2_on_foot((Vec2){0, 0}, size));
    }
    return portal;
}

static char *finish_portal(Draft *draft, const Portal *portal, GError **error) {
    return edit_put_portal(draft, portal, error) ? g_strdup(portal->record.id) : NULL;
}

char *edit_add_hatch(Draft *draft, const PortalArea *area, GError **error) {
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_NORMAL, area, box2_size(area->box));
    return portal_make_normal(draft_map(draft), portal, error) ? finish_portal(draft, portal, error)
                                                               : NULL;
}

char *edit_add_mirror(Draft *draft, const PortalArea *area, GError **error) {
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_MIRROR, area, box2_size(area->box));
    return finish_portal(draft, portal, error);
}

char *edit_add_non_euclidean(Draft *draft, const PortalArea *from, const PortalArea *to,
                             GError **error) {
    if (from->frame.sector == to->frame.sector && from->frame.face == to->frame.face &&
        vec2_equal(from->box.low, to->box.low)) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("A place cannot lead to itself. Click another one."));
        return NULL;
    }
    Vec2 size = {fmin(box2_size(from->box).x, box2_size(to->box).x),
                 fmin(box2_size(from->box).y, box2_size(to->box).y)};
    PortalArea near = *from;
    near.is_whole &=
        to->is_whole && vec2_distance(box2_size(from->box), box2_size(to->box)) < TOLERANCE_ON;
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_NON_EUCLIDEAN, &near, size);
    portal->to = face_frame_end_new(&to->frame, claim_area(draft, to, size));
    return finish_portal(draft, portal, error);
}

char *edit_add_teleporter(Draft *draft, const PortalArea *from, const Sector *sector, Vec2 place,
                          GError **error) {
    if (!sector) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("A teleporter must land inside a room."));
        return NULL;
    }
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_TELEPORTER, from, box2_size(from->box));
    portal_make_teleporter(draft, portal, sector, place);
    return finish_portal(draft, portal, error);
}

char *edit_add_window(Draft *draft, const FaceFrame *frame, const Outline *window, GError **error) {
    PortalArea area = {*frame, .box = outline_bounds(window)};
    g_autoptr(Portal) portal = start_portal(draft, PORTAL_MIRROR, &area, box2_size(area.box));
    portal_side_set_window((PortalSide){draft_map(draft), portal, false}, window);
    portal_make_normal(draft_map(draft), portal, NULL);
    g_autofree char *id = draft_new_id(draft, TABLE_PORTALS, portal_kind_name(portal->kind));
    g_autoptr(Portal) named = record_copy(portal, id);
    return finish_portal(draft, named, error);
}
