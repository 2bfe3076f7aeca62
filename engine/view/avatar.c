#include "engine/view/avatar.h"

#include "engine/motion/nearby.h"

typedef enum { JOINT_HEAD, JOINT_TRUNK, JOINT_SHOULDER, JOINT_HIP } Joint;

/* A box with its upright edges cut off, measured from its joint: X ahead, Y left, Z up. */
typedef struct Part {
    Joint joint;
    Colour colour;
    Box3 box;
    double swing; /* forward with the left leg, against it, or not at all */
} Part;

enum { SHELL = 0xe8e4da, SUIT = 0xd9642b, DARK = 0x33383f, VISOR = 0x1d5f7a };

/* The eye is inside both parts of the head, so neither is ever in its way. */
static const Part parts[] = {
    {JOINT_HEAD, SHELL, {{-6, -6.5, -5}, {5.5, 6.5, 8}}, 0},
    {JOINT_HEAD, VISOR, {{-1, -5.5, -2}, {6.5, 5.5, 3.5}}, 0},
    {JOINT_TRUNK, SUIT, {{-4.5, -7, -22}, {4.5, 7, -6}}, 0},
    {JOINT_TRUNK, SHELL, {{-8.5, -5, -18}, {-3.5, 5, -5}}, 0},
    {JOINT_SHOULDER, SUIT, {{-2, 7, -13}, {2, 11, 1}}, -1},
    {JOINT_SHOULDER, SUIT, {{-2, -11, -13}, {2, -7, 1}}, 1},
    {JOINT_SHOULDER, DARK, {{-2.2, 6.8, -17}, {2.2, 11.2, -13}}, -1},
    {JOINT_SHOULDER, DARK, {{-2.2, -11.2, -17}, {2.2, -6.8, -13}}, 1},
    {JOINT_HIP, SUIT, {{-2.8, 0.8, -15}, {2.8, 6.4, 1}}, 1},
    {JOINT_HIP, SUIT, {{-2.8, -6.4, -15}, {2.8, -0.8, 1}}, -1},
    {JOINT_HIP, DARK, {{-3.2, 0.5, -19}, {5.5, 6.7, -15}}, 1},
    {JOINT_HIP, DARK, {{-3.2, -6.7, -19}, {5.5, -0.5, -15}}, -1},
};

enum { PART_COUNT = G_N_ELEMENTS(parts), MOST_CELLS = 64 };

/* For the default player, as the parts are: down from the eye, and the length of two paces. */
static const double shoulder_drop = 8, hip_drop = 22, leg_length = 19, stride_length = 88;

struct Avatar {
    double girth; /* how much stouter than the default the solids are */
    Solid *solids[PART_COUNT];
    AvatarPart avatar_parts[PART_COUNT * MOST_CELLS];
};

static Solid *make_solid(Box3 box, double girth) {
    Vec3 low = {box.low.x * girth, box.low.y * girth, box.low.z};
    Vec3 high = {box.high.x * girth, box.high.y * girth, box.high.z};
    double cut = MIN(high.x - low.x, high.y - low.y) / 5;
    const Vec2 corners[] = {{low.x + cut, low.y},   {high.x - cut, low.y},  {high.x, low.y + cut},
                            {high.x, high.y - cut}, {high.x - cut, high.y}, {low.x + cut, high.y},
                            {low.x, high.y - cut},  {low.x, low.y + cut}};
    g_auto(Shape) shape = shape_new_prism(corners, G_N_ELEMENTS(corners), low.z, high.z);
    return solid_new(&shape, NULL, NULL);
}

Avatar *avatar_new(void) {
    return g_new0(Avatar, 1);
}

void avatar_free(Avatar *avatar) {
    for (int i = 0; i < PART_COUNT; i++)
        solid_free(avatar->solids[i]);
    g_free(avatar);
}

/* The avatar stands on the floor and has its head round the eye, so it goes by the eye's
 * height. */
static double avatar_scale(const Player *player) {
    return player->settings.eye / PLAYER_EYE_HEIGHT;
}

static void fit_solids(Avatar *avatar, const Player *player) {
    double girth = player->settings.radius / PLAYER_RADIUS / avatar_scale(player);
    girth = CLAMP(girth, 0.25, 1.5);
    for (int i = 0; i < PART_COUNT && girth != avatar->girth; i++) {
        solid_free(avatar->solids[i]);
        avatar->solids[i] = make_solid(parts[i].box, girth);
    }
    avatar->girth = girth;
}

/* Degrees that a limb is swung forward. */
static double limb_angle(const Player *player, const Part *part) {
    double scale = avatar_scale(player);
    double pace = MIN(1, vec2_length(vec3_to_plan(player->velocity)) / player->settings.speed);
    double angle =
        part->swing * 35 * pace * sin(2 * G_PI * player->stride / (scale * stride_length));
    if (part->joint != JOINT_HIP || !player->is_standing)
        return angle;
    /* A low body has its legs astride, so that the feet stay on the floor. */
    double hip_height = (player->hull.centre + player->eye_lift) / scale - hip_drop;
    double bend =
        player->height < player->settings.height ? acos(CLAMP(hip_height / leg_length, 0, 1)) : 0;
    return angle * cos(bend) + part->swing * degrees_from_radians(bend);
}

/* From a part's own space to player space. */
static Transform place_part(const Player *player, const Part *part) {
    CameraAngles angles = {.yaw = player->gaze.yaw};
    double height = player->eye_lift, scale = avatar_scale(player);
    if (part->joint == JOINT_HEAD) {
        angles = player->gaze;
    } else if (part->joint != JOINT_TRUNK) {
        angles.pitch = limb_angle(player, part);
        height -= scale * (part->joint == JOINT_HIP ? hip_drop : shoulder_drop);
    }
    Camera axes = camera_from_angles(NULL, (Vec3){0}, angles);
    return (Transform){player_tilt_direction(player, vec3_scale(axes.forward, scale)),
                       player_tilt_direction(player, vec3_scale(axes.right, -scale)),
                       player_tilt_direction(player, vec3_scale(axes.up, scale)),
                       player_tilt_direction(player, (Vec3){0, 0, height})};
}

void avatar_pose(Avatar *avatar, Game *game, const Player *player, View *view) {
    const GArray *visits = game_find_visits(game, player);
    fit_solids(avatar, player);
    int count = 0;
    for (int i = 0; i < PART_COUNT; i++) {
        Transform placing = place_part(player, &parts[i]);
        for (guint index = 0; index < MIN(visits->len, MOST_CELLS); index++) {
            const NearbyCell *visit = &g_array_index(visits, NearbyCell, index);
            Transform from_body = transform_invert(&visit->to_player);
            avatar->avatar_parts[count++] =
                (AvatarPart){visit->cell, avatar->solids[i], transform_chain(&placing, &from_body),
                             parts[i].colour};
        }
    }
    view->avatar_parts = avatar->avatar_parts;
    view->avatar_part_count = count;
}
