#include "editor/edit/groups/group_look.h"

#include "editor/edit/geometry/faces.h"
#include "editor/edit/groups/parts.h"
#include "editor/edit/records/place_record.h"
#include "editor/edit/reshape/transform.h"
#include "formats/map/groups.h"
#include "formats/map/references.h"
#include "formats/map/shape.h"

Box3 group_own_bounds(const Map *map, const Group *group) {
    Placement inward = placement_invert(group_placement(group));
    g_autoptr(GPtrArray) contents = group_list_contents(map, group->record.id);
    Box3 solids = BOX3_EMPTY, points = BOX3_EMPTY;
    for (guint i = 0; i < contents->len; i++) {
        const Shape *shape = record_shape(contents->pdata[i]);
        const Vec3 *position = record_position(contents->pdata[i]);
        if (position)
            points = box3_include(points, placement_point_in_space(inward, *position));
        Interval heights = shape && shape->outline.count > 0 ? shape_heights(shape) : (Interval){0};
        for (int j = 0; shape && j < 2 * shape->outline.count; j++) {
            Vec3 corner =
                vec3_from_plan(shape->outline.items[j / 2], j % 2 ? heights.high : heights.low);
            solids = box3_include(solids, placement_point_in_space(inward, corner));
        }
    }
    Box3 bounds = box3_is_empty(solids) ? points : solids;
    return box3_is_empty(bounds) ? (Box3){0} : bounds;
}

static Vec3 scale_of(const Group *group) {
    return (Vec3){vec2_length(group->x_axis), vec2_length(group->y_axis), group->z_scale};
}

Vec3 group_size(const Map *map, const Group *group) {
    Box3 bounds = group_own_bounds(map, group);
    Vec3 size = vec3_subtract(bounds.high, bounds.low), scale = scale_of(group);
    return (Vec3){placement_round(size.x * scale.x), placement_round(size.y * scale.y),
                  placement_round(size.z * scale.z)};
}

double group_bottom(const Map *map, const Group *group) {
    return placement_height(group_placement(group), group_own_bounds(map, group).low.z);
}

void edit_stretch_group(Draft *draft, const Group *group, Vec3 factors) {
    Box3 bounds = group_own_bounds(draft_map(draft), group);
    Placement stretch = placement_scale(vec3_to_plan(vec3_between(bounds.low, bounds.high, 0.5)),
                                        vec3_to_plan(factors));
    stretch.height_scale = factors.z;
    stretch.rise = bounds.low.z * (1 - factors.z);
    Placement outward = group_placement(group);
    g_autoptr(Selection) items = selection_new_of((Item){ITEM_GROUP, group->record.id, 0});
    edit_transform(draft, items,
                   placement_chain(placement_chain(placement_invert(outward), stretch), outward),
                   draft_locks_textures(draft));
}

static void note_texture(Surface *surface, void *textures) {
    if (surface->texture &&
        !g_ptr_array_find_with_equal_func(textures, surface->texture, g_str_equal, NULL))
        g_ptr_array_add(textures, g_strdup(surface->texture));
}

static int compare_parts(const void *a, const void *b) {
    return strcmp(record_part(*(const Record *const *)a), record_part(*(const Record *const *)b));
}

GPtrArray *group_list_textures(const Map *map, const Group *group) {
    GPtrArray *textures = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) contents = group_list_contents(map, group->record.id);
    g_ptr_array_sort(contents, compare_parts);
    for (guint i = 0; i < contents->len; i++)
        record_visit_surfaces(contents->pdata[i], note_texture, textures);
    return textures;
}

void edit_replace_group_texture(Draft *draft, const Group *group, const char *old_id,
                                const char *new_id) {
    g_autoptr(GPtrArray) contents = group_list_contents(draft_map(draft), group->record.id);
    for (guint i = 0; i < contents->len; i++) {
        g_autoptr(Record) copy = record_copy(contents->pdata[i], NULL);
        if (schema_redirect(schema_of_table(copy->table), copy, TABLE_TEXTURES, old_id, new_id))
            draft_put(draft, copy);
    }
}

static void paint_alike(Draft *draft, const PlacementContext *placing, const Record *model,
                        const Record *part) {
    g_autoptr(Record) placed = place_record(placing, model);
    g_autoptr(Record) copy = record_copy(part, NULL);
    const Shape *from = record_shape(placed), *to = record_shape(copy);
    for (int face = 0; face < shape_face_count(to); face++) {
        int same = shape_face_number(from, shape_face_name(to, face));
        if (same >= 0)
            surface_assign(shape_face_surface(to, face), shape_face_surface(from, same));
    }
    draft_put(draft, copy);
}

void edit_paint_copies_alike(Draft *draft, const Group *model) {
    const Map *map = draft_map(draft);
    g_autoptr(PartIndex) source = part_index_new(map, model);
    g_autoptr(GPtrArray) copies = prefab_list_copies(map, model->prefab);
    for (guint i = 0; i < copies->len; i++) {
        if (copies->pdata[i] == source->group)
            continue;
        g_autoptr(PartIndex) copy = part_index_new(map, copies->pdata[i]);
        PlacementContext placing = {placement_between_groups(source->group, copy->group), true,
                                    map};
        for (guint j = 0; j < source->records->len; j++) {
            const Record *part = part_index_find(copy, source->paths->pdata[j]);
            if (part && record_shape(part))
                paint_alike(draft, &placing, source->records->pdata[j], part);
        }
    }
}

void edit_size_copies_alike(Draft *draft, const Group *model) {
    Vec3 wanted = scale_of(model);
    g_autoptr(GPtrArray) copies = prefab_list_copies(draft_map(draft), model->prefab);
    for (guint i = 0; i < copies->len; i++) {
        Vec3 scale = scale_of(copies->pdata[i]);
        if (vec3_distance(scale, wanted) > 0)
            edit_stretch_group(draft, copies->pdata[i],
                               (Vec3){wanted.x / scale.x, wanted.y / scale.y, wanted.z / scale.z});
    }
}
