#include "editor/edit/objects/outline_object.h"

#include "editor/edit/geometry/placement.h"
#include "editor/edit/ground/ground.h"
#include "editor/edit/groups/grouping.h"
#include "editor/edit/objects/object_pieces.h"
#include "editor/edit/objects/objects.h"
#include "editor/edit/records/contents.h"
#include "formats/base/error.h"
#include "formats/carve/area.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/shape.h"

#include <glib/gi18n.h>

static Area *area_within(const Outline *outline, GError **error) {
    g_autoptr(Area) area = area_new_inside(outline);
    if (!area_tidy(area, error))
        return NULL;
    if (!area_is_empty(area))
        return g_steal_pointer(&area);
    error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("That outline encloses nothing."));
    return NULL;
}

static GArray *carve_parts(const Shape *shape, const Area *area, GError **error) {
    if (area_is_empty(area))
        return shape_array_new();
    g_autoptr(GArray) outlines = area_carve(area, error);
    GArray *shapes = outlines ? shape_array_new() : NULL;
    for (guint i = 0; outlines && i < outlines->len; i++) {
        Shape part;
        if (shape_take_part(shape, &g_array_index(outlines, Outline, i), &part))
            g_array_append_val(shapes, part);
    }
    return shapes;
}

/* Several pieces become a group, unless they are in one. */
static void select_whole(Draft *draft, const Selection *pieces, Selection *made) {
    const Map *map = draft_map(draft);
    const Record *first =
        selection_count(pieces) > 1 ? item_record(selection_item(pieces, 0), map) : NULL;
    const Group *group = first && !first->group ? edit_group(draft, pieces, NULL, NULL) : NULL;
    if (group)
        selection_add(made, (Item){ITEM_GROUP, group->record.id, 0});
    else
        selection_add_all(made, pieces);
}

/* Each wall's picture begins where the last one's ended. The outline runs counter-clockwise. */
static void wrap_walls(Shape *shape) {
    double run = 0;
    for (int i = 0; i < shape->outline.count; i++) {
        Vec2 start = shape->outline.items[i];
        Vec2 side = vec2_subtract(outline_point(&shape->outline, i + 1), start);
        Surface *wall = &shape->walls.items[i];
        wall->offset.x = placement_round((run - vec2_dot(start, vec2_unit(side))) / wall->scale.x);
        run += vec2_length(side);
    }
}

/* Its underside is at the lowest floor under a corner, so that no gap shows. */
static Shape prism_on_floor(const Map *map, const Sector *sector, const Outline *outline,
                            double height) {
    g_autofree Vec2 *points = g_new(Vec2, outline->count);
    bool is_clockwise = outline_area(outline) < 0;
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < outline->count; i++) {
        points[i] = outline_point(outline, is_clockwise ? -i : i);
        const Sector *under = thing_find_home(map, sector, points[i]);
        low = fmin(low, ground_height(map, under, points[i]));
        high = fmax(high, ground_height(map, under, points[i]));
    }
    return shape_new_prism(points, outline->count, low, high + height);
}

Selection *edit_add_outline_object(Draft *draft, const Sector *sector, const Outline *outline,
                                   double height, GError **error) {
    g_autoptr(Area) area = area_within(outline, error);
    if (!area)
        return NULL;
    g_autoptr(Object) whole =
        object_new_in(draft, sector, "piece",
                      prism_on_floor(draft_map(draft), sector, outline, height), "ashlar");
    wrap_walls(&whole->shape);
    g_autoptr(GArray) shapes = carve_parts(&whole->shape, area, error);
    if (!shapes)
        return NULL;
    g_autoptr(Selection) pieces = selection_new();
    edit_replace_object(draft, whole, shapes, pieces);
    Selection *made = selection_new();
    select_whole(draft, pieces, made);
    return made;
}

/* Leaves `shapes` NULL if the hole misses the object. */
static bool carve_round_hole(const Object *object, const Area *hole, GArray **shapes,
                             GError **error) {
    g_autoptr(Area) area = area_within(&object->shape.outline, error);
    if (!area)
        return false;
    g_autoptr(Area) taken = area_intersect(area, hole);
    if (area_is_empty(taken))
        return true;
    g_autoptr(Area) rest = area_subtract(area, hole);
    *shapes = carve_parts(&object->shape, rest, error);
    return *shapes != NULL;
}

Selection *edit_cut_hole(Draft *draft, const Selection *items, const Outline *outline,
                         GError **error) {
    const Map *map = draft_map(draft);
    g_autoptr(Area) hole = area_within(outline, error);
    if (!hole)
        return NULL;
    g_autoptr(Selection) parts = selection_expanded(items, map);
    g_autoptr(Selection) made = selection_new();
    bool has_cut = false;
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i);
        g_autoptr(GArray) shapes = NULL;
        if (item.kind == ITEM_OBJECT &&
            !carve_round_hole(item_record(item, map), hole, &shapes, error))
            return NULL;
        if (!shapes)
            continue;
        g_autoptr(Selection) pieces = selection_new();
        edit_replace_object(draft, item_record(item, map), shapes, pieces);
        if (selection_contains(items, item))
            select_whole(draft, pieces, made);
        has_cut = true;
    }
    for (guint i = 0; i < selection_count(items); i++)
        if (selection_item(items, i).kind == ITEM_GROUP)
            selection_add(made, selection_item(items, i));
    if (!has_cut)
        error_set(error, ENFILADE_ERROR_REFUSED, "%s", _("Draw the hole over an object."));
    return has_cut ? g_steal_pointer(&made) : NULL;
}
