#include "formats/tests/fuzz/support/mutate.h"

typedef struct Span {
    gsize start, length;
} Span;

/* The length of the token that starts there, or 0. */
typedef gsize Measure(const char *at);

static gsize measure_number(const char *at) {
    return g_ascii_isdigit(at[*at == '-']) ? 1 + strspn(at + 1, "0123456789.e-") : 0;
}

static gsize measure_string(const char *at) {
    const char *end = *at == '"' ? strchr(at + 1, '"') : NULL;
    return end ? (gsize)(end + 1 - at) : 0;
}

static gsize measure_line(const char *at) {
    const char *end = strchr(at, '\n');
    return end ? (gsize)(end + 1 - at) : 0;
}

/* Each token is as likely as any other. */
static Span choose_token(const GString *text, Measure *measure, GRand *random) {
    Span chosen = {0};
    int count = 0;
    for (gsize at = 0; at < text->len;) {
        gsize length = measure(text->str + at);
        if (length > 0 && g_rand_int_range(random, 0, ++count) == 0)
            chosen = (Span){at, length};
        at += MAX(length, 1);
    }
    return chosen;
}

static void replace(GString *text, Span span, const char *with) {
    g_string_erase(text, (gssize)span.start, (gssize)span.length);
    g_string_insert(text, (gssize)span.start, with);
}

static char *copy_token(const GString *text, Measure *measure, GRand *random) {
    Span span = choose_token(text, measure, random);
    return g_strndup(text->str + span.start, span.length);
}

static void mutate_number(GString *text, GRand *random) {
    /* Tolerances, limits, and sizes at which sums and products go wrong. */
    static const double edges[] = {
        0,  1e-320, 1e-160, 1e-9, 1.0 / 256, 1.0 / 128, 1.0 / 64, 0.5,     1,       2,   16,  24,
        56, 64,     90,     255,  1e3,       4096,      32767,    1 << 18, 1 << 20, 1e9, 1e15};
    Span span = choose_token(text, measure_number, random);
    double edge = edges[g_rand_int_range(random, 0, G_N_ELEMENTS(edges))];
    double number = g_rand_boolean(random) ? edge : -edge;
    if (g_rand_boolean(random))
        number += g_ascii_strtod(text->str + span.start, NULL);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    replace(text, span, g_ascii_formatd(digits, sizeof digits, "%.12g", number));
}

static void copy_over(GString *text, Measure *measure, GRand *random) {
    g_autofree char *token = copy_token(text, measure, random);
    replace(text, choose_token(text, measure, random), token);
}

/* The copy's first string gets another letter, since it may be an id. */
static void repeat_line(GString *text, GRand *random) {
    Span span = choose_token(text, measure_line, random);
    g_autofree char *line = g_strndup(text->str + span.start, span.length);
    if (line[0] == '"' && g_ascii_isalpha(line[1]))
        line[1] = (char)g_rand_int_range(random, 'a', 'z' + 1);
    replace(text, (Span){span.start, 0}, line);
}

void mutate_text(GString *text, GRand *random) {
    switch (g_rand_int_range(random, 0, 10)) {
    case 0:
        copy_over(text, measure_string, random);
        break;
    case 1:
        repeat_line(text, random);
        break;
    case 2:
        replace(text, choose_token(text, measure_line, random), "");
        break;
    case 3:
    case 4:
        copy_over(text, measure_number, random);
        break;
    default:
        mutate_number(text, random);
    }
}
