#include "editor/kit/signs/sign_board.h"

#include "editor/kit/textures/stock.h"
#include "formats/map/shape.h"
#include "formats/map/texture.h"

enum { CORNERS = 4, FRONT = 2 };

#define DEPTH 1.0

static const struct {
    const char *texture;
    double border;
} FRAMES[] = {
    /* Even this has a slight bevel, so that the back is always the longest wall. */
    [SIGN_FRAME_NONE] = {"paint-grey", 0.0625}, [SIGN_FRAME_WOOD] = {"timber", 2},
    [SIGN_FRAME_GILT] = {"gilt", 1.5},          [SIGN_FRAME_STEEL] = {"steel", 1},
    [SIGN_FRAME_BLACK] = {"paint-black", 1},
};

double sign_board_border(SignFrame frame) {
    return FRAMES[frame].border;
}

/* Keeps the file's numbers short. */
static double rounded(double number) {
    return round(number * 1e6) / 1e6;
}

static Vec2 corner(SignBoard board, double right, double forward) {
    Vec2 at =
        vec2_add(vec2_scale(vec2_left(board.facing), right), vec2_scale(board.facing, forward));
    return (Vec2){rounded(board.centre.x + at.x), rounded(board.centre.y + at.y)};
}

/* `side` is 1 for the top, and -1 for the underside. */
static void bevel(Cap *cap, SignBoard board, double border, double side) {
    cap->slope = vec2_scale(board.facing, -side * border / DEPTH);
    cap->z = board.centre.z + side * (board.size.y / 2 + border) -
             vec2_dot(cap->slope, vec3_to_plan(board.centre));
}

Shape sign_board_shape_new(SignBoard board, SignFrame frame, const char *texture_id) {
    double border = FRAMES[frame].border, half = board.size.x / 2;
    Vec2 corners[CORNERS] = {corner(board, half + border, 0), corner(board, -half - border, 0),
                             corner(board, -half, DEPTH), corner(board, half, DEPTH)};
    Shape shape = shape_new_prism(corners, CORNERS, 0, 1);
    bevel(shape.floor.items, board, border, -1);
    bevel(shape.ceiling.items, board, border, 1);
    Surface edge = stock_surface_borrowed(FRAMES[frame].texture);
    for (int face = 0; face < shape_face_count(&shape); face++)
        if (face != FRONT)
            surface_assign(shape_face_surface(&shape, face), &edge);
    shape.walls.items[FRONT].texture = g_strdup(texture_id);
    return shape;
}

static Vec2 wall_run(const Outline *outline, int wall) {
    return vec2_subtract(outline_point(outline, wall + 1), outline_point(outline, wall));
}

static Vec2 wall_middle(const Outline *outline, int wall) {
    return vec2_between(outline_point(outline, wall), outline_point(outline, wall + 1), 0.5);
}

int sign_board_find(const Shape *shape, SignBoard *board) {
    const Outline *outline = &shape->outline;
    if (outline->count != CORNERS)
        return -1;
    int back = 0;
    for (int wall = 1; wall < CORNERS; wall++)
        if (vec2_length(wall_run(outline, wall)) > vec2_length(wall_run(outline, back)))
            back = wall;
    int front = (back + FRONT) % CORNERS;
    double low = shape_floor_height(shape, wall_middle(outline, front));
    double high = shape_ceiling_height(shape, wall_middle(outline, front));
    Vec2 size = {vec2_length(wall_run(outline, front)), high - low};
    if (!(size.x > 0 && size.y > 0))
        return -1;
    *board = (SignBoard){vec3_from_plan(wall_middle(outline, back), (low + high) / 2),
                         vec2_unit(vec2_left(wall_run(outline, back))), size};
    return front;
}

void sign_board_fit_front(Shape *shape, const Map *map) {
    SignBoard board;
    int front = sign_board_find(shape, &board), width = 0, height = 0;
    const Texture *texture = front < 0 ? NULL : map_texture(map, shape->walls.items[front].texture);
    if (!texture || !texture_size(texture, &width, &height))
        return;
    Surface *surface = &shape->walls.items[front];
    /* Half a texel is cropped all round, or the far edge would wrap in along the near one. */
    Vec2 crop = {width > 2 ? 0.5 : 0, height > 2 ? 0.5 : 0};
    surface->scale =
        (Vec2){board.size.x / (width - 2 * crop.x), board.size.y / (height - 2 * crop.y)};
    surface->turn = 0;
    double left =
        vec2_dot(shape->outline.items[front], vec2_unit(wall_run(&shape->outline, front)));
    double top = board.centre.z + board.size.y / 2;
    surface->offset = (Vec2){rounded(fmod(crop.x - left / surface->scale.x, width)),
                             rounded(fmod(crop.y + top / surface->scale.y, height))};
}
