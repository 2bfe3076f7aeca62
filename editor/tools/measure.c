#include "editor/tools/measure.h"

#include "formats/map/limits.h"

#include <glib/gi18n.h>
#include <math.h>

const char *measure_read_number(const char *text, double *number) {
    text += strspn(text, " ");
    g_autofree char *digits = g_strndup(text, strspn(text, "+-0123456789.,"));
    char *end = NULL;
    *number = g_ascii_strtod(g_strdelimit(digits, ",", '.'), &end);
    if (end == digits || !isfinite(*number))
        return NULL;
    text += end - digits;
    return text + strspn(text, " ");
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
            return text + length + strspn(text + length, " ");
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
    if (text && *text)
        text = read_quantity(text + (*text == 'x' || *text == '*'), &size->y, &units.y);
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
