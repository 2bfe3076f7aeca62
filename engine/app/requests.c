#include "engine/app/requests.h"

#include "formats/3dm/decode.h"
#include "formats/base/error.h"
#include "formats/base/json_text.h"
#include "formats/map/verify.h"

#include <string.h>

/* `extra` takes further members of the reply, each with a comma before it. */
typedef bool Handler(Stage *stage, json_t *value, GString *extra, GError **error);

static bool refuse(GError **error, const char *expected) {
    return error_set(error, ENFILADE_ERROR_INVALID, "expected %s", expected);
}

static bool is_number_within(const json_t *value, double low, double high) {
    return json_is_number(value) && json_number_value(value) >= low &&
           json_number_value(value) <= high;
}

/* A string that is not empty and holds no NUL. */
static bool is_text(const json_t *value) {
    size_t length = json_string_length(value);
    return length > 0 && strlen(json_string_value(value)) == length;
}

static bool read_triple(const json_t *value, const char *form, double *numbers, GError **error) {
    for (size_t i = 0; i < 3; i++) {
        const json_t *item = json_array_get(value, i);
        if (json_array_size(value) != 3 || !is_number_within(item, -LIMIT_NUMBER, LIMIT_NUMBER))
            return error_set(error, ENFILADE_ERROR_INVALID,
                             "expected %s: three numbers within %g of zero", form, LIMIT_NUMBER);
        numbers[i] = json_number_value(item);
    }
    return true;
}

static bool check_seconds(const json_t *value, GError **error) {
    return is_number_within(value, 0, GAME_MOST_SECONDS) ||
           error_set(error, ENFILADE_ERROR_INVALID, "expected from 0 to %d seconds",
                     GAME_MOST_SECONDS);
}

static bool answer_camera(Stage *stage, json_t *value, G_GNUC_UNUSED GString *extra,
                          GError **error) {
    return is_text(value) ? stage_place_camera(stage, json_string_value(value), error)
                          : refuse(error, "a string: \"SECTOR,X,Y,Z,YAW,PITCH,ROLL\"");
}

static bool answer_move(Stage *stage, json_t *value, G_GNUC_UNUSED GString *extra, GError **error) {
    double way[3] = {0};
    if (!read_triple(value, "[FORWARD, RIGHT, UP]", way, error))
        return false;
    game_fly(stage->game, (Vec3){way[0], way[1], way[2]});
    return true;
}

static bool answer_turn(Stage *stage, json_t *value, G_GNUC_UNUSED GString *extra, GError **error) {
    double by[3] = {0};
    if (!read_triple(value, "[YAW, PITCH, ROLL]", by, error))
        return false;
    game_turn(stage->game, (CameraAngles){by[0], by[1], by[2]});
    return true;
}

static bool answer_screenshot(Stage *stage, json_t *value, GString *extra, GError **error) {
    if (!is_text(value))
        return refuse(error, "the path of a PNG file to write");
    g_autofree char *backup = NULL;
    if (!stage_save_screenshot(stage, json_string_value(value), &backup, error))
        return false;
    if (backup) {
        g_string_append(extra, ", \"backup\": ");
        json_text_append_string(extra, backup);
    }
    return true;
}

static bool answer_walk(Stage *stage, json_t *value, G_GNUC_UNUSED GString *extra, GError **error) {
    json_t *seconds = NULL;
    double forward = 0, right = 0;
    int run = false, crouch = false, jump = false;
    json_error_t fault;
    if (json_unpack_ex(value, &fault, JSON_STRICT, "{s:o, s?F, s?F, s?b, s?b, s?b}", "seconds",
                       &seconds, "forward", &forward, "right", &right, "run", &run, "crouch",
                       &crouch, "jump", &jump) != 0)
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "expected an object with seconds, and any of forward, right, run, crouch "
                         "and jump (%s)",
                         fault.text);
    if (fabs(forward) > 1 || fabs(right) > 1)
        return refuse(error, "forward and right from -1 to 1");
    if (!check_seconds(seconds, error))
        return false;
    game_set_flying(stage->game, false);
    game_advance(stage->game, &(Controls){forward, right, 0, run, crouch, jump},
                 json_number_value(seconds));
    return true;
}

