/* Objects' facets take their pixels out of the window, nearest first. Each node of the tree is
 * given only the patches that its box covers, so a crowded room's many small patches are not all
 * tried against every facet. What moves is cut into the tree on the way down. */
#include "engine/render/visibility/occluder.h"

#include "engine/world/presence.h"

enum { LEAST_TRIMMED_ROWS = 48, TRIM_SHARE = 4 };

/* With more in a cell, a tree of them costs more to make on each visit than it saves. */
enum { MOST_SORTED_MOVER_FACES = 256 };

static void draw_facet(const Occluder *occluder, const Facet *facet, Patch **window) {
    Survey *survey = occluder->survey;
    if (!occluder_sees(occluder, facet))
        return;
    Line *edges = ARENA_NEW(&survey->scratch, Line, facet->polygon.count);
    occluder_find_edges(occluder, facet, edges);
    Patch *covered = window_take(&survey->store, window, edges, facet->polygon.count);
    arena_give_back(&survey->scratch, edges);
    survey->statistics.facets_tried++;
    if (covered)
        occluder_show(occluder, facet, covered);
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

/* An object that reaches into the box is left out if its radius is under this. */
static double least_radius_in(const Occluder *occluder, Box3 box) {
    double angle = occluder->least_angle;
    return angle > 0 ? angle * distance_to_box(occluder->viewpoint->eye, box) / (2 + angle) : 0;
}

static void draw_tree(const Occluder *occluder, const BspNode *node, Facet *loose, Patch **window) {
    Arena *arena = &occluder->survey->scratch;
    if (node && node->largest_radius < least_radius_in(occluder, node->bounds))
        node = NULL;
    if (!*window || (!node && !loose))
        return;
    if (!node && occluder->scenery->mover_face_count <= MOST_SORTED_MOVER_FACES)
        node = bsp_build(arena, g_steal_pointer(&loose));
    Box3 bounds = node ? node->bounds : BOX3_EMPTY;
    if (loose)
        bounds = box3_union(bounds, facets_bounds(loose));
    PatchStore *store = &occluder->survey->store;
    Patch *trimmings = NULL;
    Patch *share = take_overlapping(store, window, viewpoint_frame_box(occluder->viewpoint, bounds),
                                    &trimmings);
    if (!node || node->is_unsorted) {
        occluder_draw_unsorted(occluder, node ? node->facets : NULL, loose, &share);
    } else if (share) {
        FacetSides sides = loose ? facets_divide(arena, loose, node->plane) : (FacetSides){0};
        bool is_in_front = plane_distance(node->plane, occluder->viewpoint->eye) >= 0;
        draw_tree(occluder, is_in_front ? node->front : node->back,
                  is_in_front ? sides.front : sides.back, &share);
        draw_coplanar(occluder, node->facets, sides.on, &share);
        draw_tree(occluder, is_in_front ? node->back : node->front,
                  is_in_front ? sides.back : sides.front, &share);
    }
    window_add_all(store, window, share);
    window_add_all(store, window, trimmings);
}

/* A mover or a figure, where it is now. */
typedef struct PosedSolid {
    const Solid *solid;
    const Transform *pose;
    Sphere sphere;
    ClipPlanes cell_planes;
} PosedSolid;

static PosedSolid pose_solid(const Occluder *occluder, const Solid *solid, const Transform *pose) {
    Box3 bounds = transform_box(pose, solid->bounds);
    return (PosedSolid){
        solid, pose, sphere_around(bounds),
        clip_planes_near(&occluder->survey->scratch, occluder->scenery->cell->solid, bounds)};
}

/* Returns NULL for a face that is turned away or not in the cell. Otherwise the new facet is put at
 * the head of `loose`, and the caller fills in the rest of its skin. */
static Skin *add_loose_face(const Occluder *occluder, const PosedSolid *posed, int number,
                            Facet **loose) {
    const Face *face = &posed->solid->faces[number];
    Plane plane = transform_plane(posed->pose, plane_flip(face->plane));
    if (plane_distance(plane, occluder->viewpoint->eye) <= 0)
        return NULL;
    Facet *facet =
        facet_cut(&occluder->survey->scratch, &face->polygon, posed->pose, posed->cell_planes);
    if (!facet)
        return NULL;
    Skin *skin = ARENA_NEW(&occluder->survey->arena, Skin, 1);
    *skin = (Skin){.plane = plane, .rank = G_MAXINT, .object = posed->sphere, .pose = posed->pose};
    facet->skin = skin;
    facet->next = *loose;
    *loose = facet;
    return skin;
}

/* It is baked only if the facet shows. */
static LightSite *loose_light_site(const Occluder *occluder, const Facet *facet) {
    Survey *survey = occluder->survey;
    if (!occluder->scenery->is_lit || !survey->view->light)
        return NULL;
    LightSite *site = ARENA_NEW(&survey->scratch, LightSite, 1);
    *site = (LightSite){
        .cell = occluder->scenery->cell, .plane = facet->skin->plane, .polygon = facet->polygon};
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
    Survey *survey = occluder->survey;
    const Solid *solid = mover->body->solid;
    Transform pose = world_pose(survey->world, mover->body);
    Box3 bounds = transform_box(&pose, solid->bounds);
    Sphere sphere = {vec3_between(bounds.low, bounds.high, 0.5), mover->radius};
    if (!box3_meets(bounds, occluder->scenery->cell->solid->bounds) ||
        occluder_omits(occluder, sphere) || !is_in_window(occluder, bounds, window) ||
        !presence_includes(&survey->scratch, mover->body, &pose, occluder->scenery->cell))
        return;
    Transform *held_pose = ARENA_NEW(&survey->scratch, Transform, 1);
    *held_pose = pose;
    PosedSolid posed = pose_solid(occluder, solid, held_pose);
    Transform to_rest = transform_invert(&pose);
    Viewpoint *at_rest = ARENA_NEW(&survey->arena, Viewpoint, 1);
    *at_rest = viewpoint_transform(occluder->viewpoint, &to_rest);
    at_rest->unturned = occluder->viewpoint;
    for (int face = 0; face < solid->face_count; face++) {
        Skin *skin = add_loose_face(occluder, &posed, face, loose);
        if (skin) {
            skin->coat = mover->skins[face].coat;
            skin->coat.site = loose_light_site(occluder, *loose);
            skin->at_rest = at_rest;
            skin->rank = mover->skins[face].rank;
        }
    }
}

static void add_figure(const Occluder *occluder, const Figure *figure, Facet **loose) {
    Survey *survey = occluder->survey;
    CoatMaker maker = {&survey->arena, world_swatches(survey->world), figure->cell};
    PosedSolid posed = pose_solid(occluder, figure->solid, &figure->pose);
    for (int face = 0; face < figure->solid->face_count; face++) {
        Skin *skin = add_loose_face(occluder, &posed, face, loose);
        if (skin) {
            skin->coat = coat_make_plain(&maker, figure->colour, skin->plane);
            skin->coat.site = loose_light_site(occluder, *loose);
        }
    }
}

void survey_objects(Survey *survey, Visit *visit) {
    const Scenery *scenery = visit->scenery;
    Occluder occluder = {survey, visit->viewpoint, scenery, survey_least_angle(survey, visit)};
    arena_reset(&survey->scratch);
    Facet *loose = NULL;
    double least_radius = least_radius_in(&occluder, scenery->cell->solid->bounds);
    for (int i = 0; i < scenery->mover_count; i++) {
        if (scenery->movers[i].radius >= least_radius)
            add_mover(&occluder, &scenery->movers[i], visit->window, &loose);
    }
    for (int i = 0; visit->viewpoint->warps > 0 && i < survey->view->figure_count; i++) {
        if (survey->view->figures[i].cell == scenery->cell)
            add_figure(&occluder, &survey->view->figures[i], &loose);
    }
    draw_tree(&occluder, scenery->objects, loose, &visit->window);
}
