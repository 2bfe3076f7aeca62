#include "formats/base/display_text.h"

static void assert_gives(char *result, const char *expected) {
    g_assert_cmpstr(result, ==, expected);
    g_free(result);
}

static void test_ordinary_text_is_kept(void) {
    assert_gives(display_line("Зал <b> & 部屋", 12), "Зал <b> & 部屋");
    assert_gives(display_paragraphs("one\n\ntwo/three ", 80), "one\n\ntwo/three ");
    assert_gives(display_line(NULL, 80), NULL);
}

static void test_undrawable_characters_are_replaced(void) {
    assert_gives(display_line("a\tb\nc\x7f\xc2\x85\xe2\x80\xa8", 80), "a b c   ");
    assert_gives(display_line("\xef\xbf\xbf\xef\xb7\xaf\xf4\x8f\xbf\xbe\xff", 80),
                 "\ufffd\ufffd\ufffd\ufffd");
}

static void test_long_text_keeps_both_ends(void) {
    assert_gives(display_line("αβγδεζηθικ", 5), "αβ…ικ");
    assert_gives(display_line("αβγδεζηθικ", 6), "αβγ…ικ");
    g_autofree char *name = g_strnfill(100000, 'W');
    g_autofree char *message = g_strdup_printf("sector \"%s\" has no way in", name);
    g_autofree char *shown = display_paragraphs(message, DISPLAY_MESSAGE_LENGTH);
    g_assert_true(g_regex_match_simple("^sector \"W{9,30}…W{9,30}\" has no way in$", shown, 0, 0));
    for (gsize i = 0; i < 100000; i += 2)
        name[i] = ' ';
    g_autofree char *words = display_paragraphs(name, 300);
    g_assert_cmpint(g_utf8_strlen(words, -1), ==, 300);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/display-text/ordinary-text-is-kept", test_ordinary_text_is_kept);
    g_test_add_func("/display-text/undrawable-characters", test_undrawable_characters_are_replaced);
    g_test_add_func("/display-text/long-text-keeps-both-ends", test_long_text_keeps_both_ends);
    return g_test_run();
}
