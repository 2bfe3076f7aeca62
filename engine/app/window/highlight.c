#include "engine/app/window/highlight.h"

#include "formats/map/names.h"

enum { INK = 0xffc76b, CROSSHAIR = 0xffffff, SHADOW = 0x14171c };

/* An outline is cut into dashes of this share of the frame's width, each tested with one ray. */
static const double dash_share = 1.0 / 120;

/* In pixels: how far inside its edge a face is looked for, and how far past the frame it is cut. */
static const double probe_inset = 1, frame_margin = 8;

enum { MOST_LABEL_LETTERS = 32 };

typedef struct Dash {
    Vec2 start, end;
} Dash;

static uint32_t blend(uint32_t under, Colour over, double cover) {
    uint32_t share = (uint32_t)(256 * cover), blended = 0;
    for (int shift = 0; shift < 24; shift += 8)
        blended |=
            ((under >> shift & 255) * (256 - share) + (over >> shift & 255) * share) >> 8 << shift;
    return blended;
}

static void draw_dash(Frame *frame, Dash dash, double radius, Colour colour, double opacity) {
    Box2 box = box2_grow(box2_include((Box2){dash.start, dash.start}, dash.end), radius + 1);
    for (int y = MAX(0, (int)box.low.y); y < MIN(frame->height, box.high.y); y++) {
        for (int x = MAX(0, (int)box.low.x); x < MIN(frame->width, box.high.x); x++) {
            Vec2 centre = {x + 0.5, y + 0.5};
            double away =
                vec2_distance(centre, vec2_nearest_on_segment(centre, dash.start, dash.end));
            uint32_t *pixel = &frame->pixels[y * frame->stride + x];
            *pixel = blend(*pixel, colour, opacity * CLAMP(radius + 0.5 - away, 0, 1));
        }
    }
}

/* With a dark rim, to show on any texture. */
static void draw_dashes(Frame *frame, const Dash *dashes, guint count, Colour colour) {
    double radius = fmax(1, frame->height / 600.0);
    for (guint i = 0; i < count; i++)
        draw_dash(frame, dashes[i], 2 * radius, SHADOW, 0.6);
    for (guint i = 0; i < count; i++)
        draw_dash(frame, dashes[i], radius, colour, 1);
}

/* The face's corners in pixels, as a new array of Vec2s. */
static GArray *project_face(const Pick *target, const DrawOptions *draw_options) {
    double focal_length = focal_length_from_fov(draw_options->width, draw_options->fov_degrees);
    Vec2 middle = {draw_options->width / 2.0, draw_options->height / 2.0};
    g_auto(Polygon) polygon = polygon_copy(target->polygon);
    polygon_transform(&polygon, &target->to_view);
    for (int quarter = 0; quarter < 4; quarter++) {
        Vec2 side = vec2_from_degrees(90 * quarter);
        double reach = fabs(vec2_dot(side, middle)) + frame_margin;
        polygon_clip(&polygon, (Plane){vec3_unit(vec3_from_plan(side, reach / focal_length)), 0});
    }
    polygon_clip(&polygon, (Plane){VEC3_UP, -target->distance / 4096});
    GArray *corners = g_array_new(false, false, sizeof(Vec2));
    for (int i = 0; i < polygon.count && target->distance > 0; i++) {
        Vec3 point = polygon.points[i];
        Vec2 pixel =
            vec2_add(middle, vec2_scale((Vec2){point.x, -point.y}, focal_length / point.z));
        g_array_append_val(corners, pixel);
    }
    return corners;
}

void highlight_target(Frame *frame, Picker *picker, const Snapshot *snapshot,
                      const DrawOptions *draw_options, const Pick *target) {
    g_autoptr(GArray) corners = project_face(target, draw_options);
    g_autoptr(GArray) dashes = g_array_new(false, false, sizeof(Dash));
    Outline outline = {(Vec2 *)corners->data, (int)corners->len};
    double inset = outline.count > 0 && outline_area(&outline) < 0 ? -probe_inset : probe_inset;
    Box2 view = {{0, 0}, {draw_options->width, draw_options->height}};
    for (int i = 0; i < outline.count; i++) {
        Vec2 start = outline.items[i], end = outline_point(&outline, i + 1);
        Vec2 inward = vec2_scale(vec2_left(vec2_unit(vec2_subtract(end, start))), inset);
        int count =
            (int)ceil(vec2_distance(start, end) / fmax(2, draw_options->width * dash_share));
        for (int j = 0; j < count; j++) {
            Dash dash = {vec2_between(start, end, (double)j / count),
                         vec2_between(start, end, (j + 1.0) / count)};
            Vec2 probe = vec2_add(vec2_between(dash.start, dash.end, 0.5), inward);
            Pick seen = box2_meets(view, (Box2){probe, probe})
                            ? picker_find(picker, snapshot, draw_options, probe)
                            : (Pick){0};
            if (pick_is_like(&seen, target))
                g_array_append_val(dashes, dash);
        }
    }
    draw_dashes(frame, (Dash *)dashes->data, dashes->len, INK);
}

void highlight_middle(Frame *frame) {
    Vec2 middle = {frame->width / 2.0, frame->height / 2.0};
    double size = fmax(10, frame->height / 45.0);
    Dash arms[4];
    for (int quarter = 0; quarter < 4; quarter++) {
        Vec2 way = vec2_scale(vec2_from_degrees(90 * quarter), size);
        arms[quarter] = (Dash){vec2_add(middle, vec2_scale(way, 0.4)), vec2_add(middle, way)};
    }
    draw_dashes(frame, arms, G_N_ELEMENTS(arms), CROSSHAIR);
}

static void append_row(GString *text, const char *label, const char *name) {
    glong length = g_utf8_strlen(name, -1);
    g_autofree char *start = g_utf8_substring(name, 0, MIN(length, MOST_LABEL_LETTERS));
    g_string_append_printf(text, "%s%s\t%s%s", text->len > 0 ? "\n" : "", label,
                           g_strdelimit(start, "\t\n", ' '),
                           length > MOST_LABEL_LETTERS ? "..." : "");
}

char *target_describe(const Pick *target) {
    static const char *const parts[] = {"Wall", "Floor", "Ceiling"};
    static const char *const sides[] = {"Side", "Underside", "Top"};
    static const char *const ways[] = {[PORTAL_NORMAL] = "Through",
                                       [PORTAL_NON_EUCLIDEAN] = "Through",
                                       [PORTAL_MIRROR] = "In",
                                       [PORTAL_TELEPORTER] = "Teleporter"};
    const Record *record = target->record;
    g_autofree char *name = record_name(record);
    GString *text = g_string_new(NULL);
    if (record->table == TABLE_SECTORS)
        append_row(text, parts[target->face.part], name);
    else
        append_row(text, record->table == TABLE_OBJECTS ? sides[target->face.part] : "Veil", name);
    append_row(text, "Texture", target->surface->texture ? target->surface->texture : "none");
    if (target->face.part != FACE_WALL)
        g_string_append_printf(text, "\nHeight\t%.0f", round(target->at.z) + 0.0);
    if (target->through && &target->through->record != record) {
        g_autofree char *portal = record_name(target->through);
        append_row(text, ways[target->through->kind], portal);
    }
    return g_string_free(text, false);
}
