#include "engine/render/visibility/occluder.h"

/* Facets are widened by this much of a pixel, so that no pinhole opens where two meet. */
#define FACET_OVERLAP 0.01

void occluder_find_edges(const Occluder *occluder, const Facet *facet, Line *edges) {
    const Viewpoint *viewpoint = occluder->viewpoint;
    const Polygon *polygon = &facet->polygon;
    Vec3 previous = polygon->points[polygon->count - 1];
    for (int i = 0; i < polygon->count; previous = polygon->points[i++]) {
        Vec3 inward = vec3_cross(vec3_subtract(polygon->points[i], previous),
                                 vec3_subtract(previous, viewpoint->eye));
        edges[i] = viewpoint_line(viewpoint, inward);
        edges[i].constant += FACET_OVERLAP * (fabs(edges[i].x) + fabs(edges[i].y));
    }
}

/* Lit where it is now. A mover's lightmap is then mapped at rest, as its textures are. */
static void light_loose_face(Survey *survey, const Skin *skin) {
    LightSite *site = skin->coat.site;
    site->lightmap = lightmap_bake(survey->world, site, LIGHTMAP_ROUGH, &survey->arena);
    if (!skin->at_rest)
        return;
    const Transform *pose = skin->pose;
    TexelMapping *mapping = &site->lightmap->mapping;
    Vec3 across = mapping->across, down = mapping->down;
    *mapping = (TexelMapping){
        {vec3_dot(across, pose->x), vec3_dot(across, pose->y), vec3_dot(across, pose->z)},
        {vec3_dot(down, pose->x), vec3_dot(down, pose->y), vec3_dot(down, pose->z)},
        vec2_add(mapping->offset,
                 (Vec2){vec3_dot(across, pose->origin), vec3_dot(down, pose->origin)})};
}

void occluder_show(const Occluder *occluder, const Facet *facet, Patch *window) {
    const Skin *skin = facet->skin;
    if (skin->pose && skin->coat.site && !skin->coat.site->lightmap)
        light_loose_face(occluder->survey, skin);
    strokes_add(&occluder->survey->strokes, window, &skin->coat,
                skin->at_rest ? skin->at_rest : occluder->viewpoint);
}
