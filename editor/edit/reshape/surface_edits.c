#include "editor/edit/reshape/surface_edits.h"

#include "editor/edit/geometry/faces.h"
#include "editor/edit/geometry/wall.h"
#include "editor/edit/reshape/move.h"
#include "editor/edit/reshape/reshape.h"
#include "formats/base/error.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/shape.h"
#include "formats/map/shift.h"

#include <glib/gi18n.h>

static bool end_is_at_point(const PortalEnd *end, const SurfacePoint *surface_point) {
    return g_strcmp0(end->sector, surface_point->sector->record.id) == 0 &&
           face_name_equal(end->face, surface_point->face);
}

/* `record` is the record that was pointed at, or a copy of it. */
static Surface *find_surface(const SurfacePoint *surface_point, const void *record) {
    const Shape *shape = record_shape(record);
    const Surface *surface = NULL;
    if (shape) {
        int face = shape_face_number(shape, surface_point->face);
        surface = face < 0 ? NULL : shape_face_surface(shape, face);
    } else if (surface_point->record->table == TABLE_PORTALS) {
        const Portal *portal = record;
        bool is_back = portal->back_veil && !end_is_at_point(&portal->from, surface_point);
        surface = is_back ? portal->back_veil : portal->veil;
    }
    return surface ? (Surface *)surface_at_height(surface, surface_point->at.z) : NULL;
}

const Surface *surface_at_point(const SurfacePoint *surface_point) {
    return find_surface(surface_point, surface_point->record);
}

/* The sectors of its room, or any other record alone, as map_list() gives them. */
static GPtrArray *list_pieces(const Map *map, const Record *record) {
    if (record->table == TABLE_SECTORS)
        return item_list_sectors(item_of_room((const Sector *)record), map);
    GPtrArray *pieces = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    g_ptr_array_add(pieces, record_ref(record));
    return pieces;
}

static bool lies_flush(const SurfacePoint *surface_point, const Shape *shape, int face) {
    const Shape *own = record_shape(surface_point->record);
    Plane plane = shape_face_plane(shape, face);
    Plane model = shape_face_plane(own, shape_face_number(own, surface_point->face));
    return vec3_distance(plane.normal, model.normal) < 1e-4 &&
           fabs(plane_distance(plane, surface_point->at) -
                plane_distance(model, surface_point->at)) < TOLERANCE_ON;
}

/* Gives `model` to the surface at the point and to those that carry it on with no visible join. */
static void repaint(Draft *draft, const SurfacePoint *surface_point, Surface model,
                    bool everywhere) {
    const Surface *old = surface_at_point(surface_point);
    g_autoptr(GPtrArray) pieces = list_pieces(draft_map(draft), surface_point->record);
    for (guint i = 0; i < pieces->len; i++) {
        g_autoptr(Record) copy = record_copy(pieces->pdata[i], NULL);
        const Shape *shape = record_shape(copy);
        for (int face = 0; face < (shape ? shape_face_count(shape) : 1); face++) {
            SurfacePoint there = *surface_point;
            there.face = shape ? shape_face_name(shape, face) : there.face;
            Surface *surface = find_surface(&there, copy);
            bool is_taken = everywhere ? copy->table != TABLE_SECTORS ||
                                             there.face.part == surface_point->face.part
                                       : !shape || (lies_flush(surface_point, shape, face) &&
                                                    g_strcmp0(surface->texture, old->texture) == 0);
            if (is_taken) {
                g_free(surface->texture);
                model.bands = surface->bands;
                *surface = model;
                surface->texture = g_strdup(model.texture);
            }
        }
        draft_put(draft, copy);
    }
}

void edit_paste_surface(Draft *draft, const SurfacePoint *surface_point, const Surface *model,
                        bool everywhere) {
    repaint(draft, surface_point, *model, everywhere);
}

