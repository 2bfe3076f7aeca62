#include "editor/edit/portals/portal_ends.h"

#include "formats/base/error.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/limits.h"

#include <glib/gi18n.h>

bool portal_require_faces(const Map *map, const Portal *portal, GError **error) {
    return portal_has_faces(map, portal) ||
           error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                     _("This portal names a face that does not exist. Set its ends first."));
}

static bool side_opens_on(PortalSide side, const FaceFrame *frame) {
    return (!side.is_far || (portal_has_far_end(side.portal) && !side.portal->one_way)) &&
           g_strcmp0(portal_side_end(side)->sector, frame->sector->record.id) == 0 &&
           face_name_equal(portal_side_end(side)->face, face_frame_name(frame));
}

/* Keeps the part of `room` that is on the same side of an opening as `across`. */
static void give_way(Box2 *room, PortalSide other, const FaceFrame *frame, double across) {
    if (!side_opens_on(other, frame) || !portal_has_faces(other.map, other.portal))
        return;
    Box2 taken = portal_side_bounds(other);
    if (box2_is_empty(taken))
        return;
    if (across < box2_middle(taken).x)
        room->high.x = fmin(room->high.x, taken.low.x);
    else
        room->low.x = fmax(room->low.x, taken.high.x);
}

/* The face's bounds; on a wall, only as far as the other openings to the left and right. */
static Box2 find_room(PortalSide side, const FaceFrame *frame, double across) {
    Box2 whole = face_frame_bounds(frame);
    Box2 room = whole;
    if (!face_frame_is_wall(frame) || (side.is_far && side.portal->one_way))
        return room;
    give_way(&room, (PortalSide){side.map, side.portal, !side.is_far}, frame, across);
    g_autoptr(GPtrArray) dependents =
        map_list_dependents(side.map, TABLE_SECTORS, frame->sector->record.id);
    for (guint i = 0; i < dependents->len; i++) {
        const Record *record = dependents->pdata[i];
        if (record->table == TABLE_PORTALS && !g_str_equal(record->id, side.portal->record.id)) {
            give_way(&room, (PortalSide){side.map, dependents->pdata[i], false}, frame, across);
            give_way(&room, (PortalSide){side.map, dependents->pdata[i], true}, frame, across);
        }
    }
    return box2_size(room).x >= 1 ? room : whole;
}

/* The part of a wall that is under a plain link at `across`, or an empty box. */
static Box2 find_riser(const Map *map, const FaceFrame *frame, double across) {
    g_autoptr(GPtrArray) dependents =
        map_list_dependents(map, TABLE_SECTORS, frame->sector->record.id);
    for (guint i = 0; face_frame_is_wall(frame) && i < dependents->len * 2; i++) {
        PortalSide link = {map, dependents->pdata[i / 2], i % 2};
        if (((const Record *)dependents->pdata[i / 2])->table != TABLE_PORTALS ||
            link.portal->kind != PORTAL_NORMAL || link.portal->has_window ||
            !side_opens_on(link, frame) || !portal_has_faces(map, link.portal))
            continue;
        Box2 box = portal_side_bounds(link);
        double floor_z = face_frame_level(frame, FACE_FLOOR, across);
        if (across >= box.low.x && across <= box.high.x && box.low.y >= floor_z + 1)
            return (Box2){{box.low.x, floor_z}, {box.high.x, box.low.y}};
    }
    return BOX2_EMPTY;
}

static void move_into(PortalSide side, const FaceFrame *frame, Vec2 point, Box2 room) {
    FaceFrame old = portal_side_frame(side);
    Box2 box = portal_side_bounds(side);
    if (box2_is_empty(box) || box2_is_empty(room)) {
        portal_side_set_end(side, frame, point);
        return;
    }
    bool is_hemmed_in =
        vec2_distance(box2_size(room), box2_size(face_frame_bounds(frame))) > TOLERANCE_ON;
    Vec2 size = box2_size(box);
    if (is_hemmed_in || !face_frame_is_wall(&old) || !face_frame_is_wall(frame))
        portal_side_fix_window(side);
    Box2 placed = box2_fit_into(
        box2_on_foot((Vec2){point.x, point.y - box2_size(box).y / 2}, box2_size(box)), room);
    Vec2 foot = {box2_middle(placed).x, box2_middle(placed).y - box2_size(box).y / 2};
    if (face_frame_is_wall(frame)) {
        double sill = face_frame_is_wall(&old)
                          ? box.low.y - face_frame_level(&old, FACE_FLOOR, box2_middle(box).x)
                          : 0;
        double floor_z = face_frame_level(frame, FACE_FLOOR, foot.x);
        double spare =
            fmin(face_frame_level(frame, FACE_CEILING, foot.x), room.high.y) - floor_z - size.y;
        foot.y = floor_z + fmin(sill, fmax(spare, 0));
    }
    portal_side_set_end(side, frame,
                        vec2_add(foot, vec2_subtract(portal_side_anchor(side), box2_foot(box))));
    if (is_hemmed_in && vec2_distance(box2_size(placed), size) > TOLERANCE_ON) {
        g_auto(Outline) window = portal_side_window(side);
        window_stretch(&window, box2_on_foot(foot, box2_size(placed)));
        portal_side_set_window(side, &window);
    }
}

void portal_side_move(PortalSide side, const FaceFrame *frame, Vec2 point) {
    move_into(side, frame, point, find_room(side, frame, point.x));
}

