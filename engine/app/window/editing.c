#include "engine/app/window/editing.h"

#include "engine/app/window/highlight.h"
#include "engine/play/replies.h"

enum { WHEEL_PAUSE_MICROSECONDS = 1500000, WHEEL_SLACK_PIXELS = 4 };

void editing_clear(Editing *editing) {
    g_clear_pointer(&editing->wheel_target, g_free);
}

/* Returns false if the pointer is off the view. */
static bool find_pixel(const Editing *editing, const Look *look, double zoom, Vec2 *pixel) {
    Vec2 away = {0, 0};
    if (!devices_has_mouse()) {
        if (!screen_has_pointer(editing->screen))
            return false;
        away = screen_from_middle(editing->screen, editing->devices->pointer);
    }
    *pixel = vec2_add((Vec2){look->width / 2.0, look->height / 2.0}, vec2_scale(away, 1 / zoom));
    return box2_meets((Box2){{0, 0}, {look->width, look->height}}, (Box2){*pixel, *pixel});
}

static bool wheel_carries_on(const Editing *editing, Vec2 pixel, CameraAngles gaze) {
    return editing->wheel_target &&
           g_get_monotonic_time() - editing->wheel_time < WHEEL_PAUSE_MICROSECONDS &&
           vec2_distance(pixel, editing->wheel_pixel) <= WHEEL_SLACK_PIXELS &&
           hypot(gaze.yaw - editing->wheel_gaze.yaw, gaze.pitch - editing->wheel_gaze.pitch) < 1;
}

void editing_send(Editing *editing, Order order, const Look *look, double zoom) {
    Moment moment = game_moment(editing->session->game, true);
    Vec2 pixel = {0, 0};
    Target target = find_pixel(editing, look, zoom, &pixel)
                        ? pointing_find(editing->session->pointing, &moment, look, pixel)
                        : (Target){0};
    g_autoptr(GString) text = g_string_new(NULL);
    reply_append_target(text, &target);
    bool is_wheel = g_str_equal(order.verb, "raise");
    if (is_wheel && wheel_carries_on(editing, pixel, moment.player.gaze)) {
        g_string_assign(text, editing->wheel_target);
    } else {
        record_set_text(&editing->wheel_target, is_wheel ? text->str : NULL);
        editing->wheel_pixel = pixel;
        editing->wheel_gaze = moment.player.gaze;
    }
    editing->wheel_time = g_get_monotonic_time();
    g_autofree char *members = g_strdup_printf(
        "\"do\": \"%s\", \"shift\": %s, \"by\": [%.0f, %.0f], \"target\": %s", order.verb,
        order.shift ? "true" : "false", order.by.x, order.by.y, text->str);
    link_send_event(editing->link, "edit", members);
}

void editing_show(Editing *editing, Frame *frame, const Look *look, double zoom, bool is_wanted) {
    Moment moment = game_moment(editing->session->game, true);
    Vec2 pixel;
    Target target = is_wanted && find_pixel(editing, look, zoom, &pixel)
                        ? pointing_find(editing->session->pointing, &moment, look, pixel)
                        : (Target){0};
    g_autofree char *label = target.record ? target_describe(&target) : NULL;
    screen_set_card(editing->screen, CARD_TARGET, label);
    if (target.record)
        highlight_target(frame, editing->session->pointing, &moment, look, &target);
    if (is_wanted && devices_has_mouse())
        highlight_middle(frame);
}
