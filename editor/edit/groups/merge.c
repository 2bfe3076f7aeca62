#include "editor/edit/groups/merge.h"

#include "formats/map/schema.h"

static void merge_struct(const Schema *schema, void *ours, const void *base, const void *theirs);

static bool lists_align(const void *ours, const void *base, const void *theirs) {
    return field_list(ours).count == field_list(base).count &&
           field_list(theirs).count == field_list(base).count;
}

/* A list of numbers, such as an outline, is taken whole: a mixture of two might not be convex. */
static void merge_value(const Field *field, void *ours, const void *base, const void *theirs) {
    if (field_equal(field, base, theirs))
        return;
    if (field->type == FIELD_GROUP) {
        merge_struct(field->schema, ours, base, theirs);
    } else if (field->type == FIELD_POINTER && *(void **)ours && *(void *const *)base &&
               *(void *const *)theirs) {
        merge_struct(field->schema, *(void **)ours, *(void *const *)base, *(void *const *)theirs);
    } else if (field->type == FIELD_LIST && field->item->schema &&
               lists_align(ours, base, theirs)) {
        for (int i = 0; i < field_list(ours).count; i++) {
            merge_value(field->item, field_list_item(field, field_list(ours), i),
                        field_list_item(field, field_list(base), i),
                        field_list_item(field, field_list(theirs), i));
        }
    } else {
        field_assign(field, ours, theirs);
    }
}

static void merge_struct(const Schema *schema, void *ours, const void *base, const void *theirs) {
    for (const Field *field = schema->fields; field->key; field++) {
        size_t flag = field->presence;
        if (flag && ((const bool *)base)[flag] != ((const bool *)theirs)[flag]) {
            ((bool *)ours)[flag] = ((const bool *)theirs)[flag];
            field_assign(field, field_value(field, ours), field_value(field, theirs));
        } else {
            merge_value(field, field_value(field, ours), field_value(field, base),
                        field_value(field, theirs));
        }
    }
}

static bool has_same_faces(const Shape *a, const Shape *b) {
    return a->outline.count == b->outline.count && a->floor.count == b->floor.count &&
           a->ceiling.count == b->ceiling.count;
}

static void list_texture(Surface *surface, void *textures) {
    g_ptr_array_add(textures, surface->texture);
}

typedef struct Repainting {
    GPtrArray *base, *ours; /* the texture of each surface */
} Repainting;

static void repaint(Surface *surface, void *data) {
    const Repainting *repainting = data;
    for (guint i = 0; i < repainting->base->len; i++) {
        if (g_strcmp0(repainting->base->pdata[i], surface->texture) == 0) {
            record_set_text(&surface->texture, repainting->ours->pdata[i]);
            return;
        }
    }
}

/* Where faces have come or gone, none can be matched, so our paint goes by texture. */
static void take_shape(Record *merged, const Record *ours, const Record *base,
                       const Record *theirs) {
    Shape *shape = (Shape *)record_shape(merged);
    shape_clear(shape);
    *shape = shape_copy(record_shape(theirs));
    g_autoptr(GPtrArray) base_textures = g_ptr_array_new();
    g_autoptr(GPtrArray) our_textures = g_ptr_array_new();
    record_visit_surfaces(base, list_texture, base_textures);
    record_visit_surfaces(ours, list_texture, our_textures);
    if (base_textures->len == our_textures->len)
        record_visit_surfaces(merged, repaint, &(Repainting){base_textures, our_textures});
}

Record *record_merge(const Record *ours, const Record *base, const Record *theirs) {
    Record *merged = record_copy(ours, NULL);
    merge_struct(schema_of_table(ours->table), merged, base, theirs);
    const Shape *shape = record_shape(base);
    if (shape && !schema_equal(&shape_schema, shape, record_shape(theirs)) &&
        !(has_same_faces(shape, record_shape(ours)) && has_same_faces(shape, record_shape(theirs))))
        take_shape(merged, ours, base, theirs);
    return merged;
}