static bool answer_use(Stage *stage, json_t *value, GString *extra, GError **error) {
    if (!json_is_true(value))
        return refuse(error, "true");
    const char *used = game_use(stage->game);
    g_string_append(extra, used ? ", \"used\": " : ", \"used\": null");
    if (used)
        json_text_append_string(extra, used);
    return true;
}

static bool answer_advance(Stage *stage, json_t *value, G_GNUC_UNUSED GString *extra,
                           GError **error) {
    if (!check_seconds(value, error))
        return false;
    game_advance(stage->game, &(Controls){0}, json_number_value(value));
    return true;
}

static bool answer_point(Stage *stage, json_t *value, GString *extra, GError **error) {
    json_t *across = json_array_get(value, 0), *down = json_array_get(value, 1);
    if (json_array_size(value) != 2 || !is_number_within(across, 0, 1) ||
        !is_number_within(down, 0, 1))
        return refuse(error, "[ACROSS, DOWN]: two shares of the view, from 0 to 1");
    const Look *look = &stage->options->look;
    Moment moment = game_moment(stage->game, false);
    Target target = pointing_find(
        stage->pointing, &moment, look,
        (Vec2){json_number_value(across) * look->width, json_number_value(down) * look->height});
    g_string_append(extra, ", \"target\": ");
    reply_append_target(extra, &target);
    return true;
}

static bool answer_notice(Stage *stage, json_t *value, G_GNUC_UNUSED GString *extra,
                          GError **error) {
    if (!is_text(value))
        return refuse(error, "some text to show");
    record_set_text(&stage->notice, json_string_value(value));
    return true;
}

static const struct {
    const char *name;
    Handler *answer;
} requests[] = {
    {"camera", answer_camera},   {"move", answer_move},   {"screenshot", answer_screenshot},
    {"turn", answer_turn},       {"walk", answer_walk},   {"use", answer_use},
    {"advance", answer_advance}, {"point", answer_point}, {"notice", answer_notice},
};

static bool dispatch(Stage *stage, json_t *request, GString *extra, GError **error) {
    void *member = json_object_size(request) == 1 ? json_object_iter(request) : NULL;
    const char *name = member ? json_object_iter_key(member) : NULL;
    for (gsize i = 0; name && i < G_N_ELEMENTS(requests); i++) {
        if (!g_str_equal(name, requests[i].name))
            continue;
        if (requests[i].answer(stage, json_object_iter_value(member), extra, error))
            return true;
        g_prefix_error(error, "%s: ", name);
        return false;
    }
    g_autoptr(GString) known = g_string_new("change");
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++)
        g_string_append_printf(known, ", %s", requests[i].name);
    if (name)
        return error_set(error, ENFILADE_ERROR_INVALID, "\"%.200s\" is not one of the requests: %s",
                         name, known->str);
    return error_set(error, ENFILADE_ERROR_INVALID,
                     "a request is an object with exactly one of these keys: %s", known->str);
}

static bool answer_change(Stage *stage, JsonScanner *scanner, GError **error) {
    g_autoptr(Change) change = decode_change(scanner, error);
    JsonString other;
    if (change && json_scanner_next_member(scanner, 1, &other))
        return error_set(error, ENFILADE_ERROR_INVALID, "a request has exactly one key");
    if (!change || !json_scanner_expect_end(scanner) ||
        !change_verify(change, stage_map(stage), error)) {
        g_prefix_error(error, "change: ");
        return false;
    }
    stage_apply(stage, change);
    return true;
}

/* A change can be as large as a map, so it is read from the text. The rest are made into a tree,
 * which takes many times their size. Bad syntax leaves a fault in the scanner, and no error. */