bool edit_move_portal_end(Draft *draft, const Portal *portal, bool is_far, const FaceFrame *frame,
                          Vec2 point, GError **error) {
    const Map *map = draft_map(draft);
    g_autoptr(Portal) copy = record_copy(portal, NULL);
    if (!portal_require_faces(map, copy, error))
        return false;
    if (copy->kind == PORTAL_NORMAL) {
        portal_side_fix_window((PortalSide){map, copy, false});
        portal_make_non_euclidean(map, copy);
    }
    PortalSide side = {map, copy, is_far};
    Box2 riser = find_riser(map, frame, point.x);
    move_into(side, frame, point, box2_is_empty(riser) ? find_room(side, frame, point.x) : riser);
    return edit_put_portal(draft, copy, error);
}

/* The crossing is a reflection, and so its own inverse but for the scale: `turn` stays. */
static void reverse(const Map *map, Portal *portal) {
    g_auto(Outline) window = portal_side_window((PortalSide){map, portal, true});
    PortalEnd from = portal->from;
    portal->from = portal->to;
    portal->to = from;
    portal->scale = 1 / portal->scale;
    if (portal->has_window)
        portal_side_set_window((PortalSide){map, portal, false}, &window);
}

bool edit_reverse_portal(Draft *draft, const Portal *portal, GError **error) {
    g_autoptr(Portal) copy = record_copy(portal, NULL);
    if (!portal_require_faces(draft_map(draft), copy, error))
        return false;
    reverse(draft_map(draft), copy);
    if (copy->back_veil && !copy->one_way) {
        Surface *veil = copy->veil;
        copy->veil = copy->back_veil;
        /* A veil with no texture shows nothing, where no back veil would show the veil. */
        copy->back_veil = veil ? veil : surface_duplicate(&SURFACE_DEFAULT);
    }
    return edit_put_portal(draft, copy, error);
}

/* Where the far end would have the whole of the window, or else of the near face. */
static Box2 measure_unclipped(const Map *map, const Portal *portal) {
    g_autoptr(Portal) framed = record_copy(portal, NULL);
    if (!framed->has_window) {
        FaceFrame frame = face_frame_of_end(map, &framed->from);
        g_auto(Outline) face = face_frame_face_outline(&frame);
        portal_side_set_window((PortalSide){map, framed, false}, &face);
    }
    return portal_side_bounds((PortalSide){map, framed, true});
}

bool edit_fit_portal_scale(Draft *draft, const Portal *portal, GError **error) {
    g_autoptr(Portal) copy = record_copy(portal, NULL);
    PortalSide far = {draft_map(draft), copy, true};
    if (!portal_require_faces(far.map, copy, error))
        return false;
    FaceFrame frame = portal_side_frame(far);
    Box2 box = measure_unclipped(far.map, copy);
    Box2 room = find_room(far, &frame, box2_middle(box).x);
    if (box2_size(box).x > 0 && box2_size(box).y > 0 && !box2_is_empty(room)) {
        double factor =
            fmin(box2_size(room).x / box2_size(box).x, box2_size(room).y / box2_size(box).y);
        copy->scale = CLAMP(copy->scale * factor, 1.0 / LIMIT_SCALE, LIMIT_SCALE);
        box = measure_unclipped(far.map, copy);
        portal_side_slide(far, face_frame_is_wall(&frame)
                                   ? vec2_subtract(box2_foot(room), box2_foot(box))
                                   : vec2_subtract(box2_middle(room), box2_middle(box)));
    }
    return edit_put_portal(draft, copy, error);
}

/* A copy that only leads from one of the portal's ends, with the veil that shows there. */
static Portal *one_direction_new(const Map *map, const Portal *portal, bool is_far,
                                 const char *id) {
    Portal *way = record_copy(portal, id);
    if (is_far)
        reverse(map, way);
    if (is_far && way->back_veil) {
        surface_free(way->veil);
        way->veil = g_steal_pointer(&way->back_veil);
    }
    g_clear_pointer(&way->back_veil, surface_free);
    way->one_way = true;
    return way;
}

char *edit_send_way_back(Draft *draft, const Portal *portal, bool is_far, const FaceFrame *frame,
                         Vec2 point, GError **error) {
    const Map *map = draft_map(draft);
    if (!portal_require_faces(map, portal, error))
        return NULL;
    g_autofree char *id = draft_new_id(draft, TABLE_PORTALS, "way-back");
    g_autoptr(Portal) kept = one_direction_new(map, portal, !is_far, NULL);
    g_autoptr(Portal) sent = one_direction_new(map, portal, is_far, id);
    portal_side_fix_window((PortalSide){map, sent, false});
    bool done = edit_put_portal(draft, kept, error) &&
                edit_move_portal_end(draft, sent, true, frame, point, error);
    return done ? g_steal_pointer(&id) : NULL;
}

void portal_make_non_euclidean(const Map *map, Portal *portal) {
    PortalSide near = {map, portal, false};
    PortalSide far = {map, portal, true};
    FaceFrame near_frame = portal_side_frame(near);
    FaceFrame far_frame = portal_side_frame(far);
    Vec2 anchor = portal_side_anchor(near);
    portal_side_set_end(near, &near_frame, anchor);
    portal_side_set_end(
        far, &far_frame,
        face_frame_from_world(&far_frame, face_frame_to_world(&near_frame, anchor)));
    portal->kind = PORTAL_NON_EUCLIDEAN;
}
