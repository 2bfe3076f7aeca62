/* File > Publish. The default browser here is a script that notes what it is asked to open. */
#include "editor/tests/dialogs/support/driver.h"

#include <glib/gstdio.h>

#define PUBLISH_AS(name)                                                                           \
    { "Publish as a Web Page", .file = (name), .button = "_Publish" }

enum { POLL_MICROSECONDS = 10000, MOST_POLLS = 6000 };

static void write_file(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* It adds a line to the file "opened" for each page. */
static void install_browser(Scratch *scratch) {
    g_autofree char *log = g_shell_quote(scratch_path(scratch, "opened"));
    g_autofree char *script = g_strdup_printf("echo \"$1\" >>%s\n", log);
    g_autofree char *entry =
        g_strdup_printf("[Desktop Entry]\nType=Application\nName=Mock\nExec=sh \"%s\" %%f\n",
                        scratch_write(scratch, "browser.sh", script));
    g_autofree char *applications = g_build_filename(g_get_user_data_dir(), "applications", NULL);
    write_file(applications, "mock.desktop", entry);
    write_file(
        g_get_user_config_dir(), "mimeapps.list",
        "[Default Applications]\ntext/html=mock.desktop\nx-scheme-handler/file=mock.desktop\n");
    g_autoptr(GAppInfo) browser = g_app_info_get_default_for_uri_scheme("file");
    g_assert_nonnull(browser);
    g_assert_cmpstr(g_app_info_get_id(browser), ==, "mock.desktop");
}

static char *wait_for_browser(Scratch *scratch) {
    for (int poll = 0;; poll++) {
        g_autofree char *opened = NULL;
        if (g_file_get_contents(scratch_path(scratch, "opened"), &opened, NULL, NULL) &&
            g_str_has_suffix(opened, "\n"))
            return g_strchomp(g_steal_pointer(&opened));
        g_assert_cmpint(poll, <, MOST_POLLS);
        g_main_context_iteration(NULL, false);
        g_usleep(POLL_MICROSECONDS);
    }
}

static void test_page_is_written_and_opened_only_when_asked(void) {
    g_autoptr(Scratch) browser = scratch_new();
    install_browser(browser);
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    DRIVER_ACTIVATE(driver, "publish",
                    {"Publish as a Web Page", .offers = "map.html", .button = "_Cancel"});
    g_assert_null(driver_read(driver, "map.html"));
    DRIVER_ACTIVATE(driver, "publish", PUBLISH_AS("quiet"),
                    {"Published", "quiet.html", .button = "_Close"});
    g_autoptr(GBytes) page = driver_read(driver, "quiet.html");
    g_assert_nonnull(page);
    g_assert_cmpint(g_ascii_strncasecmp(g_bytes_get_data(page, NULL), "<!doctype html", 14), ==, 0);
    DRIVER_ACTIVATE(driver, "publish", PUBLISH_AS("<b> #1 & 100%"),
                    {"Published", "<b> #1 & 100%.html", .button = "_Open in Browser"});
    g_autofree char *opened = wait_for_browser(browser);
    g_assert_cmpstr(opened, ==, scratch_path(driver->scratch, "<b> #1 & 100%.html"));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/publish-dialog/page-is-written-and-opened-only-when-asked",
                    test_page_is_written_and_opened_only_when_asked);
    return driver_run_tests();
}
