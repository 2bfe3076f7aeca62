/* The engine under a Wayland compositor of the test's own, which offers no seat. */
#include "formats/tests/support/fixtures.h"

#include <gio/gio.h>
#include <wayland-server.h>

#define ENGINE ENFILADE_BIN_DIR "/enfilade-engine"

static void note_end(GObject *process, GAsyncResult *result, void *errors) {
    g_assert_true(
        g_subprocess_communicate_utf8_finish(G_SUBPROCESS(process), result, NULL, errors, NULL));
}

/* With its input closed, the engine ends as soon as it has a window. Returns its exit status. */
static int run_engine(const char *driver, bool has_x11, char **errors) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *socket = scratch_path(scratch, "wayland");
    struct wl_display *display = wl_display_create();
    g_assert_cmpint(wl_display_add_socket(display, socket), ==, 0);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE |
                                  G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_subprocess_launcher_setenv(launcher, "WAYLAND_DISPLAY", socket, true);
    g_subprocess_launcher_unsetenv(launcher, "SDL_VIDEODRIVER");
    /* Mesa leaks as it is unloaded, where no suppression can name it. */
    g_subprocess_launcher_setenv(launcher, "SDL_RENDER_DRIVER", "software", true);
    g_subprocess_launcher_setenv(launcher, "SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    if (driver)
        g_subprocess_launcher_setenv(launcher, "SDL_VIDEODRIVER", driver, true);
    if (!has_x11)
        g_subprocess_launcher_unsetenv(launcher, "DISPLAY");
    g_autoptr(GSubprocess) engine =
        g_subprocess_launcher_spawn(launcher, NULL, ENGINE, "--link", NULL);
    g_subprocess_communicate_utf8_async(engine, "", NULL, note_end, errors);
    while (!*errors) {
        wl_event_loop_dispatch(wl_display_get_event_loop(display), 10);
        wl_display_flush_clients(display);
        g_main_context_iteration(NULL, false);
    }
    wl_display_destroy_clients(display);
    wl_display_destroy(display);
    g_assert_true(g_subprocess_get_if_exited(engine));
    return g_subprocess_get_exit_status(engine);
}

static void test_the_cause_is_named(void) {
    const char *drivers[] = {NULL, "wayland"};
    for (gsize i = 0; i < G_N_ELEMENTS(drivers); i++) {
        g_autofree char *errors = NULL;
        g_assert_cmpint(run_engine(drivers[i], false, &errors), !=, 0);
        g_assert_nonnull(strstr(errors, "no seat"));
    }
}

static void test_x11_is_used_instead(void) {
    g_autofree char *errors = NULL;
    int status = run_engine("wayland", true, &errors);
    g_test_message("%s", errors);
    g_assert_cmpint(status, ==, 0);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wayland/the-cause-is-named", test_the_cause_is_named);
    g_test_add_func("/wayland/x11-is-used-instead", test_x11_is_used_instead);
    return g_test_run();
}
