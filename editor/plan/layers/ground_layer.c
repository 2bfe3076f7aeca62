/* Rough ground, as contour lines with a tint that deepens at each. */
#include "editor/edit/ground/ground.h"
#include "editor/plan/paint.h"
#include "formats/geometry/polygon.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/shape.h"

enum { CONTOUR_INTERVAL = 8, MOST_CONTOURS = 32 /* in one piece */ };

/* Heights are whole numbers, so no level stretch lies just on a contour. */
#define FIRST_CONTOUR 0.5
#define DEEPEST_TINT 0.4

static double tint_under(int contour) {
    return DEEPEST_TINT * (1 - pow(0.9, contour));
}

static double thickness_at(const Shape *shape, Vec2 point) {
    return shape_ceiling_height(shape, point) - shape_floor_height(shape, point);
}

/* Keeps the part that is at least so thick. */
static void clip_to_level(Polygon *part, const Shape *shape, double level) {
    const Cap *floor = &shape->floor.items[0];
    for (int i = 0; i < shape->ceiling.count && part->count > 0; i++) {
        const Cap *top = &shape->ceiling.items[i];
        Vec2 slope = vec2_subtract(top->slope, floor->slope);
        double spare = top->z - floor->z - level, steepness = vec2_length(slope);
        if (steepness > TOLERANCE_ROUNDING)
            polygon_clip(part, (Plane){vec3_from_plan(vec2_unit(slope), 0), spare / steepness});
        else if (spare < 0)
            polygon_clear(part);
    }
}

static void draw_level(const PlanCanvas *canvas, const Shape *shape, const Polygon *part,
                       double level, double alpha) {
    RasterPen pen = {role_colour(canvas, ROLE_WALL), 0.25, 1, 0};
    g_autofree Vec2 *points = g_new(Vec2, part->count);
    for (int i = 0; i < part->count; i++)
        points[i] = vec3_to_plan(part->points[i]);
    Outline outline = {points, part->count};
    raster_fill(&canvas->raster, &outline, role_colour(canvas, ROLE_WALL), alpha);
    for (int i = 0; i < outline.count; i++) {
        Vec2 start = points[i], end = outline_point(&outline, i + 1);
        if (thickness_at(shape, vec2_between(start, end, 0.5)) < level + TOLERANCE_ON)
            raster_line(&canvas->raster, start, end, &pen);
    }
}

static void draw_piece(const PlanCanvas *canvas, const Shape *shape) {
    g_auto(Polygon) part = {g_new(Vec3, shape->outline.count), shape->outline.count};
    double least = INFINITY;
    for (int i = 0; i < part.count; i++) {
        part.points[i] = vec3_from_plan(shape->outline.items[i], 0);
        least = fmin(least, thickness_at(shape, shape->outline.items[i]));
    }
    /* The contours under all of it make one fill. */
    int first = (int)CLAMP((least - FIRST_CONTOUR) / CONTOUR_INTERVAL, 0, 1e6);
    double tint = 0;
    for (int contour = first; contour < first + MOST_CONTOURS; contour++) {
        double level = FIRST_CONTOUR + contour * CONTOUR_INTERVAL;
        clip_to_level(&part, shape, level);
        if (part.count < 3)
            return;
        draw_level(canvas, shape, &part, level, (tint_under(contour + 1) - tint) / (1 - tint));
        tint = tint_under(contour + 1);
    }
}

static void draw(const PlanCanvas *canvas) {
    g_autoptr(GPtrArray) objects = canvas_find(canvas, TABLE_OBJECTS);
    for (guint i = 0; i < objects->len; i++)
        if (record_is_ground(objects->pdata[i]))
            draw_piece(canvas, record_shape(objects->pdata[i]));
}

const PlanLayer ground_layer = {draw};
