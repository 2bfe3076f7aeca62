#include "editor/edit/textures/align_commands.h"

#include "editor/edit/geometry/face_frame.h"
#include "editor/edit/textures/align.h"
#include "editor/edit/textures/fit.h"
#include "editor/edit/textures/paint.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

const char *align_command_label(AlignCommand command) {
    switch (command) {
    case ALIGN_FIT:
    case ALIGN_FIT_TILES:
        return _("Fit Texture");
    case ALIGN_RUN_ON:
        return _("Align Texture");
    case ALIGN_FLIP_ACROSS:
    case ALIGN_FLIP_DOWN:
        return _("Flip Texture");
    case ALIGN_TURN:
        return _("Turn Texture");
    case ALIGN_RESET:
        return _("Reset Texture");
    default:
        return _("Justify Texture");
    }
}

static bool item_means(const Selection *items, Item item, const Facet *facet, bool runs_on) {
    bool is_wall = facet->face.part == FACE_WALL;
    if (facet->polygon.count == 0 || (facet->record != facet->owner) != (item.kind == ITEM_PORTAL))
        return false;
    if (selection_is_narrowed(items, item))
        return selection_has_face(items, (RecordFace){facet->record, facet->face});
    switch (item.kind) {
    case ITEM_PORTAL:
        return g_str_equal(facet->record->id, item.id);
    case ITEM_WALL:
        return is_wall && facet->face.index == item.index;
    case ITEM_SECTOR:
        return facet->face.part == (runs_on ? FACE_WALL : FACE_FLOOR);
    default:
        return item.kind == ITEM_OBJECT && (is_wall || !runs_on);
    }
}

/* Of the bands of a face, the one like `model` is meant, or else the largest. */
static bool is_better(const Facet *facet, const Facet *rival, const Facet *model) {
    bool is_like = model && facet_band_start(facet) == facet_band_start(model);
    bool rival_is_like = model && facet_band_start(rival) == facet_band_start(model);
    return is_like != rival_is_like ? is_like
                                    : polygon_area(&facet->polygon) > polygon_area(&rival->polygon);
}

void align_targets_add_selection(GArray *targets, FacetCache *cache, const Selection *items,
                                 AlignCommand command) {
    const Map *map = facet_cache_map(cache);
    const Facet *model = targets->len > 0 ? g_array_index(targets, AlignTarget, 0).facet : NULL;
    bool runs_on = command == ALIGN_RUN_ON;
    g_autoptr(Selection) parts = selection_expanded(items, map);
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i);
        const Record *owner = item.kind == ITEM_PORTAL ? (const void *)item_sector(item, map)
                                                       : item_record(item, map);
        const GArray *facets =
            owner && record_shape(owner) ? facet_cache_facets(cache, owner) : NULL;
        AlignTarget *last = NULL;
        for (guint j = 0; facets && j < facets->len; j++) {
            AlignTarget target = {.facet = &g_array_index(facets, Facet, j)};
            if (!item_means(parts, item, target.facet, runs_on))
                continue;
            if (runs_on || !last || !face_name_equal(last->facet->face, target.facet->face)) {
                g_array_append_val(targets, target);
                last = &g_array_index(targets, AlignTarget, targets->len - 1);
            } else if (is_better(target.facet, last->facet, model)) {
                *last = target;
            }
        }
    }
}

static bool is_in_scope(const Facet *facet, const void *data) {
    const FloodScope *scope = data;
    return filter_can_pick(scope->filter, scope->map, facet->record);
}

FloodLimit flood_scope_limit(const FloodScope *scope) {
    return (FloodLimit){is_in_scope, scope};
}

static Vec2 count_tiles(const Map *map, const Flood *flood, const Surface *surface, Vec2 size) {
    Vec2 now = surface_count_repeats(surface, flood, size);
    /* A picture that has been fitted whole has lost its size. */
    if (vec2_distance(now, (Vec2){1, 1}) < 1e-6) {
        g_auto(Surface) natural = surface_new_painted(map, surface->texture);
        natural.turn = surface->turn;
        now = surface_count_repeats(&natural, flood, size);
    }
    return (Vec2){fmax(round(now.x), 1), fmax(round(now.y), 1)};
}

/* As the face view shows the face, unless the target says how it is seen. */
static Vec3 way_to_edge(AlignTarget target, AlignCommand command) {
    Vec3 normal = target.facet->normal;
    if (vec3_length(target.up) == 0) {
        target.up = target.facet->face.part == FACE_WALL ? VEC3_UP : (Vec3){0, 1, 0};
        target.right = vec3_cross(target.up, normal);
    }
    double right = (command == ALIGN_RIGHT) - (command == ALIGN_LEFT);
    double up = (command == ALIGN_TOP) - (command == ALIGN_BOTTOM);
    return vec3_add_scaled(vec3_scale(target.right, right), target.up, up);
}

