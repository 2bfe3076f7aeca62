#include "editor/followup/signs.h"

#include "editor/followup/add_picture.h"
#include "editor/kit/signs/lettering.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/schema.h"
#include "formats/map/shape.h"

/* Enough for smooth edges between the letters and their background. */
enum { LETTERING_COLOURS = 8 };

#define LEAST_SHRINKING 0.1

static Vec2 nearest_on_wall(const Outline *outline, int wall, Vec2 point) {
    return vec2_nearest_on_segment(point, outline->items[wall], outline_point(outline, wall + 1));
}

static Vec2 wall_facing(const Outline *outline, int wall) {
    return vec2_unit(
        vec2_left(vec2_subtract(outline_point(outline, wall + 1), outline->items[wall])));
}

/* Returns -1 if it hangs on none. */
static int find_wall_behind(const Sector *sector, SignBoard board) {
    const Outline *outline = sector ? &sector->shape.outline : &(Outline){0};
    Vec2 place = vec3_to_plan(board.centre);
    for (int wall = 0; wall < outline->count; wall++)
        if (vec2_distance(place, nearest_on_wall(outline, wall, place)) < TOLERANCE_ON &&
            vec2_distance(wall_facing(outline, wall), board.facing) < TOLERANCE_ON)
            return wall;
    return -1;
}

static double keep_between(double middle, double reach, double low, double high) {
    return high - low < 2 * reach ? (low + high) / 2 : CLAMP(middle, low + reach, high - reach);
}

static SignBoard within_wall(SignBoard board, double border, const Shape *room, int wall) {
    Vec2 start = room->outline.items[wall], end = outline_point(&room->outline, wall + 1);
    Vec2 place = vec3_to_plan(board.centre);
    double length = vec2_distance(start, end), margin = border + 1;
    double low = shape_floor_height(room, place), high = shape_ceiling_height(room, place);
    double share =
        fmin((length - 2 * margin) / board.size.x, (high - low - 2 * margin) / board.size.y);
    board.size = vec2_scale(board.size, CLAMP(share, LEAST_SHRINKING, 1));
    double along = keep_between(vec2_distance(start, place), board.size.x / 2 + margin, 0, length);
    board.centre =
        vec3_from_plan(vec2_between(start, end, along / length),
                       keep_between(board.centre.z, board.size.y / 2 + margin, low, high));
    return board;
}

void sign_set_board(Object *object, const Map *map, SignBoard board, const char *texture_id) {
    const Sector *sector = map_sector(map, object->sector);
    int wall = find_wall_behind(sector, board);
    if (wall >= 0)
        board = within_wall(board, sign_board_border(object->sign->frame), &sector->shape, wall);
    Shape shape = sign_board_shape_new(board, object->sign->frame, texture_id);
    shape_clear(&object->shape);
    object->shape = shape;
    sign_board_fit_front(&object->shape, map);
}

bool sign_redraw(Draft *draft, Object *object, SignBoard board, GError **error) {
    g_autoptr(Image) image = lettering_draw(object->sign, error);
    if (!image)
        return false;
    g_autofree char *id =
        draft_share_picture(draft, SIGN_TEXTURE_STEM, image, DITHER_NONE, LETTERING_COLOURS);
    board.size =
        vec2_scale((Vec2){image->width, image->height}, object->sign->size / LETTERING_TYPE_TEXELS);
    sign_set_board(object, draft_map(draft), board, id);
    return true;
}

static const char *front_texture(const Object *object, SignBoard *board) {
    int front = object->sign ? sign_board_find(&object->shape, board) : -1;
    return front < 0 ? NULL : object->shape.walls.items[front].texture;
}

const char *sign_own_texture(const Object *object) {
    SignBoard board;
    const char *id = front_texture(object, &board);
    bool is_own = id && (g_str_has_prefix(id, SIGN_TEXTURE_STEM "-") ||
                         g_str_has_prefix(id, PICTURE_TEXTURE_STEM "-"));
    return is_own ? id : NULL;
}

/* An edit that gave it a new front too, as that of a linked copy does, has done the drawing. */
static bool is_out_of_date(const Object *now, const Object *old) {
    SignBoard board;
    return old && old->sign && !schema_equal(&sign_schema, now->sign, old->sign) &&
           g_strcmp0(front_texture(now, &board), front_texture(old, &board)) == 0;
}

bool sign_follow_edit(Draft *draft, const char *id, const Object *old, GError **error) {
    const Object *now = map_object(draft_map(draft), id);
    SignBoard board;
    if (!now || !now->sign || record_equal(now, old) || sign_board_find(&now->shape, &board) < 0)
        return true;
    g_autoptr(Object) copy = record_copy(now, NULL);
    if (!is_out_of_date(now, old)) {
        sign_board_fit_front(&copy->shape, draft_map(draft));
    } else if (now->sign->text || old->sign->text) {
        if (!copy->sign->text)
            copy->sign->text = g_strdup("");
        if (!sign_redraw(draft, copy, board, error))
            return false;
    } else {
        sign_set_board(copy, draft_map(draft), board, front_texture(now, &board));
    }
    draft_put(draft, copy);
    return true;
}

static void follow_wall(Draft *draft, const Object *sign, const Object *was, const Sector *old) {
    const Sector *sector = map_sector(draft_map(draft), old->record.id);
    SignBoard board, old_board;
    const char *texture_id = front_texture(sign, &board);
    if (!texture_id || !front_texture(was, &old_board) || find_wall_behind(sector, board) >= 0)
        return;
    int wall = find_wall_behind(old, old_board);
    const Outline *outline = &sector->shape.outline;
    if (wall < 0 || outline->count != old->shape.outline.count)
        return;
    board.centre = vec3_from_plan(nearest_on_wall(outline, wall, vec3_to_plan(old_board.centre)),
                                  board.centre.z);
    if (find_wall_behind(sector, old_board) >= 0 || vec2_length(wall_facing(outline, wall)) == 0)
        return; /* the wall stayed, and the sign was taken off it */
    board.facing = wall_facing(outline, wall);
    g_autoptr(Object) copy = record_copy(sign, NULL);
    sign_set_board(copy, draft_map(draft), board, texture_id);
    draft_put(draft, copy);
}

void signs_follow_walls(Draft *draft, const Sector *old, const Change *before) {
    g_autoptr(GPtrArray) dependents =
        map_list_dependents(draft_map(draft), TABLE_SECTORS, old->record.id);
    for (guint i = 0; i < dependents->len; i++) {
        const Object *sign = dependents->pdata[i];
        if (sign->record.table != TABLE_OBJECTS || !sign->sign)
            continue;
        const ChangeEntry *entry = change_find(before, TABLE_OBJECTS, sign->record.id);
        if (!entry || entry->record)
            follow_wall(draft, sign, entry ? (const Object *)entry->record : sign, old);
    }
}
