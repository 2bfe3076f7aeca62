#include "formats/check/placement.h"

#include "formats/check/fix.h"
#include "formats/geometry/tolerance.h"

static const Solid *body_solid(const Space *space, const Record *record) {
    return record->table == TABLE_OBJECTS ? space_body(space, record->id)->solid : NULL;
}

static bool holds(const Space *space, const Cell *cell, const Record *record) {
    if (record->table != TABLE_OBJECTS)
        return solid_contains(cell->solid, *record_position(record));
    return !body_solid(space, record) || solid_meets(cell->solid, body_solid(space, record));
}

bool placement_is_outside(const Space *space, const void *record) {
    const Cell *cell = space_cell(space, record_sector(record));
    return cell && cell->solid && !holds(space, cell, record);
}

static bool rehome(const ProblemDetails *details, Draft *draft, G_GNUC_UNUSED GError **error) {
    g_autoptr(Record) copy = record_copy(details->record, NULL);
    record_set_sector(copy, details->other->id);
    draft_put(draft, copy);
    return true;
}

static void shift_caps(const CapList *caps, Vec3 shift) {
    for (int i = 0; i < caps->count; i++)
        caps->items[i].z += shift.z - vec2_dot(caps->items[i].slope, vec3_to_plan(shift));
}

static void shift_object(Object *object, Vec3 shift) {
    Outline *outline = &object->shape.outline;
    for (int i = 0; i < outline->count; i++)
        outline->items[i] = vec2_add(outline->items[i], vec3_to_plan(shift));
    shift_caps(&object->shape.floor, shift);
    shift_caps(&object->shape.ceiling, shift);
    if (object->motion && object->motion->has_pivot)
        object->motion->pivot = vec2_add(object->motion->pivot, vec3_to_plan(shift));
}

/* Keeps the point's place on the plan if the sector has room there, and else takes its middle. */
static Vec3 floor_spot(const Shape *shape, Vec2 wanted) {
    g_autoptr(Solid) solid = solid_new(shape, NULL, NULL);
    Vec3 spot = vec3_from_plan(wanted, shape_floor_height(shape, wanted));
    if (solid_contains(solid, spot))
        return spot;
    Vec2 middle = vec3_to_plan(solid->centre);
    return vec3_from_plan(middle, shape_floor_height(shape, middle));
}

static bool move_inside(const ProblemDetails *details, Draft *draft, GError **error) {
    const Shape *home = record_shape(details->other);
    g_autoptr(Record) copy = record_copy(details->record, NULL);
    if (copy->table == TABLE_OBJECTS) {
        const Shape *shape = record_shape(copy);
        g_autoptr(Solid) body = solid_new(shape, NULL, NULL);
        Vec2 middle = vec3_to_plan(body->centre);
        Vec3 base = vec3_from_plan(middle, shape_floor_height(shape, middle));
        shift_object((Object *)copy, vec3_subtract(floor_spot(home, middle), base));
    } else {
        Vec3 *at = record_position(copy);
        *at = floor_spot(home, vec3_to_plan(*at));
        if (copy->table == TABLE_LIGHTS)
            at->z = (at->z + shape_ceiling_height(home, vec3_to_plan(*at))) / 2;
    }
    return fix_put_if_harmless(draft, copy, error);
}

static const Fix fix_rehome = {N_("Adopt Sector"), true, rehome};
static const Fix fix_guess_home = {N_("Adopt Sector"), false, rehome};
static const Fix fix_move_inside = {N_("Move Inside"), false, move_inside};

void placement_offer_fix(const Space *space, ProblemDetails *details) {
    const Record *record = details->record;
    g_autoptr(GPtrArray) sectors = map_list_in_box(space_map(space), TABLE_SECTORS,
                                                   box2_grow(record_bounds(record), TOLERANCE_ON));
    const Sector *holder = NULL;
    bool is_in_doubt = false;
    for (guint i = 0; i < sectors->len; i++) {
        const Cell *cell = space_cell(space, ((const Record *)sectors->pdata[i])->id);
        /* A faulty sector may turn out to hold it too. */
        is_in_doubt |= !cell->solid;
        if (!cell->solid || !holds(space, cell, record))
            continue;
        is_in_doubt |= holder && !sectors_share_room(holder, cell->sector);
        holder = holder ? holder : cell->sector;
    }
    const Sector *own = map_sector(space_map(space), record_sector(record));
    if (holder)
        problem_offer_fix(details, is_in_doubt ? &fix_guess_home : &fix_rehome, holder);
    else
        problem_offer_fix(details, own ? &fix_move_inside : &fix_remove, own);
}
