#include "editor/edit/objects/objects.h"

#include "editor/edit/ground/ground.h"
#include "editor/edit/textures/align.h"
#include "editor/edit/textures/paint.h"
#include "editor/kit/textures/stock.h"
#include "formats/base/error.h"
#include "formats/map/limits.h"
#include "formats/map/shape.h"

#include <glib/gi18n.h>

enum { DOME_RINGS = 4 };

/* Forms are built in a square of this half-width and height, and then stretched to their size. */
enum { MODEL_SIZE = 64 };

static Shape model_prism(int sides) {
    g_autofree Vec2 *points = g_new(Vec2, sides);
    for (int i = 0; i < sides; i++)
        points[i] = vec2_scale(vec2_from_degrees(360.0 * (i + 0.5) / sides - 90), MODEL_SIZE);
    const Vec2 square[] = {{-MODEL_SIZE, -MODEL_SIZE},
                           {MODEL_SIZE, -MODEL_SIZE},
                           {MODEL_SIZE, MODEL_SIZE},
                           {-MODEL_SIZE, MODEL_SIZE}};
    return shape_new_prism(sides == 4 ? square : points, sides, 0, MODEL_SIZE);
}

/* Roofs the prism with rings of planes, which follow a quarter circle from each side to the top.
 * One ring makes a point. */
static void roof_prism(Shape *shape, int rings) {
    const Outline *outline = &shape->outline;
    CapList *caps = &shape->ceiling;
    caps->count = rings * outline->count;
    caps->items = g_renew(Cap, caps->items, caps->count);
    for (int i = 0; i < caps->count; i++) {
        int ring = i / outline->count;
        Plane side = shape_face_plane(shape, i % outline->count);
        Vec2 low = vec2_from_degrees(90.0 * ring / rings);
        Vec2 high = vec2_from_degrees(90.0 * (ring + 1) / rings);
        double rise = MODEL_SIZE * (high.y - low.y) / (side.offset * (low.x - high.x));
        caps->items[i] = (Cap){SURFACE_DEFAULT, MODEL_SIZE * low.y + rise * side.offset * low.x,
                               vec2_scale(vec3_to_plan(side.normal), rise)};
    }
}

static Shape model_of(ObjectOptions plan) {
    bool is_round = plan.form == FORM_CYLINDER || plan.form == FORM_CONE || plan.form == FORM_DOME;
    int sides = is_round ? plan.sides : 4;
    Shape shape = model_prism(sides);
    if (plan.form == FORM_WEDGE) {
        Vec2 way = vec2_subtract(plan.end, plan.start);
        Cap *top = &shape.ceiling.items[0];
        top->z = MODEL_SIZE / 2.0;
        top->slope = fabs(way.x) >= fabs(way.y) ? (Vec2){copysign(0.5, way.x), 0}
                                                : (Vec2){0, copysign(0.5, way.y)};
    } else if (plan.form == FORM_PYRAMID || plan.form == FORM_CONE) {
        roof_prism(&shape, 1);
    } else if (plan.form == FORM_DOME) {
        roof_prism(&shape, MIN(DOME_RINGS, LIMIT_PLANES / sides));
    }
    return shape;
}

/* Takes `origin` to `target`, and scales about it. */
static void map_shape(Shape *shape, Vec3 origin, Vec3 target, Vec3 factors) {
    for (int i = 0; i < shape->outline.count; i++) {
        Vec2 *point = &shape->outline.items[i];
        *point = (Vec2){target.x + (point->x - origin.x) * factors.x,
                        target.y + (point->y - origin.y) * factors.y};
    }
    for (int i = 0; i < shape->floor.count + shape->ceiling.count; i++) {
        Cap *cap = i < shape->floor.count ? &shape->floor.items[i]
                                          : &shape->ceiling.items[i - shape->floor.count];
        double height = target.z + (cap_height(cap, vec3_to_plan(origin)) - origin.z) * factors.z;
        cap->slope =
            (Vec2){cap->slope.x * factors.z / factors.x, cap->slope.y * factors.z / factors.y};
        cap->z = height - vec2_dot(cap->slope, vec3_to_plan(target));
    }
}

void shape_stretch(Shape *shape, Vec3 origin, Vec3 factors) {
    map_shape(shape, origin, origin, factors);
}

Object *object_new_in(Draft *draft, const Sector *sector, const char *stem, Shape shape,
                      const char *texture_id) {
    const Map *map = draft_map(draft);
    g_autofree char *id = draft_new_id(draft, TABLE_OBJECTS, stem);
    Object *object = record_new(TABLE_OBJECTS, id);
    object->sector = g_strdup(sector->record.id);
    object->shape = shape;
    const Surface *wall = &sector->shape.walls.items[0];
    const char *like_wall = wall->sky ? NULL : wall->texture;
    /* On another palette, a stock texture that nobody asked for would recolour the map. */
    bool is_at_hand =
        map_texture(map, texture_id) || palette_has_same_colours(map_palette(map), stock_palette());
    g_auto(Surface) fresh = surface_new_painted(map, is_at_hand ? texture_id : like_wall);
    for (int face = 0; face < shape_face_count(&shape); face++)
        surface_repaint(shape_face_surface(&object->shape, face), &fresh);
    return object;
}

char *edit_add_object(Draft *draft, const Sector *sector, ObjectOptions plan, GError **error) {
    static const char *const STEMS[] = {"box", "wedge", "cylinder", "pyramid", "cone", "dome"};
    Vec2 size = {fabs(plan.end.x - plan.start.x), fabs(plan.end.y - plan.start.y)};
    if (size.x < 1 || size.y < 1 || plan.height <= 0) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("An object needs a width, a depth and a height. Drag out a larger one."));
        return NULL;
    }
    g_autoptr(Object) object =
        object_new_in(draft, sector, STEMS[plan.form], model_of(plan), "ashlar");
    Box2 model = outline_bounds(&object->shape.outline);
    Vec2 middle = vec2_between(plan.start, plan.end, 0.5);
    map_shape(&object->shape, vec3_from_plan(vec2_between(model.low, model.high, 0.5), 0),
              vec3_from_plan(middle, ground_height(draft_map(draft), sector, middle)),
              (Vec3){size.x / (model.high.x - model.low.x), size.y / (model.high.y - model.low.y),
                     plan.height / MODEL_SIZE});
    draft_put(draft, object);
    edit_align_object(draft, object);
    return g_strdup(object->record.id);
}
