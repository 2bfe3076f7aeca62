#include "engine/library/pointing.h"

#include "formats/geometry/tolerance.h"
#include "formats/map/texture.h"

enum { MOST_CROSSINGS = 1 << 17, MOST_VEILS_KEPT = 16 };

struct Pointing {
    GHashTable *veils; /* from a Texture to its IndexedImage, or to NULL if it cannot be read */
};

/* A line of sight on its way. A step along it is as long as it looks, whatever the cell's scale. */
typedef struct Line {
    const Moment *moment;
    Vec3 way; /* in view space */
    const Cell *cell;
    Transform to_cell; /* from view space */
    double entry;
    const Portal *through;
    int warps;
} Line;

/* Where a line is inside a convex solid, and the faces that it crosses there. */
typedef struct Span {
    double entry, exit;
    int entry_face, exit_face;
} Span;

Pointing *pointing_new(void) {
    Pointing *pointing = g_new(Pointing, 1);
    pointing->veils = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)record_unref,
                                            (GDestroyNotify)indexed_image_free);
    return pointing;
}

void pointing_free(Pointing *pointing) {
    g_hash_table_unref(pointing->veils);
    g_free(pointing);
}

static Span find_span(const Solid *solid, const Transform *from_view, Vec3 way) {
    Vec3 direction = transform_direction(from_view, way);
    Span span = {-INFINITY, INFINITY, -1, -1};
    for (int face = 0; face < solid->face_count; face++) {
        Plane plane = solid->faces[face].plane;
        double pace = vec3_dot(plane.normal, direction);
        double depth = plane_distance(plane, from_view->origin);
        if (solid->faces[face].polygon.count == 0)
            continue;
        if (pace == 0 && depth < 0) {
            span.entry = INFINITY;
        } else if (pace > 0 && -depth / pace > span.entry) {
            span.entry = -depth / pace;
            span.entry_face = face;
        } else if (pace < 0 && -depth / pace < span.exit) {
            span.exit = -depth / pace;
            span.exit_face = face;
        }
    }
    return span;
}

static bool holds(const Polygon *polygon, Plane plane, Vec3 point) {
    return polygon->count > 0 && fabs(plane_distance(plane, point)) <= TOLERANCE_ON &&
           polygon_covers(polygon, plane.normal, point, TOLERANCE_ROUNDING);
}

/* Walls that carry on in a straight line share a plane, so their ends tell them apart. */
static int face_at(const Solid *solid, int face, Vec3 point) {
    Vec3 normal = solid->faces[face].plane.normal;
    for (int other = 0; other < solid->face_count; other++) {
        const Face *each = &solid->faces[other];
        if (vec3_dot(each->plane.normal, normal) > 0.999 &&
            holds(&each->polygon, each->plane, point))
            return other;
    }
    return face;
}

/* The way along the face in which a point on it seems to move towards `seeming`. */
static Vec3 along_face(Vec3 normal, Vec3 direction, Vec3 seeming) {
    return vec3_unit(vec3_add_scaled(seeming, direction,
                                     -vec3_dot(seeming, normal) / vec3_dot(direction, normal)));
}

static Target meet_face(const Line *line, const void *record, const Solid *solid, int face,
                        const Transform *from_view, double distance) {
    Vec3 direction = transform_direction(from_view, line->way);
    Vec3 at = vec3_add_scaled(from_view->origin, direction, distance);
    face = face_at(solid, face, at);
    Vec3 normal = solid->faces[face].plane.normal;
    const Shape *shape = record_shape(record);
    return (Target){.record = record,
                    .face = shape_face_name(shape, face),
                    .cell = line->cell,
                    .surface = surface_at_height(shape_face_surface(shape, face), at.z),
                    .through = line->through,
                    .warps = line->warps,
                    .distance = distance,
                    .polygon = &solid->faces[face].polygon,
                    .at = at,
                    .normal = vec3_dot(normal, direction) < 0 ? normal : vec3_scale(normal, -1),
                    .right = along_face(normal, direction, from_view->x),
                    .up = along_face(normal, direction, from_view->y),
                    .to_view = transform_invert(from_view)};
}

