#include "editor/view3d/navigation.h"

#include "editor/view3d/camera_rescue.h"

enum {
    CLEARANCE = 4, /* that the camera keeps ahead of itself */
    MOST_PITCH = 89,
    THICKEST_WALL = 2048,
    LEAST_FRAMED_RADIUS = 40,
    FRAMING_TURNS = 8,
};

static Vec3 from_view(const Camera *camera, Vec3 way) {
    return transform_direction(&(Transform){camera->right, camera->up, camera->forward, {0, 0, 0}},
                               way);
}

static EditorCamera level_camera(const Camera *camera) {
    CameraAngles angles = camera_angles(camera);
    return (EditorCamera){camera->cell->sector->record.id, camera->at, angles.yaw,
                          .pitch = CLAMP(angles.pitch, -MOST_PITCH, MOST_PITCH)};
}

static void place(View3d *view, const Camera *camera) {
    EditorCamera eye = level_camera(camera);
    view3d_place_camera(view, &eye);
}

static Vec3 nearest_normal(const Camera *camera) {
    const Solid *solid = camera->cell->solid;
    Plane nearest = solid->faces[0].plane;
    for (int face = 1; face < solid->face_count; face++)
        if (plane_distance(solid->faces[face].plane, camera->at) <
            plane_distance(nearest, camera->at))
            nearest = solid->faces[face].plane;
    return nearest.normal;
}

/* Returns the share of the way that it went. If that is not all, `normal` is the obstacle's. */
static double advance(Camera *camera, Vec3 way, Vec3 *normal) {
    double length = vec3_length(way);
    if (length == 0)
        return 1;
    Camera scout = *camera;
    double reach = map_view_move_camera(&scout, vec3_scale(way, 1 + CLEARANCE / length));
    double share = CLAMP((reach * (length + CLEARANCE) - CLEARANCE) / length, 0, 1);
    if (normal)
        *normal = nearest_normal(&scout);
    map_view_move_camera(camera, vec3_scale(way, share));
    return reach == 1 ? 1 : share;
}

static bool pass_wall(Camera *camera, const Space *space, Vec3 way) {
    for (int distance = 3 * CLEARANCE; distance <= THICKEST_WALL; distance += CLEARANCE) {
        Vec3 at = vec3_add_scaled(camera->at, vec3_unit(way), distance);
        const Cell *cell = space_find_cell(space, at);
        if (cell && solid_depth(cell->solid, at) >= 1) {
            camera->cell = cell;
            camera->at = at;
            return true;
        }
    }
    return false;
}

static void turn(EditorCamera *eye, Vec2 by) {
    eye->yaw = fmod(eye->yaw + by.x + 360, 360);
    eye->pitch = CLAMP(eye->pitch + by.y, -MOST_PITCH, MOST_PITCH);
}

void navigation_turn(View3d *view, Vec2 by) {
    if (view3d_camera(view)) {
        EditorCamera eye = *view3d_camera(view);
        turn(&eye, by);
        view3d_place_camera(view, &eye);
    }
}

void navigation_fly(View3d *view, Vec3 way, double rise, bool through_walls) {
    Camera camera = view3d_engine_camera(view);
    if (!camera.cell)
        return;
    way = vec3_add_scaled(from_view(&camera, way), VEC3_UP, rise);
    for (int slide = 0; slide < 3; slide++) {
        Vec3 normal;
        double share = advance(&camera, way, &normal);
        if (share == 1)
            break;
        /* Grazing a floor is no wish to go under it. */
        if (through_walls && vec3_dot(vec3_unit(way), normal) < -0.5 &&
            pass_wall(&camera, document_space(view3d_document(view)), way))
            break;
        way = vec3_scale(vec3_add_scaled(way, normal, -vec3_dot(way, normal)), 1 - share);
    }
    place(view, &camera);
}

/* What is looked at: the selection, as far as it is near its first item. */
typedef struct Subject {
    const Cell *cell;
    Box3 bounds;
    Vec3 normal; /* of the first item, if that is flat and is seen from one side */
    bool is_room;
} Subject;

static Subject subject_of_face(const Cell *cell, int face, const Polygon *polygon) {
    return (Subject){cell, polygon_bounds(polygon),
                     .normal = cell->solid->faces[face].plane.normal};
}

static Subject subject_of_item(const Document *document, const Selection *parts, Item item) {
    const Space *space = document_space(document);
    const Sector *sector = item_sector(item, document_map(document));
    const Cell *cell = sector ? space_cell(space, sector->record.id) : NULL;
    const void *record = item_record(item, document_map(document));
    if (!cell || !cell->solid)
        return (Subject){.bounds = BOX3_EMPTY};
    if (item.kind == ITEM_WALL || item.kind == ITEM_CORNER)
        return subject_of_face(cell, item.index, &cell->solid->faces[item.index].polygon);
    const Opening *opening =
        item.kind == ITEM_PORTAL ? space_passage(space, item.id)->forward : NULL;
    if (opening)
        return subject_of_face(cell, opening->face, &opening->polygon);
    if (item.kind == ITEM_OBJECT && space_body(space, item.id)->solid)
        return (Subject){cell, .bounds = space_body(space, item.id)->solid->bounds};
    if (record_position(record))
        return (Subject){cell, .bounds = box3_include(BOX3_EMPTY, *record_position(record))};
    for (int face = 0; selection_is_narrowed(parts, item) && face < cell->solid->face_count; face++)
        if (selection_has_face(parts, (RecordFace){record, shape_face_name(&sector->shape, face)}))
            return (Subject){cell, .bounds = polygon_bounds(&cell->solid->faces[face].polygon)};
    return (Subject){cell, cell->solid->bounds, .is_room = true};
}

