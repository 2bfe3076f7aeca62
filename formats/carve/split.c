/* Replaces a sector with its convex pieces, and hands what named it on to them. */
#include "formats/base/error.h"
#include "formats/carve/carve.h"
#include "formats/carve/contact.h"
#include "formats/carve/pieces.h"
#include "formats/geometry/tolerance.h"

typedef struct Split {
    Draft *draft;
    const Sector *whole;
    GPtrArray *pieces; /* of Sector, largest first */
    GPtrArray *solids; /* beside them; NULL for a piece with no volume */
} Split;

static void put_pieces(Split *split, const GArray *shapes) {
    const Sector *whole = split->whole;
    g_autofree char *room = whole->room || shapes->len == 1
                                ? g_strdup(whole->room)
                                : draft_new_room_name(split->draft, "room");
    for (guint i = 0; i < shapes->len; i++) {
        g_autofree char *id = i > 0 ? draft_new_id(split->draft, TABLE_SECTORS, "sector") : NULL;
        Sector *piece = record_copy(whole, id);
        shape_clear(&piece->shape);
        piece->shape = shape_copy(&g_array_index(shapes, Shape, i));
        record_set_text(&piece->room, room);
        draft_put(split->draft, piece);
        g_ptr_array_add(split->pieces, piece);
        g_ptr_array_add(split->solids, solid_new(&piece->shape, NULL, NULL));
    }
}

/* Only the seams: a wall that was closed to a neighbour stays closed. */
static void link_seams(const Split *split) {
    for (guint i = 0; i < split->pieces->len; i++) {
        const Record *piece = split->pieces->pdata[i];
        Box2 bounds = box2_grow(record_bounds(piece), TOLERANCE_ON);
        for (guint j = i + 1; j < split->pieces->len; j++) {
            const Record *other = split->pieces->pdata[j];
            if (box2_meets(bounds, record_bounds(other)))
                carve_link_pair(split->draft, piece->id, other->id);
        }
    }
}

/* Moves an end to a face of a piece, with the origin of its frame where it was. */
static PortalEnd move_end(const PortalEnd *end, const Shape *whole, const Sector *piece, int face) {
    Vec2 anchor = end->has_anchor
                      ? end->anchor
                      : shape_default_anchor(whole, shape_face_number(whole, end->face));
    if (end->face.part == FACE_WALL) {
        Vec2 old_start = whole->outline.items[end->face.index];
        Vec2 old_way =
            vec2_subtract(outline_point(&whole->outline, end->face.index + 1), old_start);
        Vec2 start = piece->shape.outline.items[face];
        Vec2 way = vec2_unit(vec2_subtract(outline_point(&piece->shape.outline, face + 1), start));
        anchor.x = vec2_dot(way, vec2_subtract(old_start, start)) +
                   (vec2_dot(way, old_way) > 0 ? anchor.x : -anchor.x);
    }
    bool is_default =
        vec2_distance(anchor, shape_default_anchor(&piece->shape, face)) < TOLERANCE_ROUNDING;
    return (PortalEnd){piece->record.id, shape_face_name(&piece->shape, face),
                       end->has_anchor || !is_default, anchor};
}

/* The ends that take the place of one. They borrow their sectors' ids. */
static GArray *list_heirs(const Split *split, const PortalEnd *end) {
    GArray *heirs = g_array_new(FALSE, FALSE, sizeof(PortalEnd));
    const Shape *whole = &split->whole->shape;
    if (g_strcmp0(end->sector, split->whole->record.id) != 0 ||
        shape_face_number(whole, end->face) < 0)
        return g_array_append_vals(heirs, end, 1);
    for (guint i = 0; i < split->pieces->len; i++) {
        const Sector *piece = split->pieces->pdata[i];
        const Shape *shape = &piece->shape;
        for (int face = 0; face < shape_face_count(shape); face++) {
            bool inherits = face < shape->outline.count
                                ? end->face.part == FACE_WALL &&
                                      piece_wall_lies_on(&shape->outline, face, &whole->outline,
                                                         end->face.index)
                                : face_name_equal(shape_face_name(shape, face), end->face);
            if (inherits) {
                PortalEnd heir = move_end(end, whole, piece, face);
                g_array_append_val(heirs, heir);
            }
        }
    }
    return heirs;
}

/* Anchors place only a window and a far side, so none is added to a portal that has neither. */
static Portal with_ends(const Portal *portal, const PortalEnd *from, const PortalEnd *to) {
    Portal view = *portal;
    view.from = *from;
    view.to = *to;
    bool warps = portal->kind == PORTAL_NON_EUCLIDEAN;
    view.from.has_anchor &= portal->from.has_anchor || portal->has_window || warps;
    view.to.has_anchor &= portal->to.has_anchor || warps;
    return view;
}

