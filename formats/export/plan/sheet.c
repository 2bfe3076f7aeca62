#include "formats/export/plan/sheet.h"

#include "formats/base/display_text.h"
#include "formats/base/json_text.h"
#include "formats/map/limits.h"
#include "formats/texture/palette.h"

#define FONT "DejaVu Sans"

enum { MOST_CHARACTERS = 256 }; /* in a line of text */
enum { LOWEST_FLOOR_COLOUR = 0xded5c1, HIGHEST_FLOOR_COLOUR = 0xfcfaf3 };

void sheet_start(PlanSheet *sheet, cairo_t *cairo) {
    sheet->cairo = cairo;
    /* A font map of its own, since the shared one would outlive this thread's work. */
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, false);
    sheet->layout = pango_layout_new(context);
    pango_layout_set_single_paragraph_mode(sheet->layout, true);
    cairo_font_options_destroy(options);
    g_object_unref(context);
    g_object_unref(fonts);
    sheet_set_colour(sheet, 0xffffff);
    cairo_paint(cairo);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
}

void sheet_finish(PlanSheet *sheet) {
    g_clear_object(&sheet->layout);
}

void sheet_set_colour(const PlanSheet *sheet, Colour colour) {
    cairo_set_source_rgb(sheet->cairo, colour_red(colour) / 255.0, colour_green(colour) / 255.0,
                         colour_blue(colour) / 255.0);
}

Colour sheet_floor_colour(const PlanSheet *sheet, double height) {
    /* A step or two should not span the whole range. */
    double span = MAX(sheet->highest_floor - sheet->lowest_floor, 2 * UNITS_PER_METRE);
    double depth = 0.15 + 0.85 * (sheet->highest_floor - height) / span;
    Colour colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int high = HIGHEST_FLOOR_COLOUR >> shift & 0xff, low = LOWEST_FLOOR_COLOUR >> shift & 0xff;
        colour |= (Colour)lround(high + (low - high) * depth) << shift;
    }
    return colour;
}

void sheet_add_line(const PlanSheet *sheet, Vec2 from, Vec2 to) {
    cairo_move_to(sheet->cairo, from.x, from.y);
    cairo_line_to(sheet->cairo, to.x, to.y);
}

void sheet_add_outline(const PlanSheet *sheet, const Outline *outline) {
    cairo_new_sub_path(sheet->cairo);
    for (int i = 0; i < outline->count; i++) {
        Vec2 corner = sheet_place(sheet, outline->items[i]);
        cairo_line_to(sheet->cairo, corner.x, corner.y);
    }
    cairo_close_path(sheet->cairo);
}

double sheet_measure(const PlanSheet *sheet, const char *text, TextStyle style) {
    PangoFontDescription *font = pango_font_description_from_string(FONT);
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(sheet->layout, font);
    pango_font_description_free(font);
    g_autofree char *line = display_line(text, MOST_CHARACTERS);
    pango_layout_set_text(sheet->layout, line, -1);
    int width = 0;
    pango_layout_get_size(sheet->layout, &width, NULL);
    return pango_units_to_double(width);
}

/* Cairo would turn the letters into outlines, which cannot be searched or edited. */
static void write_svg(GString *out, Vec2 at, const char *text, TextStyle style) {
    json_text_append_number(g_string_append(out, "<text x=\""), round(at.x * 100) / 100);
    json_text_append_number(g_string_append(out, "\" y=\""), round(at.y * 100) / 100);
    json_text_append_number(g_string_append(out, "\" font-size=\""), style.size);
    g_string_append_printf(out,
                           "\" font-family=\"" FONT ", Verdana, sans-serif\" fill=\"#%06x\"%s%s>",
                           style.colour, style.is_bold ? " font-weight=\"bold\"" : "",
                           style.is_centred ? " text-anchor=\"middle\"" : "");
    g_autofree char *line = display_line(text, MOST_CHARACTERS);
    g_autofree char *escaped = g_markup_escape_text(line, -1);
    g_string_append_printf(out, "%s</text>\n", escaped);
}

void sheet_write(const PlanSheet *sheet, Vec2 at, const char *text, TextStyle style) {
    if (sheet->svg_text) {
        write_svg(sheet->svg_text, at, text, style);
        return;
    }
    double width = sheet_measure(sheet, text, style);
    sheet_set_colour(sheet, style.colour);
    cairo_move_to(sheet->cairo, style.is_centred ? at.x - width / 2 : at.x, at.y);
    pango_cairo_show_layout_line(sheet->cairo, pango_layout_get_line_readonly(sheet->layout, 0));
    cairo_new_path(sheet->cairo);
}
