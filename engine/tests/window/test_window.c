/* Drives the real window with xdotool, and asks the link what came of it. */
#include "formats/3dm/write.h"
#include "formats/base/json_tree.h"
#include "formats/tests/support/fixtures.h"

#include <gio/gio.h>
#include <string.h>

enum { MOST_TRIES = 2000, NAP_MICROSECONDS = 10000 };

typedef struct Engine {
    Scratch *scratch;
    GSubprocess *process;
    GDataInputStream *replies;
    int camera_events;
} Engine;

typedef struct Eye {
    double x, y, z, yaw, pitch;
} Eye;

static void run_command(const char *command) {
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

/* Each answer takes the engine a frame. */
static Eye ask(Engine *engine) {
    const char request[] = "{\"advance\": 0}\n";
    g_usleep(NAP_MICROSECONDS);
    g_assert_true(g_output_stream_write_all(g_subprocess_get_stdin_pipe(engine->process), request,
                                            strlen(request), NULL, NULL, NULL));
    for (;; engine->camera_events++) {
        g_autofree char *line = g_data_input_stream_read_line(engine->replies, NULL, NULL, NULL);
        g_assert_nonnull(line);
        g_autoptr(json_t) reply = json_loads(line, 0, NULL);
        Eye eye = {0};
        g_assert_cmpint(json_unpack(reply, "{s:{s:[FFF], s:F, s:F}}", "camera", "at", &eye.x,
                                    &eye.y, &eye.z, "yaw", &eye.yaw, "pitch", &eye.pitch),
                        ==, 0);
        if (!json_object_get(reply, "event"))
            return eye;
    }
}

#define AWAIT(engine, condition)                                                                   \
    for (int tries = 0;; tries++) {                                                                \
        G_GNUC_UNUSED Eye eye = ask(engine);                                                       \
        if (condition)                                                                             \
            break;                                                                                 \
        g_assert_cmpint(tries, <, MOST_TRIES);                                                     \
    }

static void start_engine(Engine *engine, const void *layout) {
    g_autofree char *set_layout = g_strconcat("setxkbmap ", layout, NULL);
    run_command(set_layout);
    engine->scratch = scratch_new();
    g_autoptr(Map) map = fixture_two_rooms();
    const char *path = scratch_path(engine->scratch, "map.3dm");
    g_assert_true(map_save(map, path, NULL));
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_set_cwd(launcher, scratch_path(engine->scratch, "."));
    g_subprocess_launcher_setenv(launcher, "SDL_VIDEODRIVER", "x11", true);
    g_subprocess_launcher_setenv(launcher, "SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    engine->process =
        g_subprocess_launcher_spawn(launcher, NULL, ENFILADE_BIN_DIR "/enfilade-engine", path,
                                    "--link", "--size", "320x200", NULL);
    engine->replies = g_data_input_stream_new(g_subprocess_get_stdout_pipe(engine->process));
    ask(engine);
    run_command("xdotool search --onlyvisible --class enfilade-engine windowfocus --sync "
                "mousemove --window %1 160 100");
    for (int frame = 0; frame < 10; frame++)
        ask(engine);
}

static void end_engine(Engine *engine, G_GNUC_UNUSED const void *layout) {
    g_output_stream_close(g_subprocess_get_stdin_pipe(engine->process), NULL, NULL);
    g_assert_true(g_subprocess_wait_check(engine->process, NULL, NULL));
    g_object_unref(engine->replies);
    g_object_unref(engine->process);
    scratch_free(engine->scratch);
}

/* Key 25 is the one that an American keyboard has W on. */
static void test_keys_keep_their_places(Engine *engine, G_GNUC_UNUSED const void *layout) {
    run_command("xdotool keydown 25");
    AWAIT(engine, eye.x > 300 && eye.z > 56);
    run_command("xdotool keyup 25 key Tab keydown Prior");
    AWAIT(engine, eye.z > 90);
    run_command("xdotool keyup Prior key F1 F12");
    AWAIT(engine,
          g_file_test(scratch_path(engine->scratch, "enfilade-001.png"), G_FILE_TEST_EXISTS));
    g_assert_cmpint(engine->camera_events, >, 1);
}

static void test_mouse_at_rest_does_not_drift(Engine *engine, G_GNUC_UNUSED const void *layout) {
    run_command("xdotool click 1");
    for (int frame = 0; frame < 10; frame++)
        g_assert_cmpfloat(ask(engine).yaw, ==, 0);
    run_command("xdotool mousemove_relative -- -50 -20");
    AWAIT(engine, eye.yaw > 0 && eye.pitch > 0);
    Eye rest = ask(engine);
    for (int frame = 0; frame < 50; frame++) {
        Eye eye = ask(engine);
        g_assert_cmpmem(&eye, sizeof eye, &rest, sizeof rest);
    }
    g_assert_cmpfloat_with_epsilon(rest.yaw, 6, 0.01);
    run_command("xdotool key Escape Escape");
    g_assert_true(g_subprocess_wait_check(engine->process, NULL, NULL));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add("/window/french-keyboard", Engine, "fr", start_engine, test_keys_keep_their_places,
               end_engine);
    g_test_add("/window/russian-keyboard", Engine, "ru", start_engine, test_keys_keep_their_places,
               end_engine);
    g_test_add("/window/mouse-at-rest-does-not-drift", Engine, "us", start_engine,
               test_mouse_at_rest_does_not_drift, end_engine);
    return g_test_run();
}
