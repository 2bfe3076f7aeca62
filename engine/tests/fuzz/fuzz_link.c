/* The input is lines of requests to an engine that starts with no map. */
#include "engine/play/requests.h"
#include "formats/base/json_tree.h"
#include "formats/tests/fuzz/support/target.h"

/* A fuzzer must not spend its time on minutes of play. */
static bool is_skipped(const char *line, gsize size) {
    const char *start = memchr(line, '{', size); /* past any byte-order mark */
    g_autoptr(json_t) request =
        start ? json_loadb(start, size - (gsize)(start - line), JSON_ALLOW_NUL, NULL) : NULL;
    double seconds =
        json_number_value(json_object_get(request, "advance")) +
        json_number_value(json_object_get(json_object_get(request, "walk"), "seconds"));
    return seconds > 1 && seconds <= GAME_MOST_SECONDS;
}

static bool answer(Session *session, const char *line, gsize size) {
    g_autoptr(GString) text = g_string_new(NULL);
    request_answer(session, line, size, text);
    g_assert_null(strchr(text->str, '\n'));
    g_autoptr(json_t) reply = json_loads(text->str, 0, NULL);
    bool is_done = json_is_true(json_object_get(reply, "ok"));
    g_assert_nonnull(json_object_get(reply, is_done ? "camera" : "error"));
    return is_done;
}

bool fuzz_read(const uint8_t *data, gsize size) {
    const DrawOptions draw_options = {.width = 32, .height = 24, .fov_degrees = 90, .light = true};
    g_autoptr(Session) session = session_new(map_new(), game_view_new(1, NULL), &draw_options);
    bool are_all_done = true;
    for (gsize start = 0, end = 0; start < size; start = ++end) {
        while (end < size && data[end] != '\n')
            end++;
        if (!is_skipped((const char *)data + start, end - start))
            are_all_done &= answer(session, (const char *)data + start, end - start);
        game_view_draw(session->game_view, session->game, &draw_options);
    }
    fuzz_check_round_trip(session_map(session));
    return are_all_done;
}
