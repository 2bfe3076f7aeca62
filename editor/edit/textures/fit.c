#include "editor/edit/textures/fit.h"

#include "editor/edit/geometry/face_frame.h"
#include "editor/edit/geometry/placement.h"

/* A face whose normal has less than this much of the vertical is a steep slope: 25 degrees. */
#define STEEP 0.9

static double covered_area(const Flood *flood, double turn) {
    Vec2 size = box2_size(flood_texel_bounds(flood, &(Surface){.scale = {1, 1}, .turn = turn}));
    return size.x * size.y;
}

static double degrees_of(Vec2 way) {
    return degrees_from_radians(atan2(way.y, way.x));
}

/* The turn of the smallest rectangle round a floor or a ceiling, which lies along an edge. */
static double find_square_turn(const Flood *flood, double best) {
    /* Each edge costs a pass over the flood, and a room's first few show how it lies. */
    enum { MOST_EDGES = 256 };
    double least = covered_area(flood, best);
    for (guint i = 0, edges = 0; i < flood->steps->len && edges < MOST_EDGES; i++) {
        const Polygon *polygon = &flood_facet(flood, i)->polygon;
        for (int j = 0; j < polygon->count; j++, edges++) {
            double turn = degrees_of(vec3_to_plan(
                vec3_subtract(polygon->points[(j + 1) % polygon->count], polygon->points[j])));
            double area = covered_area(flood, turn);
            if (area < least * 0.999) {
                least = area;
                best = turn;
            }
        }
    }
    return best;
}

void surface_set_upright(Surface *surface, const Flood *flood, Vec3 up) {
    const Facet *facet = flood_facet(flood, 0);
    double wanted = surface->turn;
    double square = 0;
    if (facet->face.part != FACE_WALL) {
        Vec2 uphill = vec2_scale(vec3_to_plan(facet->normal), -facet->normal.z);
        bool goes_uphill = fabs(facet->normal.z) < STEEP || vec3_length(up) == 0;
        Vec2 top = goes_uphill ? uphill : vec3_to_plan(up);
        if (vec2_length(top) > 0)
            wanted = degrees_of(top) - 90;
        square = find_square_turn(flood, vec2_length(uphill) > 0 ? degrees_of(uphill) : 0);
    }
    surface->turn = placement_round(remainder(square + 90 * round((wanted - square) / 90), 360));
    /* Floors and ceilings are mapped from above, so from below they are mirrored. */
    surface->scale =
        (Vec2){fabs(surface->scale.x) * (facet->normal.z < 0 ? -1 : 1), fabs(surface->scale.y)};
}

Vec2 surface_count_repeats(const Surface *surface, const Flood *flood, Vec2 size) {
    Vec2 texels = box2_size(flood_texel_bounds(flood, surface));
    return (Vec2){texels.x / size.x, texels.y / size.y};
}

void surface_fit(Surface *surface, const Flood *flood, Vec2 size, Vec2 repeats) {
    Vec2 now = surface_count_repeats(surface, flood, size);
    surface->scale = (Vec2){placement_round(surface->scale.x * now.x / repeats.x),
                            placement_round(surface->scale.y * now.y / repeats.y)};
    surface->offset = vec2_subtract(surface->offset, flood_texel_bounds(flood, surface).low);
}

Vec2 surface_nearest_axis(const Surface *surface, const Facet *facet, Vec3 way) {
    TexelMapping mapping = surface_texel_mapping(surface, facet->face.part, facet->normal);
    double across = vec3_dot(vec3_unit(mapping.across), way);
    double down = vec3_dot(vec3_unit(mapping.down), way);
    return vec2_unit(fabs(across) >= fabs(down) ? (Vec2){across, 0} : (Vec2){0, down});
}

void surface_justify(Surface *surface, const Flood *flood, Vec2 size, Vec3 way) {
    Box2 bounds = flood_texel_bounds(flood, surface);
    Vec2 axis = surface_nearest_axis(surface, flood_facet(flood, 0), way);
    if (axis.x != 0) {
        surface->offset.x -= axis.x > 0 ? bounds.high.x : bounds.low.x;
    } else if (axis.y != 0) {
        surface->offset.y -= axis.y > 0 ? bounds.high.y : bounds.low.y;
    } else {
        surface->offset =
            vec2_add(surface->offset, vec2_subtract(vec2_scale(size, 0.5), box2_middle(bounds)));
    }
}

Vec3 surface_texel_point(const Surface *surface, const Facet *facet, Vec2 texel) {
    TexelMapping mapping = surface_texel_mapping(surface, facet->face.part, facet->normal);
    Vec3 origin = facet->polygon.points[0];
    Vec2 step = vec2_subtract(texel, facet_texel(facet, surface, origin));
    /* Along each of these, within the plane, only one coordinate changes. */
    Vec3 row = vec3_cross(mapping.down, facet->normal);
    Vec3 column = vec3_cross(mapping.across, facet->normal);
    return vec3_add_scaled(vec3_add_scaled(origin, row, step.x / vec3_dot(row, mapping.across)),
                           column, step.y / vec3_dot(column, mapping.down));
}

double facet_turn_between(const Facet *facet, Vec3 pivot, Vec3 from, Vec3 to) {
    Vec2 start = facet_texel(facet, &SURFACE_DEFAULT, vec3_subtract(from, pivot));
    Vec2 end = facet_texel(facet, &SURFACE_DEFAULT, vec3_subtract(to, pivot));
    /* Texels run down, so this is counter-clockwise. */
    return degrees_from_radians(atan2(vec2_cross(end, start), vec2_dot(start, end)));
}

void surface_seat_on_band(Surface *surface, const Facet *facet) {
    if (facet->band >= 0 && !surface->sky && surface->turn == 0 && surface->offset.y == 0)
        surface->offset.y = facet_band_start(facet) / surface->scale.y;
}
