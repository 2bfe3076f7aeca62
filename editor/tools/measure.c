#include "editor/tools/measure.h"

#include "formats/map/limits.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

/* Pasted text may have tabs, line ends and no-break spaces. */
static const char *skip_spaces(const char *text) {
    while (g_unichar_isspace(g_utf8_get_char_validated(text, -1)))
        text = g_utf8_next_char(text);
    return text;
}

/* What the character means in a number, or 0. */
static char number_character(const char *text) {
    enum { MINUS_SIGN = 0x2212 };
    gunichar character = g_utf8_get_char_validated(text, -1);
    if (g_unichar_isdigit(character))
        return (char)('0' + g_unichar_digit_value(character));
    if (character == MINUS_SIGN)
        return '-';
    return (char)(character < 128 && strchr("+-.,eE", (int)character) ? character : 0);
}

/* "1,200" is a thousand times more to some than to others, and only a locale with a decimal comma
 * says which. */
static bool is_ambiguous(const char *digits) {
    return *localeconv()->decimal_point != ',' &&
           g_regex_match_simple("^[+-]?[1-9][0-9]{0,2},[0-9]{3}(?![0-9])", digits, 0, 0);
}

const char *measure_read_number(const char *text, double *number) {
    text = skip_spaces(text);
    g_autoptr(GString) digits = g_string_new(NULL);
    for (const char *next = text; number_character(next); next = g_utf8_next_char(next))
        g_string_append_c(digits, number_character(next));
    if (is_ambiguous(digits->str))
        return NULL;
    char *end = NULL;
    *number = g_ascii_strtod(g_strdelimit(digits->str, ",", '.'), &end);
    if (end == digits->str || !isfinite(*number))
        return NULL;
    return skip_spaces(g_utf8_offset_to_pointer(text, end - digits->str));
}

/* Reads a number and any unit after it. `unit` is left alone if there is none. */
static const char *read_quantity(const char *text, double *number, double *unit) {
    static const struct {
        const char *sign;
        double size;
    } UNITS[] = {{"mm", UNITS_PER_METRE / 1000.0},
                 {"cm", UNITS_PER_METRE / 100.0},
                 {"m", UNITS_PER_METRE},
                 {"u", 1}};
    text = measure_read_number(text, number);
    for (gsize i = 0; text && i < G_N_ELEMENTS(UNITS); i++) {
        gsize length = strlen(UNITS[i].sign);
        if (g_ascii_strncasecmp(text, UNITS[i].sign, length) == 0) {
            *unit = UNITS[i].size;
            return skip_spaces(text + length);
        }
    }
    return text;
}

const char *measure_read_length(const char *text, bool in_metres, double *units) {
    double unit = in_metres ? UNITS_PER_METRE : 1;
    text = read_quantity(text, units, &unit);
    *units *= unit;
    return text;
}

const char *measure_read_size(const char *text, bool in_metres, Vec2 *size) {
    Vec2 units = {0, 0};
    text = read_quantity(text, &size->x, &units.x);
    size->y = size->x;
    if (text && *text) {
        bool has_sign = strchr("xX*", *text) || g_str_has_prefix(text, "×");
        text = read_quantity(has_sign ? g_utf8_next_char(text) : text, &size->y, &units.y);
    }
    double shared = fmax(units.x, units.y);
    if (shared == 0)
        shared = in_metres ? UNITS_PER_METRE : 1;
    size->x *= units.x > 0 ? units.x : shared;
    size->y *= units.y > 0 ? units.y : shared;
    return text;
}

/* Adding zero turns -0 into 0. */
static double round_to(double number, double parts) {
    return round(number * parts) / parts + 0.0;
}

char *measure_format_length(double units, bool in_metres) {
    return in_metres ? g_strdup_printf("%.10g m", round_to(units / UNITS_PER_METRE, 1000))
                     : g_strdup_printf("%.10g", round_to(units, 10));
}

char *measure_format_area(double square_units) {
    return g_strdup_printf(_("%.10g m²"),
                           round_to(square_units / (UNITS_PER_METRE * UNITS_PER_METRE), 10));
}