static bool carry_out(Stage *stage, JsonScanner *scanner, GString *extra, GError **error) {
    enum { MOST_TREE_BYTES = 1 << 20 };
    JsonString key;
    if (json_scanner_accept(scanner, '{') && json_scanner_next_member(scanner, 0, &key) &&
        json_string_is(key, "change"))
        return answer_change(stage, scanner, error);
    if (scanner->fault)
        return false;
    gsize size = (gsize)(scanner->end - scanner->start);
    if (size > MOST_TREE_BYTES)
        return error_set(error, ENFILADE_ERROR_LIMIT,
                         "past the limit of 1 MiB for a request that is not a change");
    scanner->at = scanner->start;
    if (!json_scanner_skip(scanner) || !json_scanner_expect_end(scanner))
        return false;
    json_error_t cause;
    g_autoptr(json_t) request = json_loadb(
        scanner->start, size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_ALLOW_NUL, &cause);
    if (!request)
        return error_set(error, ENFILADE_ERROR_INVALID, "column %d: %s", cause.column, cause.text);
    return dispatch(stage, request, extra, error);
}

void request_answer(Stage *stage, const char *text, gsize size, GString *reply) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) extra = g_string_new(NULL);
    g_auto(JsonScanner) scanner = json_scanner_start(text, size);
    if (carry_out(stage, &scanner, extra, &error)) {
        g_string_append(reply, "{\"ok\": true, \"camera\": ");
        reply_append_camera(reply, stage->game);
        g_string_append_printf(reply, "%s}", extra->str);
    } else {
        g_autofree char *message =
            error ? g_strdup(error->message)
                  : g_strdup_printf("column %d: %s", json_scanner_column(&scanner), scanner.fault);
        reply_append_error(reply, message);
    }
}

void reply_append_error(GString *reply, const char *message) {
    g_string_append(reply, "{\"ok\": false, \"error\": ");
    json_text_append_string(reply, message);
    g_string_append_c(reply, '}');
}

/* To a millionth: the digits past that are only rounding. */
static double tidy_number(double number) {
    return round(number * 1e6) / 1e6;
}

static void append_number(GString *reply, const char *before, double number) {
    g_string_append(reply, before);
    json_text_append_number(reply, tidy_number(number));
}

static void append_triple(GString *reply, const char *key, Vec3 triple) {
    g_string_append_printf(reply, ", \"%s\": ", key);
    append_number(reply, "[", triple.x);
    append_number(reply, ", ", triple.y);
    append_number(reply, ", ", triple.z);
    g_string_append_c(reply, ']');
}

static void append_id(GString *reply, const char *before, const void *record) {
    g_string_append(reply, before);
    if (record)
        json_text_append_string(reply, ((const Record *)record)->id);
    else
        g_string_append(reply, "null");
}

void reply_append_target(GString *reply, const Target *target) {
    if (!target->record) {
        g_string_append(reply, "null");
        return;
    }
    g_string_append_printf(reply, "{\"table\": \"%s\"", table_name(target->record->table));
    append_id(reply, ", \"id\": ", target->record);
    g_string_append_printf(reply, ", \"face\": \"%s:%d\"", face_part_name(target->face.part),
                           target->face.index);
    append_id(reply, ", \"sector\": ", target->cell->sector);
    append_id(reply, ", \"through\": ", target->through);
    append_number(reply, ", \"distance\": ", target->distance);
    append_triple(reply, "at", target->at);
    append_triple(reply, "normal", target->normal);
    append_triple(reply, "right", target->right);
    append_triple(reply, "up", target->up);
    g_string_append_c(reply, '}');
}

void reply_append_camera(GString *reply, const Game *game) {
    Camera camera = player_camera(game_player(game));
    CameraAngles angles = camera_angles(&camera);
    append_id(reply, "{\"sector\": ", camera.cell ? camera.cell->sector : NULL);
    append_triple(reply, "at", camera.at);
    append_number(reply, ", \"yaw\": ", fmod(tidy_number(angles.yaw), 360));
    append_number(reply, ", \"pitch\": ", angles.pitch);
    append_number(reply, ", \"roll\": ", angles.roll);
    append_number(reply, ", \"size\": ", camera.size);
    g_string_append_c(reply, '}');
}