void edit_nudge_texture(Draft *draft, const SurfacePoint *surface_point, Vec3 way, double texels) {
    g_auto(Surface) model = surface_copy(surface_at_point(surface_point));
    TexelMapping mapping =
        surface_texel_mapping(&model, surface_point->face.part, surface_point->normal);
    double across = vec3_dot(vec3_unit(mapping.across), way);
    double down = vec3_dot(vec3_unit(mapping.down), way);
    if (fabs(across) >= fabs(down))
        model.offset.x -= copysign(texels, across);
    else
        model.offset.y -= copysign(texels, down);
    repaint(draft, surface_point, model, false);
}

/* The sector that a normal portal joins to the wall that was pointed at, above or below the point.
 */
static const Sector *sector_behind(const Map *map, const SurfacePoint *surface_point) {
    g_autoptr(GPtrArray) dependents =
        map_list_dependents(map, TABLE_SECTORS, surface_point->sector->record.id);
    const Sector *best = NULL;
    double best_gap = INFINITY;
    Vec2 place = vec3_to_plan(surface_point->at);
    for (guint i = 0; i < dependents->len; i++) {
        const Portal *portal = dependents->pdata[i];
        if (portal->record.table != TABLE_PORTALS || portal->kind != PORTAL_NORMAL)
            continue;
        bool is_from = end_is_at_point(&portal->from, surface_point);
        Wall far = wall_of_end(map, is_from ? &portal->to : &portal->from);
        if (far.sector && (is_from || end_is_at_point(&portal->to, surface_point)) &&
            wall_holds(far, place)) {
            double gap =
                fmax(shape_floor_height(&far.sector->shape, place) - surface_point->at.z,
                     surface_point->at.z - shape_ceiling_height(&far.sector->shape, place));
            best = gap < best_gap ? far.sector : best;
            best_gap = fmin(gap, best_gap);
        }
    }
    return best;
}

static void raise_caps(Shape *shape, FacePart part, double by) {
    CapList *caps = part == FACE_FLOOR ? &shape->floor : &shape->ceiling;
    for (int i = 0; i < caps->count; i++)
        caps->items[i].z += by;
}

static void raise_object(Draft *draft, const SurfacePoint *surface_point, double by,
                         RaiseResult *raised) {
    g_autoptr(Object) object = record_copy(surface_point->record, NULL);
    /* A tapering trunk is made of top planes, but looks like a side. */
    FacePart part = fabs(surface_point->normal.z) < 0.5 ? FACE_WALL : surface_point->face.part;
    if (part == FACE_WALL)
        object_shift(object, (Vec3){0, 0, by}, draft_locks_textures(draft));
    else
        raise_caps(&object->shape, part, by);
    *raised =
        (RaiseResult){part, shape_level(&object->shape, part == FACE_WALL ? FACE_FLOOR : part)};
    draft_put(draft, object);
}

bool edit_raise_face(Draft *draft, const SurfacePoint *surface_point, double by,
                     RaiseResult *raised, GError **error) {
    if (surface_point->record->table == TABLE_OBJECTS) {
        raise_object(draft, surface_point, by, raised);
        return true;
    }
    FacePart part = surface_point->face.part;
    const Sector *sector =
        part == FACE_WALL ? sector_behind(draft_map(draft), surface_point) : surface_point->sector;
    if (!sector) {
        return error_set(error, ENFILADE_ERROR_REFUSED,
                         _("Point at a floor, a ceiling, a step or an object to move it."));
    }
    Vec2 place = vec3_to_plan(surface_point->at);
    double floor_z = shape_floor_height(&sector->shape, place);
    double ceiling_z = shape_ceiling_height(&sector->shape, place);
    if (part == FACE_WALL)
        part = surface_point->at.z < (floor_z + ceiling_z) / 2 ? FACE_FLOOR : FACE_CEILING;
    *raised = (RaiseResult){part, (part == FACE_FLOOR ? floor_z : ceiling_z) + by};
    g_autoptr(GPtrArray) pieces = list_pieces(draft_map(draft), &sector->record);
    Reshape *reshape = reshape_new(draft);
    for (guint i = 0; i < pieces->len; i++)
        raise_caps(&reshape_sector(reshape, pieces->pdata[i])->shape, part, by);
    reshape_finish(reshape);
    return true;
}
