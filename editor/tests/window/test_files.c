/* The questions that the real window asks so that no work is lost. */
#include "editor/document/journal.h"
#include "editor/document/recovery.h"
#include "editor/tests/desktop/desktop.h"
#include "formats/3dm/read.h"
#include "formats/3dm/write.h"

static void answer(Desktop *desktop, const char *title, const char *keys) {
    g_autofree char *absent = g_strdup_printf("! xdotool search --onlyvisible --name '%s'", title);
    desktop_wait_until(desktop, absent + strlen("! "));
    desktop_keys(desktop, keys);
    desktop_wait_until(desktop, absent);
}

static guint count_offers(const Desktop *desktop) {
    g_autoptr(GPtrArray) recoveries =
        recovery_list(scratch_path(desktop_scratch(desktop), "home/enfilade/recovery"));
    return recoveries->len;
}

static void draw_a_triangle(Desktop *desktop) {
    desktop_click(desktop, 0, 0);
    desktop_click(desktop, 128, 0);
    desktop_click(desktop, 0, 128);
    desktop_keys(desktop, "Return");
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name '^[^d].*drawn.3dm'");
}

static void kill_editor(Desktop *desktop) {
    desktop_kill_editor(desktop);
    desktop_reap_editor(desktop);
}

static void test_untitled_work_waits_until_it_is_recovered_or_discarded(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    g_autoptr(Document) document = document_new(fixture_two_rooms(), NULL);
    Journal *journal =
        journal_new(document, scratch_path(desktop_scratch(desktop), "home/enfilade/recovery"));
    g_autoptr(Draft) draft = document_draft(document);
    draft_remove(draft, TABLE_PORTALS, "door");
    g_assert_true(document_commit(document, draft, "Delete", NULL, NULL));
    journal_free(journal);

    desktop_open_editor_alone(desktop);
    desktop_click(desktop, 0, 0);
    answer(desktop, "Recover Changes", "Escape");
    kill_editor(desktop);
    desktop_open_editor_alone(desktop);
    answer(desktop, "Recover Changes", "Return");
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name '^[^U].*Untitled'");
    kill_editor(desktop);
    g_assert_cmpuint(count_offers(desktop), ==, 1);
    desktop_open_editor_alone(desktop);
    answer(desktop, "Recover Changes", "alt+d");
    desktop_wait_until(desktop, "! ls \"$XDG_STATE_HOME\"/enfilade/recovery/* 2>&1");
}

static void test_outside_change_is_not_overwritten_unasked(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    const char *path = scratch_path(desktop_scratch(desktop), "drawn.3dm");
    desktop_open_editor(desktop);
    draw_a_triangle(desktop);
    g_autoptr(Map) theirs = fixture_two_rooms();
    g_assert_true(map_save(theirs, path, NULL));
    desktop_keys(desktop, "ctrl+s");
    answer(desktop, "Changed on Disk", "Escape");
    g_autoptr(Map) on_disk = map_load(path, NULL);
    g_assert_nonnull(map_sector(on_disk, "porch"));

    desktop_keys(desktop, "ctrl+shift+r");
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name '^drawn.3dm'");
    g_autoptr(Map) reloaded = desktop_save(desktop, "ctrl+s");
    g_assert_nonnull(map_sector(reloaded, "porch"));
    g_autoptr(Map) ours = desktop_save(desktop, "ctrl+z ctrl+s");
    g_assert_cmpuint(map_count(ours, TABLE_SECTORS), ==, 1);
}

static void test_replaced_map_is_rescued_under_a_name_with_our_ending(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    Scratch *scratch = desktop_scratch(desktop);
    desktop_open_editor(desktop);
    draw_a_triangle(desktop);
    map_free(desktop_save(desktop, "ctrl+s"));
    scratch_write(scratch, "drawn.3dm", "something else");
    desktop_keys(desktop, "ctrl+q");
    answer(desktop, "Unsaved Changes", "Escape");
    desktop_keys(desktop, "ctrl+shift+s");
    answer(desktop, "Save Map", "ctrl+a v 1 period 2 Return");
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name '^v1.2.3dm'");
    g_autoptr(Map) rescued = map_load(scratch_path(scratch, "v1.2.3dm"), NULL);
    g_assert_cmpuint(map_count(rescued, TABLE_SECTORS), ==, 1);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/files/untitled-work-waits-until-it-is-recovered-or-discarded",
                    test_untitled_work_waits_until_it_is_recovered_or_discarded);
    g_test_add_func("/files/outside-change-is-not-overwritten-unasked",
                    test_outside_change_is_not_overwritten_unasked);
    g_test_add_func("/files/replaced-map-is-rescued-under-a-name-with-our-ending",
                    test_replaced_map_is_rescued_under_a_name_with_our_ending);
    return g_test_run();
}
