#include "engine/world/scenery.h"

#include "engine/world/lightmap.h"
#include "formats/geometry/tolerance.h"

typedef struct Builder {
    Scenery *scenery;
    CoatMaker maker;
    Arena *arena, *scratch;
} Builder;

static LightSite *add_site(const Builder *builder, Plane plane, const Polygon *polygon) {
    Scenery *scenery = builder->scenery;
    if (!scenery->is_lit || polygon->count == 0)
        return NULL;
    LightSite *site = ARENA_NEW(builder->arena, LightSite, 1);
    *site = (LightSite){
        .next = scenery->sites, .cell = scenery->cell, .plane = plane, .polygon = *polygon};
    for (const Vec3 *point = polygon->points; point < polygon->points + polygon->count; point++)
        site->key = key_mix(key_mix(key_mix(site->key + 1, point->x), point->y), point->z);
    scenery->sites = site;
    return site;
}

static bool edge_is_on_border(Vec3 start, Vec3 end, const Face *face) {
    for (int edge = 0; edge < face->polygon.count; edge++) {
        Plane border = polygon_edge_plane(&face->polygon, edge, face->plane.normal);
        if (plane_distance(border, start) <= TOLERANCE_ON &&
            plane_distance(border, end) <= TOLERANCE_ON)
            return true;
    }
    return false;
}

/* Bounds are grown by the tolerance, so that no hair of wall shows between two openings that meet.
 * Upright ones come first: what they cut off is then one piece, for the next opening along. */
static void find_bounds(const Builder *builder, Gate *gate, const Face *face) {
    const Polygon *polygon = &gate->opening->polygon;
    Plane *bounds = ARENA_NEW(builder->arena, Plane, polygon->count);
    for (int edge = 0; edge < polygon->count; edge++) {
        if (edge_is_on_border(polygon->points[edge], polygon->points[(edge + 1) % polygon->count],
                              face))
            continue;
        Plane bound =
            plane_grow(polygon_edge_plane(polygon, edge, face->plane.normal), TOLERANCE_ON);
        int place = fabs(bound.normal.z) < TOLERANCE_ROUNDING ? 0 : gate->bound_count;
        memmove(bounds + place + 1, bounds + place,
                sizeof *bounds * (size_t)(gate->bound_count++ - place));
        bounds[place] = bound;
    }
    arena_give_back(builder->arena, bounds + gate->bound_count);
    gate->bounds = bounds;
}

static Gate make_gate(const Builder *builder, const Opening *opening, const SceneryFace *face) {
    const Cell *cell = opening->cell;
    Gate gate = {
        .kind = opening->portal->kind, .target_index = opening->target->index, .opening = opening};
    find_bounds(builder, &gate, &cell->solid->faces[opening->face]);
    if (opening->veil) {
        FacePart part = shape_face_name(&cell->sector->shape, opening->face).part;
        Coat *veil = ARENA_NEW(builder->arena, Coat, 1);
        *veil = coat_make(&builder->maker, opening->veil, part, face->plane, true);
        veil->site = face->coat.site;
        gate.veil = veil;
    }
    return gate;
}

static void add_faces(const Builder *builder) {
    const Cell *cell = builder->scenery->cell;
    const Shape *shape = &cell->sector->shape;
    SceneryFace *faces = ARENA_NEW(builder->arena, SceneryFace, cell->solid->face_count);
    Gate *gates = ARENA_NEW(builder->arena, Gate, cell->opening_count);
    for (int number = 0, next = 0; number < cell->solid->face_count; number++) {
        const Face *whole = &cell->solid->faces[number];
        SceneryFace *face = &faces[number];
        *face = (SceneryFace){.plane = whole->plane, .gates = gates + next};
        face->coat = coat_make(&builder->maker, shape_face_surface(shape, number),
                               shape_face_name(shape, number).part, whole->plane, false);
        face->coat.face = (guint32)number;
        face->coat.site = add_site(builder, whole->plane, &whole->polygon);
        for (; next < cell->opening_count && cell->openings[next]->face == number;
             next++, face->gate_count++)
            gates[next] = make_gate(builder, cell->openings[next], face);
    }
    builder->scenery->faces = faces;
}

static Skin make_skin(const Builder *builder, const Body *body, int face, int rank) {
    const Shape *shape = &body->object->shape;
    Skin skin = {.plane = plane_flip(body->solid->faces[face].plane),
                 .rank = rank,
                 .object = sphere_around(body->solid->bounds)};
    skin.coat = coat_make(&builder->maker, shape_face_surface(shape, face),
                          shape_face_name(shape, face).part, skin.plane, false);
    skin.coat.face = (guint32)(face + (rank + 1) * 61);
    return skin;
}

