#include "formats/export/plan/layers.h"

#include "formats/export/plan/symbols.h"
#include "formats/map/limits.h"

enum { LEGEND_ROWS = 5, LEGEND_ROW = 13, LEGEND_COLUMN = 112, SAMPLE_WIDTH = 16 };
enum { LONGEST_BAR = 140, BAR_PARTS = 5, TITLE_SIZE = 16, SMALLEST_TITLE_SIZE = 9 };

static const TextStyle caption = {7, INK_FAINT, false, false};

/* To one decimal place at most. Returns `buffer`. */
static const char *format_metres(char buffer[G_ASCII_DTOSTR_BUF_SIZE], double metres) {
    return g_ascii_formatd(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.6g", round(metres * 10) / 10 + 0.0);
}

static void draw_floor_key(const PlanSheet *sheet, Vec2 at) {
    enum { SHADES = 4 };
    for (int i = 0; i < SHADES; i++) {
        double share = i / (SHADES - 1.0);
        double height = sheet->lowest_floor + (sheet->highest_floor - sheet->lowest_floor) * share;
        sheet_set_colour(sheet, sheet_floor_colour(sheet, height));
        cairo_rectangle(sheet->cairo, at.x + (double)i * SAMPLE_WIDTH / SHADES, at.y - 3.5,
                        (double)SAMPLE_WIDTH / SHADES, 7);
        cairo_fill(sheet->cairo);
    }
}

/* Against the right margin. Returns its left edge. */
static double draw_legend(PlanSheet *sheet, double top) {
    char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *floors = g_strdup_printf(
        "Floor, %s to %s m", format_metres(low, sheet->lowest_floor / UNITS_PER_METRE),
        format_metres(high, sheet->highest_floor / UNITS_PER_METRE));
    /* SYMBOL_COUNT stands for the floors. */
    PlanSymbol entries[SYMBOL_COUNT + 1];
    int count = 0;
    for (PlanSymbol symbol = 0; symbol <= SYMBOL_COUNT; symbol++)
        if (symbol < SYMBOL_COUNT ? sheet->is_used[symbol]
                                  : sheet->highest_floor > sheet->lowest_floor)
            entries[count++] = symbol;
    int columns = (count + LEGEND_ROWS - 1) / LEGEND_ROWS;
    double left = sheet->size.x - SHEET_MARGIN - columns * LEGEND_COLUMN;
    for (int i = 0; i < count; i++) {
        int column = i / LEGEND_ROWS;
        Vec2 at = {left + column * LEGEND_COLUMN, top + i % LEGEND_ROWS * LEGEND_ROW};
        if (entries[i] == SYMBOL_COUNT)
            draw_floor_key(sheet, at);
        else
            symbol_draw_sample(sheet, entries[i], at, SAMPLE_WIDTH);
        sheet_write(sheet, (Vec2){at.x + SAMPLE_WIDTH + 6, at.y + 2.5},
                    entries[i] == SYMBOL_COUNT ? floors : symbol_name(entries[i]),
                    (TextStyle){7, INK, false, false});
    }
    return left;
}

/* Smaller, and then cut short, if it is wider than `width`. */
static void draw_title(const PlanSheet *sheet, Vec2 at, const char *title, double width) {
    enum { MOST_CHARACTERS = 200 };
    TextStyle style = {TITLE_SIZE, INK, true, false};
    long length = MIN(g_utf8_strlen(title, -1), MOST_CHARACTERS);
    g_autoptr(GString) text =
        g_string_new_len(title, g_utf8_offset_to_pointer(title, length) - title);
    while (style.size > SMALLEST_TITLE_SIZE && sheet_measure(sheet, text->str, style) > width)
        style.size--;
    while (length > 1 && sheet_measure(sheet, text->str, style) > width) {
        g_string_truncate(text, (gsize)(g_utf8_offset_to_pointer(title, --length) - title));
        g_string_append(text, "…");
    }
    sheet_write(sheet, at, text->str, style);
}

/* The longest of 1, 2.5 and 5 times a power of ten metres that fits. */
static double choose_bar_metres(double points_a_metre) {
    static const double leads[] = {5, 2.5, 1};
    double most = LONGEST_BAR / points_a_metre, power = pow(10, floor(log10(most)));
    int lead = 0;
    while (lead < 2 && leads[lead] * power > most)
        lead++;
    return leads[lead] * power;
}

static void draw_scale_bar(const PlanSheet *sheet, Vec2 at) {
    double points_a_metre = sheet->zoom * UNITS_PER_METRE;
    double metres = choose_bar_metres(points_a_metre) / BAR_PARTS, part = metres * points_a_metre;
    for (int i = 0; i <= BAR_PARTS; i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_autofree char *text =
            g_strconcat(format_metres(number, i * metres), i == BAR_PARTS ? " m" : NULL, NULL);
        if (i == 0 || i == BAR_PARTS || part > 18)
            sheet_write(sheet, (Vec2){at.x + i * part, at.y + 12}, text,
                        (TextStyle){6, INK, false, true});
    }
    sheet_set_colour(sheet, INK);
    for (int i = 0; i < BAR_PARTS; i += 2)
        cairo_rectangle(sheet->cairo, at.x + i * part, at.y, part, 4);
    cairo_fill(sheet->cairo);
    cairo_rectangle(sheet->cairo, at.x, at.y, part * BAR_PARTS, 4);
    cairo_set_line_width(sheet->cairo, 0.5);
    cairo_stroke(sheet->cairo);
}

static void draw_north(const PlanSheet *sheet, Vec2 tip) {
    sheet_write(sheet, (Vec2){tip.x, tip.y - 2}, "N", (TextStyle){7, INK, true, true});
    sheet_set_colour(sheet, INK);
    cairo_set_line_width(sheet->cairo, 0.5);
    for (int side = -1; side <= 1; side += 2) {
        sheet_add_line(sheet, tip, (Vec2){tip.x + side * 4.5, tip.y + 15});
        cairo_line_to(sheet->cairo, tip.x, tip.y + 11.5);
        cairo_close_path(sheet->cairo);
        if (side < 0)
            cairo_fill_preserve(sheet->cairo);
        cairo_stroke(sheet->cairo);
    }
}

void plan_draw_title_block(PlanSheet *sheet) {
    const GArray *rooms = sheet->drawings.rooms;
    double top = sheet->size.y - SHEET_MARGIN - TITLE_BLOCK_HEIGHT + 8;
    sheet->weight = 1;
    sheet_set_colour(sheet, INK);
    cairo_set_line_width(sheet->cairo, 0.75);
    sheet_add_line(sheet, (Vec2){SHEET_MARGIN, top}, (Vec2){sheet->size.x - SHEET_MARGIN, top});
    cairo_stroke(sheet->cairo);
    double right = draw_legend(sheet, top + 16) - 12;
    const char *title = map_title(space_map(sheet->space));
    draw_title(sheet, (Vec2){SHEET_MARGIN, top + 24}, title && *title ? title : "Floor plan",
               right - SHEET_MARGIN);
    Vec2 extent = vec2_subtract(sheet->bounds.high, sheet->bounds.low);
    char width[G_ASCII_DTOSTR_BUF_SIZE], depth[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *facts = g_strdup_printf("1:%d on %s  ·  %s × %s m  ·  %u room%s", sheet->ratio,
                                             MIN(sheet->size.x, sheet->size.y) < 600 ? "A4" : "A3",
                                             format_metres(width, extent.x / UNITS_PER_METRE),
                                             format_metres(depth, extent.y / UNITS_PER_METRE),
                                             rooms->len, rooms->len == 1 ? "" : "s");
    sheet_write(sheet, (Vec2){SHEET_MARGIN, top + 38}, facts, caption);
    draw_north(sheet, (Vec2){SHEET_MARGIN + 5, top + 56});
    draw_scale_bar(sheet, (Vec2){SHEET_MARGIN + 24, top + 59});
}
