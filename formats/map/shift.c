#include "formats/map/shift.h"

#include "formats/map/shape.h"

static void shift_caps(CapList *caps, Vec3 shift) {
    for (int i = 0; i < caps->count; i++)
        caps->items[i].z += shift.z - vec2_dot(caps->items[i].slope, vec3_to_plan(shift));
}

static void shape_shift(Shape *shape, Vec3 shift) {
    for (int i = 0; i < shape->outline.count; i++)
        shape->outline.items[i] = vec2_add(shape->outline.items[i], vec3_to_plan(shift));
    shift_caps(&shape->floor, shift);
    shift_caps(&shape->ceiling, shift);
}

void surface_shift(Surface *surface, FacePart part, Vec3 normal, Vec3 shift, bool locks_textures) {
    if (locks_textures && surface->texture && !surface->sky) {
        TexelMapping mapping = surface_texel_mapping(surface, part, normal);
        surface->offset.x -= vec3_dot(mapping.across, shift);
        surface->offset.y -= vec3_dot(mapping.down, shift);
    }
    for (int i = 0; i < surface->bands.count; i++) {
        surface->bands.items[i].above += shift.z;
        surface_shift(&surface->bands.items[i].surface, part, normal, shift, locks_textures);
    }
}

/* `side` is 1 for faces that are seen from inside, and -1 for an object's. */
static void shift_with_surfaces(Shape *shape, double side, Vec3 shift, bool locks_textures) {
    shape_shift(shape, shift);
    for (int face = 0; face < shape_face_count(shape); face++)
        surface_shift(shape_face_surface(shape, face), shape_face_name(shape, face).part,
                      vec3_scale(shape_face_plane(shape, face).normal, side), shift,
                      locks_textures);
}

void sector_shift(Sector *sector, Vec3 shift, bool locks_textures) {
    shift_with_surfaces(&sector->shape, 1, shift, locks_textures);
}

void object_shift(Object *object, Vec3 shift, bool locks_textures) {
    shift_with_surfaces(&object->shape, -1, shift, locks_textures);
    if (object->motion && object->motion->has_pivot)
        object->motion->pivot = vec2_add(object->motion->pivot, vec3_to_plan(shift));
}
