#include "editor/sight/observer.h"

#include "formats/geometry/segment.h"
#include "formats/geometry/tolerance.h"

/* A window that lies along a wall belongs to the sector beyond, so it is moved on by this much. */
static const double WINDOW_SHIFT = 1.0 / 64;

/* A sector's share of the window, as distances along it. */
typedef struct WindowSegment {
    const Cell *cell;
    double from, to, preference;
} WindowSegment;

static SightResult *see_from_camera(const Document *document, const EditorCamera *camera) {
    const Cell *cell = space_cell(document_space(document), camera->sector);
    if (!cell || !cell->solid)
        return NULL;
    Vec2 heading = vec2_from_degrees(camera->yaw);
    Vec2 pitch = vec2_from_degrees(camera->pitch);
    Vec3 ahead = vec3_from_plan(vec2_scale(heading, pitch.x), pitch.y);
    Vec3 left = vec3_from_plan(vec2_left(heading), 0);
    Vec3 up = vec3_cross(ahead, left);
    double half_width = tan(radians_from_degrees(camera->fov) / 2);
    SightSource source = {cell, camera->at, .normal_count = 4};
    for (int side = 0; side < source.normal_count; side++) {
        Vec2 way = vec2_from_degrees(camera->roll + 90 * side);
        source.normals[side] =
            vec3_add_scaled(vec3_add_scaled(vec3_scale(left, way.x), up, way.y), ahead,
                            side % 2 == 0 ? half_width : half_width / camera->aspect);
    }
    return sight_result_new(&source, 1);
}

/* The part of the upright sheet over a line that is in the cell. */
static Polygon cut_sheet(const Cell *cell, Vec2 start, Vec2 end) {
    Box3 bounds = cell->solid->bounds;
    const Vec3 corners[] = {vec3_from_plan(start, bounds.low.z), vec3_from_plan(end, bounds.low.z),
                            vec3_from_plan(end, bounds.high.z),
                            vec3_from_plan(start, bounds.high.z)};
    Polygon sheet = polygon_from_points(corners, G_N_ELEMENTS(corners));
    solid_clip_polygon(cell->solid, 0, &sheet);
    return sheet;
}

static int compare_segments(const void *a, const void *b) {
    double first = ((const WindowSegment *)a)->preference;
    double second = ((const WindowSegment *)b)->preference;
    return (first < second) - (first > second);
}

/* The most preferred come first. */
static GArray *list_segments(const Document *document, PlanLine window) {
    const Map *map = document_map(document);
    Vec2 way = vec2_unit(vec2_subtract(window.end, window.start));
    g_autoptr(GPtrArray) sectors =
        map_list_in_box(map, TABLE_SECTORS, segment_bounds(window.start, window.end));
    GArray *segments = g_array_new(false, false, sizeof(WindowSegment));
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        const Cell *cell = space_cell(document_space(document), sector->record.id);
        if (!cell->solid || !filter_shows(document_filter(document), map, sector))
            continue;
        g_auto(Polygon) sheet = cut_sheet(cell, window.start, window.end);
        WindowSegment segment = {cell, INFINITY, -INFINITY,
                                 editor_camera_preference(document, cell)};
        for (int j = 0; j < sheet.count; j++) {
            double along =
                vec2_dot(vec2_subtract(vec3_to_plan(sheet.points[j]), window.start), way);
            segment.from = fmin(segment.from, along);
            segment.to = fmax(segment.to, along);
        }
        if (sheet.count > 0)
            g_array_append_val(segments, segment);
    }
    g_array_sort(segments, compare_segments);
    return segments;
}

/* Adds what is left of the segment once those from `first` on have had their share. */
static void claim(GArray *claimed, WindowSegment segment, guint first) {
    for (guint i = first; i < claimed->len && segment.to - segment.from > TOLERANCE_NARROW; i++) {
        WindowSegment other = g_array_index(claimed, WindowSegment, i);
        if (other.from < segment.to && segment.from < other.to) {
            claim(claimed, (WindowSegment){segment.cell, segment.from, other.from, 0}, i + 1);
            segment.from = other.to;
        }
    }
    if (segment.to - segment.from > TOLERANCE_NARROW)
        g_array_append_val(claimed, segment);
}

static void source_clear(void *data) {
    polygon_clear(&((SightSource *)data)->window);
}

/* The window runs from right to left, as the eye sees it. */
static SightResult *see_from_window(const Observer *observer, const Document *document,
                                    PlanLine window) {
    Vec2 way = vec2_unit(vec2_subtract(window.end, window.start));
    Vec2 shift = vec2_scale(vec2_left(way), -WINDOW_SHIFT);
    window = (PlanLine){vec2_add(window.start, shift), vec2_add(window.end, shift)};
    g_autoptr(GArray) segments = list_segments(document, window);
    g_autoptr(GArray) claimed = g_array_new(false, false, sizeof(WindowSegment));
    for (guint i = 0; i < MIN(segments->len, SIGHT_MOST_REGIONS + 1); i++)
        claim(claimed, g_array_index(segments, WindowSegment, i), 0);
    g_autoptr(GArray) sources = g_array_new(false, false, sizeof(SightSource));
    g_array_set_clear_func(sources, source_clear);
    for (guint i = 0; i < claimed->len; i++) {
        WindowSegment segment = g_array_index(claimed, WindowSegment, i);
        Vec2 start = vec2_add(window.start, vec2_scale(way, segment.from));
        Vec2 end = vec2_add(window.start, vec2_scale(way, segment.to));
        double floor_z =
            shape_floor_height(&segment.cell->sector->shape, vec2_between(start, end, 0.5));
        SightSource source = {
            segment.cell,
            vec3_from_plan(observer->points[OBSERVER_EYE], floor_z + observer->height),
            .window = cut_sheet(segment.cell, start, end)};
        if (source.window.count > 0)
            g_array_append_val(sources, source);
    }
    return sight_result_new((SightSource *)sources->data, sources->len);
}

SightResult *observer_see(const Observer *observer, const Document *document,
                          const EditorCamera *camera) {
    if (observer->follows_camera)
        return camera ? see_from_camera(document, camera) : NULL;
    if (!observer->is_placed)
        return NULL;
    Vec2 place = observer->points[OBSERVER_EYE];
    PlanLine window = {observer->points[OBSERVER_FIRST_END], observer->points[OBSERVER_SECOND_END]};
    double spread =
        vec2_cross(vec2_subtract(window.start, place), vec2_subtract(window.end, place));
    if (fabs(spread) < TOLERANCE_ON)
        return sight_result_new(NULL, 0);
    window = spread > 0 ? window : (PlanLine){window.end, window.start};
    EditorCamera eye = {0};
    if (observer->starts_at_window || !editor_camera_stand(&eye, document, place, observer->height))
        return see_from_window(observer, document, window);
    SightSource source = {
        space_cell(document_space(document), eye.sector), eye.at,
        .normals = {vec3_from_plan(vec2_left(vec2_subtract(window.start, place)), 0),
                    vec3_from_plan(vec2_left(vec2_subtract(place, window.end)), 0)},
        .normal_count = 2};
    return sight_result_new(&source, 1);
}