/* An object that lies on a face is in front of it, and so is the one with the lower id. */
static Target meet_objects(const Line *line, double exit) {
    Target nearest = {0};
    double tolerance = TOLERANCE_ON / transform_scale(&line->to_cell);
    double limit = exit + tolerance;
    const GPtrArray *bodies = line->cell->bodies;
    for (guint i = 0; bodies && i < bodies->len; i++) {
        const Body *body = bodies->pdata[i];
        Transform from_view = line->to_cell;
        if (body->object->motion) {
            Transform pose = world_pose(line->moment->world, body);
            Transform to_rest = transform_invert(&pose);
            from_view = transform_chain(&from_view, &to_rest);
        }
        Span span = find_span(body->solid, &from_view, line->way);
        if (span.entry < span.exit && span.entry >= line->entry - tolerance && span.entry < limit) {
            nearest =
                meet_face(line, body->object, body->solid, span.entry_face, &from_view, span.entry);
            limit = span.entry - tolerance;
        }
    }
    return nearest;
}

static const Opening *find_opening(const Target *target) {
    const Cell *cell = target->cell;
    int face = shape_face_number(&cell->sector->shape, target->face);
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        if (opening->face == face &&
            holds(&opening->polygon, cell->solid->faces[face].plane, target->at))
            return opening;
    }
    return NULL;
}

static const IndexedImage *find_texels(Pointing *pointing, const Map *map, const Texture *texture) {
    if (!g_hash_table_contains(pointing->veils, texture)) {
        if (g_hash_table_size(pointing->veils) >= MOST_VEILS_KEPT)
            g_hash_table_remove_all(pointing->veils);
        g_hash_table_insert(pointing->veils, record_ref(texture),
                            texture_decode(texture, map_palette(map), NULL));
    }
    return g_hash_table_lookup(pointing->veils, texture);
}

static int wrap(double texel, int size) {
    return ((int)fmod(floor(texel), size) + size) % size;
}

static bool veil_is_clear(Pointing *pointing, const Moment *moment, const Surface *veil,
                          const Target *target) {
    const Map *map = space_map(world_space(moment->world));
    const Texture *texture = map_texture(map, veil->texture);
    const IndexedImage *image = texture ? find_texels(pointing, map, texture) : NULL;
    if (!image || !image->clear)
        return !veil->texture;
    TexelMapping mapping = surface_texel_mapping(veil, target->face.part, target->normal);
    Vec2 offset = vec2_add(mapping.offset, vec2_scale(veil->scroll, moment->seconds));
    int across = wrap(vec3_dot(mapping.across, target->at) + offset.x, image->width);
    int down = wrap(vec3_dot(mapping.down, target->at) + offset.y, image->height);
    return image->clear[down * image->width + across];
}

/* Takes the line through the opening that it has met, or returns false and settles the target. */
static bool cross(Pointing *pointing, Line *line, const Opening *opening, Target *target) {
    const Portal *portal = opening->portal;
    bool is_warp = portal->kind != PORTAL_NORMAL;
    if (!line->through && (is_warp || portal->has_window || opening->veil))
        target->through = line->through = portal;
    const Surface *veil = opening->veil ? surface_at_height(opening->veil, target->at.z) : NULL;
    if (veil && !veil_is_clear(pointing, line->moment, veil, target)) {
        target->record = &portal->record;
        target->surface = veil;
        target->polygon = &opening->polygon;
        return false;
    }
    if (portal->kind == PORTAL_TELEPORTER || (is_warp && line->warps == LIMIT_WARPS))
        return false;
    line->cell = opening->target;
    line->to_cell = transform_chain(&line->to_cell, &opening->transform);
    line->entry = target->distance;
    line->warps += is_warp;
    return true;
}

Target pointing_find(Pointing *pointing, const Moment *moment, const Look *look, Vec2 pixel) {
    Camera camera = player_camera(&moment->player);
    Line line = {.moment = moment,
                 .way = vec3_unit((Vec3){pixel.x - look->width / 2.0, look->height / 2.0 - pixel.y,
                                         focal_length_from_fov(look->width, look->fov_degrees)}),
                 .cell = camera.cell,
                 .to_cell = {camera.right, camera.up, camera.forward, camera.at}};
    for (int crossings = 0; line.cell && crossings < MOST_CROSSINGS; crossings++) {
        Span span = find_span(line.cell->solid, &line.to_cell, line.way);
        Target target = meet_objects(&line, span.exit);
        if (target.record || span.exit_face < 0)
            return target;
        target = meet_face(&line, line.cell->sector, line.cell->solid, span.exit_face,
                           &line.to_cell, span.exit);
        const Opening *opening = find_opening(&target);
        if (!opening || !cross(pointing, &line, opening, &target))
            return target;
    }
    return (Target){0};
}

bool target_is_like(const Target *a, const Target *b) {
    return a->record == b->record && face_name_equal(a->face, b->face) && a->warps == b->warps;
}