static double girth(Box3 box) {
    return vec3_distance(box.low, box.high);
}

static Subject find_subject(const Document *document) {
    g_autoptr(Selection) parts =
        selection_expanded(document_selection(document), document_map(document));
    Subject whole = {.bounds = BOX3_EMPTY};
    for (guint i = 0; i < selection_count(parts); i++) {
        Subject each = subject_of_item(document, parts, selection_item(parts, i));
        if (box3_is_empty(each.bounds))
            continue;
        each.bounds = box3_union(whole.bounds, each.bounds);
        /* A room is seen from its largest piece. */
        if (!whole.cell || (whole.is_room && each.is_room &&
                            girth(each.cell->solid->bounds) > girth(whole.cell->solid->bounds)))
            whole = each;
        whole.bounds = each.bounds;
    }
    return whole;
}

/* A camera in the subject's middle, or as near to that as its first sector reaches. */
static Camera stand_on(const Subject *subject) {
    Camera camera =
        camera_from_angles(subject->cell, subject->cell->solid->centre, (CameraAngles){0, 0, 0});
    Vec3 middle = vec3_between(subject->bounds.low, subject->bounds.high, 0.5);
    advance(&camera, vec3_subtract(middle, camera.at), NULL);
    return camera;
}

static double count_back_off(Camera *camera, double distance) {
    Vec3 pivot = camera->at;
    double share = advance(camera, vec3_scale(camera->forward, -distance), NULL);
    /* Behind another object, or past a link, the subject would not be seen for what it is. */
    bool is_straight = fabs(vec3_distance(pivot, camera->at) - share * distance) < 1;
    for (guint i = 0; camera->cell->bodies && i < camera->cell->bodies->len; i++)
        if (solid_contains(((const Body *)camera->cell->bodies->pdata[i])->solid, camera->at))
            return share / 4;
    return is_straight ? share : share / 4;
}

void navigation_frame_selection(View3d *view) {
    Subject subject = find_subject(view3d_document(view));
    if (!subject.cell || subject.is_room) {
        EditorCamera eye = subject.cell ? camera_overlook(subject.cell) : (EditorCamera){0};
        view3d_place_camera(view, &eye);
        return;
    }
    Vec2 size = view3d_size(view);
    double distance = 1.25 * MAX(girth(subject.bounds) / 2, LEAST_FRAMED_RADIUS) *
                      view3d_focal_length(view) / (MIN(size.x, size.y) / 2);
    bool is_upright = vec2_length(vec3_to_plan(subject.normal)) > 0.5;
    double yaw = is_upright ? degrees_from_radians(atan2(-subject.normal.y, -subject.normal.x))
                            : view3d_camera(view)->yaw;
    Camera pivot = stand_on(&subject), best = pivot;
    double best_score = -INFINITY;
    for (int i = 0; i < (is_upright ? 1 : 3 * FRAMING_TURNS); i++) {
        static const double PITCHES[] = {-20, 0, 20};
        CameraAngles angles = {yaw + 360.0 * i / FRAMING_TURNS,
                               is_upright ? 0 : PITCHES[i / FRAMING_TURNS], 0};
        Camera camera = camera_from_angles(pivot.cell, pivot.at, angles);
        double score = count_back_off(&camera, distance);
        if (score > best_score + 0.1) {
            best_score = score;
            best = camera;
        }
    }
    place(view, &best);
}

Orbit orbit_begin(View3d *view, Vec2 pixel) {
    Camera camera = view3d_engine_camera(view);
    if (!camera.cell)
        return (Orbit){0};
    Subject subject = find_subject(view3d_document(view));
    Pick pick = view3d_pick_face(view, pixel, NULL);
    Vec3 offset = transform_point(&pick.to_view, pick.at);
    if (subject.cell) {
        Vec3 middle = vec3_between(subject.bounds.low, subject.bounds.high, 0.5);
        Transform to_view;
        if (view3d_find_image(view, subject.cell->sector->record.id, middle, &to_view) &&
            view3d_project(view, &to_view, middle, &pixel) &&
            box2_meets((Box2){pixel, pixel}, (Box2){{0, 0}, view3d_size(view)}))
            offset = transform_point(&to_view, middle);
    }
    double share = advance(&camera, from_view(&camera, offset), NULL);
    return (Orbit){level_camera(&camera), vec3_scale(offset, share)};
}

void orbit_turn(Orbit *orbit, View3d *view, Vec2 by) {
    EditorCamera *pivot = &orbit->pivot;
    const Cell *cell = space_cell(document_space(view3d_document(view)), pivot->sector);
    if (!cell)
        return;
    turn(pivot, by);
    Camera camera =
        camera_from_angles(cell, pivot->at, (CameraAngles){pivot->yaw, pivot->pitch, 0});
    advance(&camera, vec3_scale(from_view(&camera, orbit->offset), -1), NULL);
    place(view, &camera);
}