/* Flips or turns it about the middle of the face. */
static void reorient(Surface *surface, const Flood *flood, AlignCommand command) {
    const Facet *facet = flood_facet(flood, 0);
    Vec2 middle = box2_middle(flood_texel_bounds(flood, surface));
    Vec3 pivot = surface_texel_point(surface, facet, middle);
    if (command == ALIGN_TURN)
        surface->turn = remainder(surface->turn + (facet->normal.z < 0 ? -90 : 90), 360);
    else if (command == ALIGN_FLIP_ACROSS)
        surface->scale.x *= -1;
    else
        surface->scale.y *= -1;
    facet_pin_texel(facet, surface, pivot, middle);
}

static void place_picture(Draft *draft, const Flood *flood, AlignTarget target,
                          AlignCommand command, Vec2 size) {
    Surface model = *flood_surface(flood); /* borrows the texture's id */
    if (command == ALIGN_FIT || command == ALIGN_FIT_TILES) {
        surface_set_upright(&model, flood, target.up);
        surface_fit(&model, flood, size,
                    command == ALIGN_FIT ? (Vec2){1, 1}
                                         : count_tiles(draft_map(draft), flood, &model, size));
    } else if (command == ALIGN_RESET) {
        g_auto(Surface) natural = surface_new_painted(draft_map(draft), model.texture);
        model.scale = natural.scale;
        model.offset = natural.offset;
        model.turn = natural.turn;
        surface_seat_on_band(&model, target.facet);
    } else if (command >= ALIGN_FLIP_ACROSS) {
        reorient(&model, flood, command);
    } else if (command != ALIGN_RUN_ON) {
        surface_justify(&model, flood, size, way_to_edge(target, command));
    }
    edit_align(draft, flood, &model);
}

/* The other side of a veil, if it shows the same picture. */
static const Facet *find_veil_back(FacetCache *cache, const Facet *facet) {
    const Portal *portal = (const Portal *)facet->record;
    if (facet->record == facet->owner || !portal_has_far_end(portal) || portal->one_way)
        return NULL;
    const PortalEnd *end = facet->is_back ? &portal->from : &portal->to;
    const Sector *far = map_sector(facet_cache_map(cache), end->sector);
    const GArray *facets = facet_cache_facets(cache, &far->record);
    for (guint i = 0; i < facets->len; i++) {
        const Facet *back = &g_array_index(facets, Facet, i);
        if (back->record != back->owner && g_str_equal(back->record->id, portal->record.id) &&
            back->is_back != facet->is_back && back->band == facet->band &&
            g_strcmp0(facet_surface(back)->texture, facet_surface(facet)->texture) == 0)
            return back;
    }
    return NULL;
}

/* Each side of a veil is mapped like its own face, so one surface cannot fit both. */
static void fit_veil_back(Draft *draft, const Flood *front, AlignCommand command, Vec2 size) {
    const Facet *facet = find_veil_back(front->cache, flood_facet(front, 0));
    if (!facet)
        return;
    g_autoptr(Flood) back = flood_new(front->cache, facet, FLOOD_FACE, (FloodLimit){0});
    const Flood *sides[] = {front, back};
    for (gsize side = 0; side < G_N_ELEMENTS(sides); side++) {
        for (guint i = 0; i < sides[side]->steps->len; i++) {
            const char *id = flood_facet(sides[side], i)->record->id;
            g_autoptr(Portal) portal = record_copy(map_portal(draft_map(draft), id), NULL);
            if (!portal->back_veil && portal_has_far_end(portal))
                portal->back_veil = surface_duplicate(portal->veil);
            draft_put(draft, portal);
        }
    }
    place_picture(draft, back, (AlignTarget){.facet = facet}, command, size);
}

bool edit_align_targets(Draft *draft, FacetCache *cache, const GArray *targets,
                        AlignCommand command, const ViewFilter *filter, GError **error) {
    bool fits = command == ALIGN_FIT || command == ALIGN_FIT_TILES;
    FloodReach reach = fits ? FLOOD_FACE : command == ALIGN_RUN_ON ? FLOOD_JOINED : FLOOD_CURVE;
    FloodScope scope = {draft_map(draft), filter};
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < targets->len; i++) {
        AlignTarget target = g_array_index(targets, AlignTarget, i);
        Vec2 size;
        if (g_hash_table_contains(done, facet_surface(target.facet)) ||
            !surface_picture_size(scope.map, facet_surface(target.facet), &size))
            continue;
        g_autoptr(Flood) flood = flood_new(cache, target.facet, reach, flood_scope_limit(&scope));
        for (guint step = 0; step < flood->steps->len; step++)
            g_hash_table_add(done, (gpointer)facet_surface(flood_facet(flood, step)));
        if (fits)
            fit_veil_back(draft, flood, command, size);
        place_picture(draft, flood, target, command, size);
    }
    return g_hash_table_size(done) > 0 ||
           error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                     _("Point at or select a face that has a texture, and is not a sky."));
}
