#include "editor/edit/textures/align.h"

#include "editor/edit/geometry/placement.h"
#include "editor/kit/textures/stock.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/texture.h"

bool surface_picture_size(const Map *map, const Surface *surface, Vec2 *size) {
    const Texture *texture = surface->sky ? NULL : map_texture(map, surface->texture);
    int width = 0;
    int height = 0;
    bool has_size = texture && texture_size(texture, &width, &height);
    /* A stock texture comes into the map only after the edit that first names it. */
    const StockTexture *stock =
        !texture && !surface->sky && surface->texture ? stock_find(surface->texture) : NULL;
    *size = stock ? (Vec2){stock->width, stock->height} : (Vec2){width, height};
    return has_size || stock;
}

static double wrap(double texels, double size) {
    texels = placement_round(texels);
    return size > 0 ? placement_round(texels - size * floor(texels / size)) : texels;
}

/* What `scale` is multiplied by, for the picture to meet itself round a ring of walls. */
static Vec2 ring_stretch(const Flood *flood, const Surface *model, Vec2 size) {
    Vec2 turn = vec2_from_degrees(model->turn);
    bool is_upright = turn.y == 0;
    double repeat = fabs(is_upright ? size.x * model->scale.x : size.y * model->scale.y);
    if (repeat == 0 || turn.x * turn.y != 0)
        return (Vec2){1, 1};
    double repeats = flood->perimeter / repeat;
    double stretch = repeats / fmax(round(repeats), 1);
    if (stretch > 4.0 / 3)
        stretch = repeats / ceil(repeats);
    if (stretch < 2.0 / 3 || fabs(stretch - 1) < TOLERANCE_ROUNDING)
        return (Vec2){1, 1};
    return is_upright ? (Vec2){stretch, 1} : (Vec2){1, stretch};
}

/* The private copy of a record, in a table from the facets' records to those. */
static void *find_copy(GHashTable *copies, const Map *map, const Record *record) {
    const void *current = map_get(map, record->table, record->id);
    void *copy = g_hash_table_lookup(copies, current);
    if (!copy) {
        copy = record_copy(current, NULL);
        g_hash_table_insert(copies, (gpointer)current, copy);
    }
    return copy;
}

static void run_on(Draft *draft, const Flood *flood, const Surface *model, bool paints) {
    const Map *map = draft_map(draft);
    Vec2 size;
    surface_picture_size(map, model, &size);
    Vec2 stretch = ring_stretch(flood, model, size);
    g_autoptr(GHashTable) copies =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)record_unref);
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    g_autofree Surface **surfaces = g_new(Surface *, flood->steps->len);
    for (guint i = 0; i < flood->steps->len; i++) {
        const FloodStep *step = &g_array_index(flood->steps, FloodStep, i);
        const Facet *facet = step->facet;
        Surface *surface = facet_surface_in(facet, find_copy(copies, map, facet->record));
        surfaces[i] = surface;
        if (!g_hash_table_add(placed, surface))
            continue;
        if (paints) {
            record_set_text(&surface->texture, model->texture);
            surface->scroll = model->scroll;
            surface->sky = model->sky;
            surface->bright = model->bright;
        }
        Vec2 factors = vec2_scale(step->is_on_curve ? stretch : (Vec2){1, 1},
                                  model->sky ? 1 : placement_round(step->scale));
        surface->scale = (Vec2){model->scale.x * factors.x, model->scale.y * factors.y};
        bool turns = facet->face.part != FACE_WALL && step->turn != 0;
        surface->turn =
            turns ? placement_round(remainder(model->turn + step->turn, 360)) : model->turn;
        surface->offset = model->offset;
        if (model->sky)
            continue;
        Vec3 seam = i == 0 ? polygon_centre(&facet->polygon) : step->seam;
        facet_pin_texel(facet, surface, seam,
                        i == 0 ? facet_texel(facet, model, seam)
                               : facet_texel(flood_facet(flood, step->parent),
                                             surfaces[step->parent], step->parent_seam));
        surface->offset = (Vec2){wrap(surface->offset.x, size.x), wrap(surface->offset.y, size.y)};
    }
    g_autoptr(GList) records = g_hash_table_get_values(copies);
    g_autoptr(Change) change = change_new();
    for (const GList *record = records; record; record = record->next)
        change_put(change, record->data);
    draft_apply(draft, change);
}

void edit_align(Draft *draft, const Flood *flood, const Surface *model) {
    run_on(draft, flood, model, false);
}

void edit_paint_aligned(Draft *draft, const Flood *flood, const Surface *model) {
    run_on(draft, flood, model, true);
}

void edit_align_curves(Draft *draft, const GPtrArray *records, FloodLimit limit) {
    const Map *map = draft_map(draft);
    g_autoptr(FacetCache) cache = facet_cache_new(map);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        const GArray *facets = facet_cache_facets(cache, map_get(map, record->table, record->id));
        for (guint j = 0; j < facets->len; j++) {
            const Facet *facet = &g_array_index(facets, Facet, j);
            if (facet->face.part != FACE_WALL || facet->record != facet->owner ||
                facet->polygon.count == 0 || !facet_surface(facet)->texture ||
                g_hash_table_contains(seen, facet) ||
                (limit.allows && !limit.allows(facet, limit.data)))
                continue;
            g_autoptr(Flood) flood = flood_new(cache, facet, FLOOD_CURVE, limit);
            flood_add_to_set(flood, seen);
            if (flood->bends)
                edit_align(draft, flood, flood_surface(flood));
        }
    }
}

static bool lies_along(const Facet *facet, const void *data) {
    const Outline *outline = data;
    Vec2 middle = vec3_to_plan(polygon_centre(&facet->polygon));
    for (int i = 0; i < outline->count; i++) {
        Vec2 nearest =
            vec2_nearest_on_segment(middle, outline->items[i], outline_point(outline, i + 1));
        if (vec2_distance(nearest, middle) <= TOLERANCE_ON)
            return true;
    }
    return false;
}

static bool has_curve(const Outline *outline) {
    for (int i = 0; i < outline->count; i++) {
        Vec2 corner = outline_point(outline, i + 1);
        if (corner_is_gentle(
                vec2_dot(vec2_unit(vec2_subtract(corner, outline->items[i])),
                         vec2_unit(vec2_subtract(outline_point(outline, i + 2), corner)))))
            return true;
    }
    return false;
}

void edit_align_outline(Draft *draft, const Outline *outline) {
    if (!has_curve(outline))
        return;
    g_autoptr(GPtrArray) sectors = map_list_in_box(
        draft_map(draft), TABLE_SECTORS, box2_grow(outline_bounds(outline), TOLERANCE_ON));
    edit_align_curves(draft, sectors, (FloodLimit){lies_along, outline});
}

void edit_align_object(Draft *draft, const Object *object) {
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    g_ptr_array_add(one, (gpointer)object);
    edit_align_curves(draft, one, (FloodLimit){0});
}
