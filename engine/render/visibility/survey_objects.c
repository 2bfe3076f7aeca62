/* Objects' facets take their pixels out of the window, nearest first. Each node of the tree is
 * given only the patches that its box covers, so a crowded room's many small patches are not all
 * tried against every facet. What moves is cut into the tree on the way down. */
#include "engine/render/visibility/survey.h"

#include "engine/world/presence.h"

/* Facets are widened by this much of a pixel, so that no pinhole opens where two meet. */
#define FACET_OVERLAP 0.01

enum { LEAST_TRIMMED_ROWS = 48, TRIM_SHARE = 4 };

typedef struct Occluder {
    Survey *survey;
    const Viewpoint *viewpoint;
    const Scenery *scenery;
} Occluder;

static void draw_facet(const Occluder *occluder, const Facet *facet, Patch **window) {
    Survey *survey = occluder->survey;
    const Viewpoint *viewpoint = occluder->viewpoint;
    const Polygon *polygon = &facet->polygon;
    if (plane_distance(facet->skin->plane, viewpoint->eye) < EYE_CLEARANCE / 2)
        return;
    Line *lines = ARENA_NEW(&survey->arena, Line, polygon->count);
    Vec3 previous = polygon->points[polygon->count - 1];
    for (int i = 0; i < polygon->count; previous = polygon->points[i++]) {
        Vec3 inward = vec3_cross(vec3_subtract(polygon->points[i], previous),
                                 vec3_subtract(previous, viewpoint->eye));
        lines[i] = viewpoint_line(viewpoint, inward);
        lines[i].constant += FACET_OVERLAP * (fabs(lines[i].x) + fabs(lines[i].y));
    }
    Patch *covered = window_take(&survey->store, window, lines, polygon->count);
    arena_give_back(&survey->arena, lines);
    if (covered)
        strokes_add(&survey->strokes, covered, &facet->skin->coat,
                    facet->skin->at_rest ? facet->skin->at_rest : viewpoint);
}

/* Both lists are by rank. */
static void draw_coplanar(const Occluder *occluder, const Facet *still, const Facet *loose,
                          Patch **window) {
    while ((still || loose) && *window) {
        const Facet **lower =
            !loose || (still && still->skin->rank < loose->skin->rank) ? &still : &loose;
        draw_facet(occluder, *lower, window);
        *lower = (*lower)->next;
    }
}

/* A cut costs as many rows as the patch has, so one that is much taller than the box is trimmed
 * once, and not gone through again for every facet. */
static Patch *trim_rows(PatchStore *store, Patch *patch, PixelBox box, Patch **rest) {
    const Line lines[] = {{0, 1, 0.5 - box.top}, {0, -1, box.bottom - 0.5}};
    for (int side = 0; patch && side < 2; side++) {
        int spare = side == 0 ? box.top - patch->box.top : patch->box.bottom - box.bottom;
        if (spare > LEAST_TRIMMED_ROWS && TRIM_SHARE * spare > patch->box.bottom - patch->box.top) {
            Halves halves = patch_cut(store, patch, lines[side]);
            patch_push(rest, halves.outside);
            patch = halves.inside;
        }
    }
    return patch;
}

static Patch *take_overlapping(PatchStore *store, Patch **window, PixelBox box, Patch **rest) {
    Patch *taken = NULL;
    for (Patch **link = window; *link;) {
        if (pixel_boxes_overlap((*link)->box, box))
            patch_push(&taken, trim_rows(store, patch_pop(link), box, rest));
        else
            link = &(*link)->next;
    }
    return taken;
}

static void draw_tree(const Occluder *occluder, const BspNode *node, Facet *loose, Patch **window) {
    Arena *arena = &occluder->survey->arena;
    if (!node && *window)
        node = bsp_build(arena, g_steal_pointer(&loose));
    if (!node || !*window)
        return;
    PatchStore *store = &occluder->survey->store;
    Patch *trimmings = NULL;
    Patch *share = loose ? g_steal_pointer(window)
                         : take_overlapping(store, window,
                                            viewpoint_frame_box(occluder->viewpoint, node->bounds),
                                            &trimmings);
    if (!share && !trimmings)
        return;
    FacetSides sides = loose ? facets_divide(arena, loose, node->plane) : (FacetSides){0};
    bool is_in_front = plane_distance(node->plane, occluder->viewpoint->eye) >= 0;
    draw_tree(occluder, is_in_front ? node->front : node->back,
              is_in_front ? sides.front : sides.back, &share);
    draw_coplanar(occluder, node->facets, sides.on, &share);
    draw_tree(occluder, is_in_front ? node->back : node->front,
              is_in_front ? sides.back : sides.front, &share);
    for (Patch *patch; (patch = patch_pop(&share));)
        window_add(store, window, patch);
    for (Patch *patch; (patch = patch_pop(&trimmings));)
        window_add(store, window, patch);
}

