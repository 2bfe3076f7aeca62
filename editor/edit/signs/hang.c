#include "editor/edit/signs/hang.h"

#include "editor/followup/add_picture.h"
#include "editor/followup/signs.h"
#include "formats/convert/image_file.h"
#include "formats/map/shape.h"

/* Of a picture's longer side. */
enum { PICTURE_UNITS = 48, PICTURE_MOST_TEXELS = 384 };

WallSpot wall_spot_at_eye(const Map *map, Wall wall, Vec2 place) {
    Vec2 at = wall_nearest_point(wall, place);
    double height = round(1.35 * map_player(map)->eye);
    return (WallSpot){wall,
                      vec3_from_plan(at, shape_floor_height(&wall.sector->shape, at) + height)};
}

static SignBoard board_at(WallSpot spot) {
    Vec2 place = wall_nearest_point(spot.wall, vec3_to_plan(spot.at));
    return (SignBoard){.centre = vec3_from_plan(place, spot.at.z),
                       .facing = vec2_left(wall_direction(spot.wall))};
}

static Object *object_new_at(Draft *draft, WallSpot spot, const char *stem, const Sign *sign) {
    g_autofree char *id = draft_new_id(draft, TABLE_OBJECTS, stem);
    Object *object = record_new(TABLE_OBJECTS, id);
    object->sector = g_strdup(spot.wall.sector->record.id);
    object->sign = sign_new(sign);
    return object;
}

char *edit_hang_sign(Draft *draft, WallSpot spot, const Sign *sign, GError **error) {
    g_autoptr(Object) object = object_new_at(draft, spot, "sign", sign);
    if (!sign_redraw(draft, object, board_at(spot), error))
        return NULL;
    draft_put(draft, object);
    return g_strdup(object->record.id);
}

/* An object shows clear texels as black. */
static void lay_on_white(Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t pixel = image->pixels[i];
        int alpha = (int)(pixel >> 24);
        image->pixels[i] =
            0xff000000 | colour_from_channels(255 - (255 - colour_red(pixel)) * alpha / 255,
                                              255 - (255 - colour_green(pixel)) * alpha / 255,
                                              255 - (255 - colour_blue(pixel)) * alpha / 255);
    }
}

char *edit_hang_picture(Draft *draft, WallSpot spot, const char *path, GError **error) {
    g_autoptr(Image) image =
        image_file_load(path, (ImageFit){.largest_side = PICTURE_MOST_TEXELS}, NULL, error);
    if (!image)
        return NULL;
    lay_on_white(image);
    g_autofree char *texture_id = draft_share_picture(draft, PICTURE_TEXTURE_STEM, image,
                                                      DITHER_DIFFUSION, PALETTE_MOST_COLOURS / 4);
    g_autoptr(Object) object = object_new_at(draft, spot, "picture", NULL);
    object->sign->frame = SIGN_FRAME_WOOD;
    SignBoard board = board_at(spot);
    board.size = vec2_scale((Vec2){image->width, image->height},
                            (double)PICTURE_UNITS / MAX(image->width, image->height));
    /* Any narrower, and its back would not be its longest wall. */
    board.size.x = fmax(board.size.x, 2);
    sign_set_board(object, draft_map(draft), board, texture_id);
    draft_put(draft, object);
    return g_strdup(object->record.id);
}

void edit_set_sign_text(Draft *draft, const char *id, const char *text) {
    const Object *object = map_object(draft_map(draft), id);
    if (object && object->sign) {
        g_autoptr(Object) copy = record_copy(object, NULL);
        record_set_text(&copy->sign->text, text);
        draft_put(draft, copy);
    }
}