static void put_heir(Draft *draft, const Portal *view, bool keeps_id) {
    g_autofree char *id = keeps_id ? NULL : draft_new_id(draft, TABLE_PORTALS, view->record.id);
    g_autoptr(Portal) heir = record_copy(view, id);
    draft_put(draft, heir);
}

/* A portal on a floor or a ceiling becomes one for each piece that it opens. */
static void hand_on_portal(const Split *split, const Portal *portal) {
    g_autoptr(GArray) starts = list_heirs(split, &portal->from);
    g_autoptr(GArray) ends = list_heirs(split, &portal->to);
    guint choices = starts->len * ends->len;
    int kept = 0;
    for (guint i = 0; i < choices; i++) {
        Portal view = with_ends(portal, &g_array_index(starts, PortalEnd, i / ends->len),
                                &g_array_index(ends, PortalEnd, i % ends->len));
        PortalFault fault = contact_cut_portal(draft_map(split->draft), &view, NULL, NULL);
        /* Until a faulty far sector is mended, any piece may be the one that meets it. Any other
         * fault is the portal's own, and one copy is enough to show it. */
        if (fault == PORTAL_SOUND || fault == PORTAL_FAULTY_SECTOR ||
            (kept == 0 && (fault != PORTAL_EMPTY_OPENING || choices == 1)))
            put_heir(split->draft, &view, kept++ == 0);
    }
    if (kept == 0)
        draft_remove(split->draft, TABLE_PORTALS, portal->record.id);
}

/* The piece that holds `point` most deeply, among those that meet `body` if any does. */
static const char *find_home(const Split *split, Vec3 point, const Solid *body) {
    const Record *home = split->pieces->pdata[0];
    double deepest = -INFINITY;
    bool home_meets = false;
    for (guint i = 0; i < split->pieces->len && split->solids->pdata[i]; i++) {
        const Solid *solid = split->solids->pdata[i];
        double depth = solid_depth(solid, point);
        bool meets = body && solid_meets(solid, body);
        if (meets == home_meets ? depth > deepest : meets) {
            home = split->pieces->pdata[i];
            deepest = depth;
            home_meets = meets;
        }
    }
    return home->id;
}

static void hand_on_occupant(const Split *split, const Record *record) {
    g_autoptr(Record) copy = record_copy(record, NULL);
    if (record->table == TABLE_OBJECTS) {
        Object *object = (Object *)copy;
        g_autoptr(Solid) body = solid_new(&object->shape, NULL, NULL);
        Vec3 centre = body ? body->centre : vec3_from_plan(record_bounds(object).low, 0);
        record_set_text(&object->sector, find_home(split, centre, body));
    } else if (record->table == TABLE_LIGHTS) {
        Light *light = (Light *)copy;
        record_set_text(&light->sector, find_home(split, light->at, NULL));
    } else {
        Marker *marker = (Marker *)copy;
        record_set_text(&marker->sector, find_home(split, marker->at, NULL));
    }
    if (!record_equal(record, copy))
        draft_put(split->draft, copy);
}

GPtrArray *carve_reshape_sector(Draft *draft, const char *sector_id, const Outline *outline,
                                GError **error) {
    const Sector *found = map_sector(draft_map(draft), sector_id);
    if (!found) {
        error_set(error, ENFILADE_ERROR_REFUSED, "There is no sector \"%s\"", sector_id);
        return NULL;
    }
    g_autoptr(Sector) whole = record_ref(found);
    g_autoptr(GArray) shapes = carve_shape(&whole->shape, outline, error);
    if (!shapes)
        return NULL;
    g_autoptr(GPtrArray) dependents =
        map_list_dependents(draft_map(draft), TABLE_SECTORS, sector_id);
    g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    g_autoptr(GPtrArray) solids = g_ptr_array_new_with_free_func((GDestroyNotify)solid_free);
    Split split = {draft, whole, pieces, solids};

    put_pieces(&split, shapes);
    for (guint i = 0; i < dependents->len; i++) {
        const Record *record = dependents->pdata[i];
        if (record->table == TABLE_PORTALS)
            hand_on_portal(&split, (const Portal *)record);
        else
            hand_on_occupant(&split, record);
    }
    /* Only now: until the portals had moved, their old face numbers could stand on a seam. */
    link_seams(&split);

    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < pieces->len; i++)
        g_ptr_array_add(ids, g_strdup(((const Record *)pieces->pdata[i])->id));
    return ids;
}

GPtrArray *carve_split_sector(Draft *draft, const char *sector_id, GError **error) {
    const Sector *sector = map_sector(draft_map(draft), sector_id);
    return carve_reshape_sector(draft, sector_id, sector ? &sector->shape.outline : NULL, error);
}