/* Returns NULL for a face that is turned away or not in the cell. Otherwise the new facet is put at
 * the head of `loose`, and the caller fills in the rest of its skin. */
static Skin *add_loose_face(const Occluder *occluder, const Face *face, const Transform *pose,
                            Facet **loose) {
    Arena *arena = &occluder->survey->arena;
    Plane plane = transform_plane(pose, plane_flip(face->plane));
    if (plane_distance(plane, occluder->viewpoint->eye) <= 0)
        return NULL;
    Facet *facet = facet_cut(arena, &face->polygon, pose, occluder->scenery->cell->solid);
    if (!facet)
        return NULL;
    Skin *skin = ARENA_NEW(arena, Skin, 1);
    *skin = (Skin){.plane = plane, .rank = G_MAXINT};
    facet->skin = skin;
    facet->next = *loose;
    *loose = facet;
    return skin;
}

/* Lit where it is now; the lightmap is then mapped at rest, as the textures are. */
static LightSite *light_loose_facet(const Occluder *occluder, const Facet *facet,
                                    const Transform *pose) {
    Survey *survey = occluder->survey;
    if (!occluder->scenery->is_lit || !survey->view->light)
        return NULL;
    LightSite *site = ARENA_NEW(&survey->arena, LightSite, 1);
    *site = (LightSite){
        .cell = occluder->scenery->cell, .plane = facet->skin->plane, .polygon = facet->polygon};
    site->lightmap = lightmap_bake(survey->world, site, LIGHTMAP_ROUGH, &survey->arena);
    TexelMapping *mapping = &site->lightmap->mapping;
    Vec3 across = mapping->across, down = mapping->down;
    *mapping = (TexelMapping){
        {vec3_dot(across, pose->x), vec3_dot(across, pose->y), vec3_dot(across, pose->z)},
        {vec3_dot(down, pose->x), vec3_dot(down, pose->y), vec3_dot(down, pose->z)},
        vec2_add(mapping->offset,
                 (Vec2){vec3_dot(across, pose->origin), vec3_dot(down, pose->origin)})};
    return site;
}

static bool is_in_window(const Occluder *occluder, Box3 box, const Patch *window) {
    PixelBox pixels = viewpoint_frame_box(occluder->viewpoint, box);
    while (window && !pixel_boxes_overlap(window->box, pixels))
        window = window->next;
    return window != NULL;
}

static void add_mover(const Occluder *occluder, const SceneryMover *mover, const Patch *window,
                      Facet **loose) {
    const Solid *solid = mover->body->solid;
    Transform pose = world_pose(occluder->survey->world, mover->body);
    Box3 bounds = transform_box(&pose, solid->bounds);
    if (!box3_meets(bounds, occluder->scenery->cell->solid->bounds) ||
        !is_in_window(occluder, bounds, window))
        return;
    if (!presence_includes(&occluder->survey->arena, mover->body, &pose, occluder->scenery->cell))
        return;
    Transform to_rest = transform_invert(&pose);
    Viewpoint *at_rest = ARENA_NEW(&occluder->survey->arena, Viewpoint, 1);
    *at_rest = viewpoint_transform(occluder->viewpoint, &to_rest);
    at_rest->unturned = occluder->viewpoint;
    for (int face = 0; face < solid->face_count; face++) {
        Skin *skin = add_loose_face(occluder, &solid->faces[face], &pose, loose);
        if (skin) {
            *skin = (Skin){skin->plane, mover->skins[face].coat, at_rest, mover->skins[face].rank};
            skin->coat.site = light_loose_facet(occluder, *loose, &pose);
        }
    }
}

static void add_figure(const Occluder *occluder, const Figure *figure, Facet **loose) {
    Survey *survey = occluder->survey;
    CoatMaker maker = {&survey->arena, world_swatches(survey->world), figure->cell};
    for (int face = 0; face < figure->solid->face_count; face++) {
        Skin *skin = add_loose_face(occluder, &figure->solid->faces[face], &figure->pose, loose);
        if (skin) {
            skin->coat = coat_make_plain(&maker, figure->colour, skin->plane);
            skin->coat.site = light_loose_facet(occluder, *loose, &TRANSFORM_IDENTITY);
        }
    }
}

void survey_objects(Survey *survey, Visit *visit) {
    const Scenery *scenery = visit->scenery;
    Occluder occluder = {survey, visit->viewpoint, scenery};
    Facet *loose = NULL;
    for (int i = 0; i < scenery->mover_count; i++)
        add_mover(&occluder, &scenery->movers[i], visit->window, &loose);
    for (int i = 0; visit->viewpoint->warps > 0 && i < survey->view->figure_count; i++) {
        if (survey->view->figures[i].cell == scenery->cell)
            add_figure(&occluder, &survey->view->figures[i], &loose);
    }
    if (scenery->objects || loose)
        draw_tree(&occluder, scenery->objects, loose, &visit->window);
}