static void add_still_object(const Builder *builder, const Body *body, int rank, Facet **facets) {
    Arena mark = *builder->scratch;
    ClipPlanes within =
        clip_planes_near(builder->scratch, builder->scenery->cell->solid, body->solid->bounds);
    for (int face = 0; face < body->solid->face_count; face++) {
        Facet *facet = facet_cut(builder->arena, &body->solid->faces[face].polygon,
                                 &TRANSFORM_IDENTITY, within);
        if (!facet)
            continue;
        Skin *skin = ARENA_NEW(builder->arena, Skin, 1);
        *skin = make_skin(builder, body, face, rank);
        skin->coat.site = add_site(builder, skin->plane, &facet->polygon);
        facet->skin = skin;
        facet->next = *facets;
        *facets = facet;
    }
    arena_rewind(builder->scratch, &mark);
}

static SceneryMover make_mover(const Builder *builder, const Body *body, int rank) {
    Skin *skins = ARENA_NEW(builder->arena, Skin, body->solid->face_count);
    for (int face = 0; face < body->solid->face_count; face++)
        skins[face] = make_skin(builder, body, face, rank);
    builder->scenery->mover_face_count += body->solid->face_count;
    return (SceneryMover){body, skins, sphere_around(body->solid->bounds).radius};
}

static void add_objects(const Builder *builder) {
    Scenery *scenery = builder->scenery;
    const GPtrArray *bodies = scenery->cell->bodies;
    SceneryMover *movers = ARENA_NEW(builder->arena, SceneryMover, bodies->len);
    Facet *facets = NULL;
    for (int rank = 0; rank < (int)bodies->len; rank++) {
        const Body *body = g_ptr_array_index(bodies, rank);
        scenery->object_face_count += body->solid->face_count;
        if (body->object->motion)
            movers[scenery->mover_count++] = make_mover(builder, body, rank);
        else
            add_still_object(builder, body, rank, &facets);
    }
    scenery->movers = movers;
    scenery->objects = bsp_build(builder->arena, facets);
    arena_trim(builder->arena);
}

static void add_outline(const Builder *builder) {
    Scenery *scenery = builder->scenery;
    const Shape *shape = &scenery->cell->sector->shape;
    Vec2 *corners = ARENA_NEW(builder->arena, Vec2, shape->outline.count + 1);
    scenery->is_slab = shape->floor.count == 1 && shape->ceiling.count == 1;
    for (int i = 0; i <= shape->outline.count; i++) {
        corners[i] = outline_point(&shape->outline, i);
        scenery->is_slab &=
            shape_floor_height(shape, corners[i]) < shape_ceiling_height(shape, corners[i]);
    }
    scenery->corners = corners;
}

Scenery *scenery_new(const Cell *cell, Swatches *swatches, bool is_lit) {
    Arena arena = {0};
    Scenery *scenery = ARENA_NEW(&arena, Scenery, 1);
    *scenery = (Scenery){.cell = cell,
                         .index = cell->index,
                         .centre = cell->solid->centre,
                         .wall_count = cell->sector->shape.outline.count,
                         .face_count = cell->solid->face_count,
                         .is_lit = is_lit,
                         .arena = arena};
    g_auto(Arena) scratch = {0};
    Builder builder = {scenery, {&scenery->arena, swatches, cell}, &scenery->arena, &scratch};
    add_outline(&builder);
    add_faces(&builder);
    if (cell->bodies)
        add_objects(&builder);
    return scenery;
}

void scenery_free(Scenery *scenery) {
    for (LightSite *site = scenery->sites; site; site = site->next) {
        g_free(site->lightmap);
        g_free(site->draft);
        g_free(site->stale);
    }
    Arena arena = scenery->arena;
    arena_clear(&arena);
}

void scenery_outdate_light(Scenery *scenery, Box3 changed) {
    for (LightSite *site = scenery->sites; site; site = site->next) {
        g_clear_pointer(&site->draft, g_free);
        site->changed = site->stale ? box3_union(site->changed, changed) : changed;
        if (site->lightmap)
            site->stale = g_steal_pointer(&site->lightmap);
    }
}

void scenery_inherit_light(Scenery *scenery, Scenery *old) {
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (LightSite *site = old->sites; site; site = site->next) {
        if (site->stale)
            g_hash_table_insert(by_key, &site->key, site);
    }
    for (LightSite *site = scenery->sites; site; site = site->next) {
        LightSite *same = g_hash_table_lookup(by_key, &site->key);
        if (same) {
            site->stale = g_steal_pointer(&same->stale);
            site->changed = same->changed;
        }
    }
}

gsize scenery_bytes(const Scenery *scenery) {
    gsize bytes = scenery->arena.bytes;
    for (const LightSite *site = scenery->sites; site; site = site->next)
        bytes += lightmap_bytes(site->lightmap) + lightmap_bytes(site->draft) +
                 lightmap_bytes(site->stale);
    return bytes;
}
