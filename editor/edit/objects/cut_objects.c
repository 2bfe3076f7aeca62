#include "editor/edit/objects/cut_objects.h"

#include "editor/edit/geometry/placement.h"
#include "editor/edit/groups/furniture.h"
#include "editor/edit/groups/grouping.h"
#include "editor/edit/objects/object_pieces.h"
#include "editor/edit/records/contents.h"
#include "formats/base/error.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/groups.h"

#include <glib/gi18n.h>

/* A corner this near the line is on it, so that no sliver is cut off. */
#define CUT_SLACK (1.0 / 32)

typedef struct ObjectCut {
    Draft *draft;
    Vec2 start, leftward;
} ObjectCut;

typedef enum { CUT_LEFT = 1, CUT_RIGHT = 2, CUT_BOTH = CUT_LEFT | CUT_RIGHT } CutSides;

static double distance_left(const ObjectCut *cut, Vec2 point) {
    double distance = vec2_dot(vec2_subtract(point, cut->start), cut->leftward);
    return fabs(distance) < CUT_SLACK ? 0 : distance;
}

/* `sign` is 1 for the left. */
static void add_half(const ObjectCut *cut, const Shape *shape, double sign, GArray *halves) {
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Vec2));
    for (int i = 0; i < shape->outline.count; i++) {
        Vec2 a = shape->outline.items[i], b = outline_point(&shape->outline, i + 1);
        double from = sign * distance_left(cut, a), to = sign * distance_left(cut, b);
        if (from >= 0)
            g_array_append_val(points, a);
        if (from * to < 0) {
            Vec2 crossing = vec2_between(a, b, from / (from - to));
            crossing = (Vec2){placement_round(crossing.x), placement_round(crossing.y)};
            g_array_append_val(points, crossing);
        }
    }
    Outline outline = {&g_array_index(points, Vec2, 0), (int)points->len};
    Shape half;
    if (outline.count >= 3 && shape_take_part(shape, &outline, &half))
        g_array_append_val(halves, half);
}

static CutSides cut_record(const ObjectCut *cut, const Record *record, Selection *right);

static CutSides cut_object(const ObjectCut *cut, const Object *object, Selection *right) {
    g_autoptr(GArray) halves = shape_array_new();
    add_half(cut, &object->shape, 1, halves);
    bool has_left = halves->len > 0;
    add_half(cut, &object->shape, -1, halves);
    if (halves->len < 2)
        return has_left ? CUT_LEFT : CUT_RIGHT;
    g_autoptr(Selection) pieces = selection_new();
    edit_replace_object(cut->draft, object, halves, pieces);
    selection_add(right, selection_item(pieces, 1));
    return CUT_BOTH;
}

static CutSides cut_group(const ObjectCut *cut, const Group *group, Selection *right) {
    const Map *map = draft_map(cut->draft);
    g_autoptr(GPtrArray) members = group_list_members(map, group->record.id);
    g_autoptr(Selection) leavers = selection_new();
    CutSides sides = 0;
    for (guint i = 0; i < members->len; i++) {
        const Record *member = members->pdata[i];
        CutSides own = cut_record(cut, member, leavers);
        if (own == CUT_RIGHT)
            selection_add(leavers, item_of_record(member->table, member->id));
        sides |= own;
    }
    if (sides != CUT_BOTH)
        return sides;
    g_autoptr(Group) kept = record_copy(group, NULL);
    record_set_text(&kept->prefab, NULL);
    draft_put(cut->draft, kept);
    g_autofree char *id = draft_new_id(cut->draft, TABLE_GROUPS, "group");
    g_autoptr(Group) other = record_copy(kept, id);
    record_set_text(&other->record.part, NULL);
    draft_put(cut->draft, other);
    for (guint i = 0; i < selection_count(leavers); i++)
        edit_set_group(cut->draft, item_record(selection_item(leavers, i), map), id);
    selection_add(right, (Item){ITEM_GROUP, id, 0});
    return CUT_BOTH;
}

/* Tells which sides the record was on. If both, its new half on the right is added to `right`. */
static CutSides cut_record(const ObjectCut *cut, const Record *record, Selection *right) {
    if (record->table == TABLE_OBJECTS)
        return cut_object(cut, (const Object *)record, right);
    if (record->table == TABLE_GROUPS)
        return cut_group(cut, (const Group *)record, right);
    if (!table_holds_things(record->table))
        return 0;
    return distance_left(cut, thing_place(record)) < 0 ? CUT_RIGHT : CUT_LEFT;
}

Selection *edit_cut_objects(Draft *draft, const Selection *items, Vec2 start, Vec2 end,
                            GError **error) {
    const Map *map = draft_map(draft);
    ObjectCut cut = {draft, start, vec2_left(vec2_unit(vec2_subtract(end, start)))};
    g_autoptr(Selection) right = selection_new();
    for (guint i = 0; !vec2_equal(start, end) && i < selection_count(items); i++) {
        Item item = selection_item(items, i);
        if ((item.kind != ITEM_OBJECT && item.kind != ITEM_GROUP) || !item_exists(item, map))
            continue;
        g_autoptr(Record) record = record_ref(item_record(item, map));
        g_autoptr(FurnitureFinder) finder = furniture_finder_new(map, NULL);
        if (item.kind == ITEM_OBJECT || furniture_find(finder, record))
            cut_record(&cut, record, right);
    }
    if (selection_count(right) > 0)
        return g_steal_pointer(&right);
    error_set(error, ENFILADE_ERROR_REFUSED, "%s",
              _("Draw the line across an object, or a group of objects."));
    return NULL;
}
