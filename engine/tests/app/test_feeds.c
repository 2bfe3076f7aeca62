#include "engine/tests/motion/play.h"

#include "engine/app/feeds.h"
#include "formats/3dm/write.h"
#include "formats/base/file.h"

#include <glib-unix.h>
#include <string.h>

static void test_watch_keeps_the_camera(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_auto(Options) options = {.map = g_strdup(scratch_path(scratch, "map.3dm"))};
    g_autoptr(Map) closed = fixture_map(TWO_ROOMS(",'solid':true"));
    g_autoptr(Map) open = fixture_map(TWO_ROOMS(""));
    g_assert_true(map_save(closed, options.map, NULL));
    Watch watch = watch_start(options.map);
    g_autoptr(Session) session =
        session_new(map_copy(closed), game_view_new(1, NULL), &options.draw_options);
    g_assert_true(session_place_camera(session, "a,100,64,64,0,0,0", NULL));
    g_auto(Feeds) feeds = {.session = session, .options = &options, .watch = &watch};
    feeds_start(&feeds);

    g_assert_true(file_replace(options.map, "{", 1, NULL));
    while (!feeds_serve(&feeds, -1))
        continue;
    g_assert_nonnull(strstr(session->notice, "map.3dm"));
    g_assert_true(map_portal(session_map(session), "p")->solid);

    g_assert_true(map_save(open, options.map, NULL));
    while (!feeds_serve(&feeds, -1))
        continue;
    ASSERT_EYE(session->game, "a", 100, 64, 64);
    game_fly(session->game, (Vec3){300, 0, 0});
    ASSERT_EYE(session->game, "b", 400, 64, 64);
}

static void send_text(int descriptor, const char *text) {
    g_assert_cmpint(write(descriptor, text, strlen(text)), ==, strlen(text));
}

/* Nobody reads the replies until there are far more than a pipe holds. */
static void test_link_waits_for_neither_end(void) {
    enum { REQUESTS = 3000 };
    int requests[2], replies[2];
    g_assert_true(g_unix_open_pipe(requests, 0, NULL) && g_unix_open_pipe(replies, 0, NULL));
    g_autoptr(Session) session = session_new(map_new(), game_view_new(1, NULL), &(DrawOptions){0});
    g_auto(Feeds) feeds = {.session = session};
    feeds_start(&feeds);
    feeds.link = link_new(session, feeds.omissions, requests[0], replies[1]);
    for (int i = 0; i < REQUESTS; i++) {
        send_text(requests[1], "{\"advance\": 0}\n");
        g_assert_cmpint(link_serve(feeds.link, 0), ==, 1);
    }
    send_text(requests[1], "{\"advance\"");
    g_assert_cmpint(link_serve(feeds.link, 0), ==, 0);
    send_text(requests[1], ": 0}");
    close(requests[1]);
    for (int lines = 0; lines < REQUESTS + 1;) {
        link_serve(feeds.link, 0);
        char bytes[1 << 16];
        ssize_t size = read(replies[0], bytes, sizeof bytes);
        for (ssize_t i = 0; i < size; i++)
            lines += bytes[i] == '\n';
    }
    g_assert_true(link_has_ended(feeds.link));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/feeds/watch-keeps-the-camera", test_watch_keeps_the_camera);
    g_test_add_func("/feeds/link-waits-for-neither-end", test_link_waits_for_neither_end);
    return g_test_run();
}
