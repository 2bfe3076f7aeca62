#include "engine/world/camera.h"

#include "formats/geometry/tolerance.h"
#include "formats/geometry/trigonometry.h"

static Vec3 level_right(Vec2 heading) {
    return (Vec3){heading.y, -heading.x, 0};
}

Camera camera_from_angles(const Cell *cell, Vec3 at, CameraAngles angles) {
    Vec2 heading = vec2_from_degrees(angles.yaw);
    Vec2 pitch = vec2_from_degrees(angles.pitch), roll = vec2_from_degrees(angles.roll);
    Vec3 forward = vec3_from_plan(vec2_scale(heading, pitch.x), pitch.y);
    Vec3 right = level_right(heading);
    Vec3 up = vec3_cross(right, forward);
    return (Camera){.cell = cell,
                    .at = at,
                    .forward = forward,
                    .right = vec3_add_scaled(vec3_scale(right, roll.x), up, -roll.y),
                    .up = vec3_add_scaled(vec3_scale(up, roll.x), right, roll.y),
                    .size = 1};
}

CameraAngles camera_angles(const Camera *camera) {
    Vec2 heading = vec3_to_plan(camera->forward);
    double pitch =
        degrees_from_radians(trigonometry_atan2(camera->forward.z, vec2_length(heading)));
    if (vec2_length(heading) < TOLERANCE_ROUNDING)
        heading = vec2_left(vec3_to_plan(camera->right));
    Vec3 right = level_right(vec2_unit(heading));
    Vec3 up = vec3_cross(right, camera->forward);
    double roll = trigonometry_atan2(vec3_dot(camera->up, right), vec3_dot(camera->up, up));
    double yaw = fmod(degrees_from_radians(trigonometry_atan2(heading.y, heading.x)) + 360, 360);
    return (CameraAngles){yaw, pitch, degrees_from_radians(roll)};
}
