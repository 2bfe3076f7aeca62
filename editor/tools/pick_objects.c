#include "editor/tools/pick_objects.h"

#include "editor/edit/ground/ground.h"
#include "formats/geometry/segment.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/groups.h"

static bool has_corner_in(const Outline *outline, const Outline *other) {
    for (int i = 0; i < outline->count; i++)
        if (outline_contains(other, outline->items[i]))
            return true;
    return false;
}

static bool outlines_meet(const Outline *a, const Outline *b) {
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            if (segments_cross(a->items[i], outline_point(a, i + 1), b->items[j],
                               outline_point(b, j + 1)))
                return true;
    return has_corner_in(a, b) || has_corner_in(b, a);
}

/* The object or the nearest group round it that is selected, or ITEM_NONE. */
static Item find_selected(const Selection *selection, const Map *map, const Record *record) {
    for (; record; record = (const Record *)map_group(map, record->group))
        if (selection_contains(selection, item_of_record(record->table, record->id)))
            return item_of_record(record->table, record->id);
    return ITEM_NONE;
}

Selection *pick_objects_under(const Document *document, const Map *map, const Outline *points) {
    g_autoptr(GPtrArray) objects =
        map_list_in_box(map, TABLE_OBJECTS, box2_grow(outline_bounds(points), TOLERANCE_ON));
    g_autoptr(Selection) selected = selection_new();
    g_autoptr(Selection) all = selection_new();
    for (guint i = 0; i < objects->len; i++) {
        const Record *object = objects->pdata[i];
        if (!filter_can_pick(document_filter(document), map, object) || record_is_ground(object) ||
            !outlines_meet(&record_shape(object)->outline, points))
            continue;
        Item whole = find_selected(document_selection(document), map, object);
        if (whole.id)
            selection_add(selected, whole);
        selection_add(all, item_outermost((Item){ITEM_OBJECT, object->id, 0}, map, NULL));
    }
    return selection_count(selected) > 0 ? g_steal_pointer(&selected) : g_steal_pointer(&all);
}
