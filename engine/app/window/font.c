#include "engine/app/window/font.h"
#include "formats/geometry/outline.h"

/* A glyph is strokes with spaces between. A stroke is a run of points, each two hexadecimal digits:
 * X, and then Y up from the foot of a descender. The baseline is at 3, small letters reach to A and
 * capitals to D. A point after ~ is the control point of a quadratic curve. */
static const char *const glyphs[] = {
    [' '] = "",
    ['!'] = "0D07 0303",
    ['"'] = "0D0A 3D3A",
    ['#'] = "3D13 7D53 1A8A 0676",
    ['$'] = "6B~5C3C~0C0A~0838~6866~6434~1405 3E32",
    ['%'] = "8D13 2D~4D4B~4929~0909~0D2D 77~9795~9373~5355~5777",
    ['&'] = "832A~0D3D~6D4A~0806~0333~6378",
    ['\''] = "0D0A",
    ['('] = "3E~0B07~0431",
    [')'] = "0E~3B37~3401",
    ['*'] = "2D28 0C49 094C",
    ['+'] = "0868 3B35",
    [','] = "1301",
    ['-'] = "0747",
    ['.'] = "0303",
    ['/'] = "4D02",
    ['0'] = "3D~6D6967~6333~030709~0D3D",
    ['1'] = "0B3D33 0363",
    ['2'] = "0B~1D3D~6D6A~68460363",
    ['3'] = "0C~1D3D~6D6B~6828~6866~6333~1304",
    ['4'] = "535D0676",
    ['5'] = "6D1D08~1939~6966~6333~1304",
    ['6'] = "5D4D~0D0706~0333~6366~6939~1907",
    ['7'] = "0D6D23",
    ['8'] = "38~090B~0D3D~6D6B~6938~0705~0333~6365~6738",
    ['9'] = "1323~63696A~6D3D~0D0A~0737~5769",
    [':'] = "0909 0303",
    [';'] = "1919 1301",
    ['<'] = "5B0855",
    ['='] = "0969 0666",
    ['>'] = "0B5805",
    ['?'] = "0C~1D3D~5D5B~5A49~2826 2323",
    ['@'] = "79~7A5A~3A37~3555~7577 7A76~7585~A5A8~AD5D~0D07~025272",
    ['A'] = "034D83 1676",
    ['B'] = "38~686B~6D3D0D0343~7376~783808",
    ['C'] = "8B~7D5D~0D08~0353~7385",
    ['D'] = "030D3D~8D88~833303",
    ['E'] = "6D0D0363 0858",
    ['F'] = "6D0D03 0858",
    ['G'] = "8B~7D5D~0D08~0343~838858",
    ['H'] = "0D03 7D73 0878",
    ['I'] = "1D13 0D2D 0323",
    ['J'] = "5D56~5323~1304",
    ['K'] = "0D03 7D06 2873",
    ['L'] = "0D0363",
    ['M'] = "030D458D83",
    ['N'] = "030D737D",
    ['O'] = "4D~8D88~8343~0308~0D4D",
    ['P'] = "030D3D~7D7A~773707",
    ['Q'] = "4D~8D88~8343~0308~0D4D 5582",
    ['R'] = "030D3D~7D7A~773707 4773",
    ['S'] = "6C~5D3D~0D0B~0938~7775~7333~1304",
    ['T'] = "0D8D 4D43",
    ['U'] = "0D07~033343~73777D",
    ['V'] = "0D438D",
    ['W'] = "0D336C93CD",
    ['X'] = "0D73 7D03",
    ['Y'] = "0D478D 4743",
    ['Z'] = "0D7D0373",
    ['['] = "3E0E0131",
    ['\\'] = "0D42",
    [']'] = "0E3E3101",
    ['^'] = "093D69",
    ['_'] = "0262",
    ['`'] = "0D2B",
    ['a'] = "19~2A3A~6A6763 6737~0705~0323~5365",
    ['b'] = "0D03 08~1A3A~6A6766~6333~1305",
    ['c'] = "59~4A3A~0A0706~0333~4354",
    ['d'] = "6D63 68~5A3A~0A0706~0333~5365",
    ['e'] = "0767~6A3A~0A0706~0333~5364",
    ['f'] = "4D3D~1D1B13 0A4A",
    ['g'] = "6A63~6030~2011 68~5A3A~0A0706~0333~5365",
    ['h'] = "0D03 08~1A3A~6A6763",
    ['i'] = "0A03 0D0D",
    ['j'] = "2A22~2000 2D2D",
    ['k'] = "0D03 5A05 2753",
    ['l'] = "0D05~0313",
    ['m'] = "0A03 08~1A3A~5A5853 58~6A8A~AAA8A3",
    ['n'] = "0A03 08~1A3A~6A6763",
    ['o'] = "3A~6A6766~6333~030607~0A3A",
    ['p'] = "0A00 08~1A3A~6A6766~6333~1305",
    ['q'] = "6A60 68~5A3A~0A0706~0333~5365",
    ['r'] = "0A03 07~0A3A4A",
    ['s'] = "59~4A2A~0A08~0727~5655~5323~1304",
    ['t'] = "1C15~133343 0A4A",
    ['u'] = "0A06~0333~5365 6A63",
    ['v'] = "0A336A",
    ['w'] = "0A235A83AA",
    ['x'] = "0A63 6A03",
    ['y'] = "0A33 6A33~2000",
    ['z'] = "0A5A0353",
    ['{'] = "4E~2E2C~2808~2823~2141",
    ['|'] = "0E01",
    ['}'] = "0E~2E2C~2848~2823~2101",
    ['~'] = "07~1938~5769",
};

/* In the glyphs' units. */
static const double baseline = 3, capital_height = 10, letter_gap = 2.7, space_width = 3;
static const double least_width = 0.6, pen_radius = 0.66, dot_radius = 0.95;

enum { CURVE_PIECES = 6, MOST_SEGMENTS = 96 };

/* A glyph as straight pieces, in its own units. */
typedef struct DrawList {
    Vec2 starts[MOST_SEGMENTS], ends[MOST_SEGMENTS];
    int count;
    double width;
} DrawList;

static Vec2 read_point(const char **text) {
    Vec2 point = {g_ascii_xdigit_value((*text)[0]), g_ascii_xdigit_value((*text)[1]) - baseline};
    *text += 2;
    return point;
}

static Vec2 add_segment(DrawList *strokes, Vec2 start, Vec2 end) {
    g_assert(strokes->count < MOST_SEGMENTS);
    strokes->starts[strokes->count] = start;
    strokes->ends[strokes->count++] = end;
    strokes->width = MAX(strokes->width, MAX(start.x, end.x));
    return end;
}

static void trace_glyph(DrawList *strokes, unsigned char character) {
    const char *text = glyphs[g_ascii_isprint(character) ? character : '?'];
    strokes->count = 0;
    strokes->width = *text ? least_width : space_width;
    Vec2 pen = *text ? read_point(&text) : (Vec2){0};
    while (*text) {
        if (*text == ' ') {
            text++;
            pen = read_point(&text);
        } else if (*text == '~') {
            text++;
            Vec2 start = pen, control = read_point(&text), end = read_point(&text);
            for (int piece = 1; piece <= CURVE_PIECES; piece++) {
                double share = (double)piece / CURVE_PIECES;
                pen = add_segment(strokes, pen,
                                  vec2_between(vec2_between(start, control, share),
                                               vec2_between(control, end, share), share));
            }
        } else {
            pen = add_segment(strokes, pen, read_point(&text));
        }
    }
}

/* How far a point is inside the ink. */
static double ink_depth(const DrawList *strokes, Vec2 point) {
    double depth = -INFINITY;
    for (int i = 0; i < strokes->count; i++) {
        Vec2 start = strokes->starts[i], end = strokes->ends[i];
        double radius = vec2_equal(start, end) ? dot_radius : pen_radius;
        depth =
            fmax(depth, radius - vec2_distance(vec2_nearest_on_segment(point, start, end), point));
    }
    return depth;
}

static uint32_t blend(uint32_t under, Colour colour, double cover) {
    uint32_t over = 0xff000000 | colour, mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double from = under >> shift & 0xff, to = over >> shift & 0xff;
        mixed |= (uint32_t)lround(from + (to - from) * cover) << shift;
    }
    return mixed;
}

static void draw_glyph(Image *image, const DrawList *strokes, Vec2 origin, double unit,
                       Colour colour) {
    int left = MAX(0, (int)(origin.x - 2 * unit));
    int right = MIN(image->width, (int)(origin.x + (strokes->width + 2) * unit) + 1);
    int top = MAX(0, (int)(origin.y - (capital_height + 3) * unit));
    int bottom = MIN(image->height, (int)(origin.y + (baseline + 2) * unit) + 1);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            Vec2 point = {(x + 0.5 - origin.x) / unit, (origin.y - y - 0.5) / unit};
            double cover = fmin(1, ink_depth(strokes, point) * unit + 0.5);
            uint32_t *pixel = &image->pixels[y * image->width + x];
            if (cover > 0)
                *pixel = blend(*pixel, colour, cover);
        }
    }
}

/* Returns the width. With no image it only measures. */
static double set_text(Image *image, const char *text, Vec2 at, double size, Colour colour) {
    double unit = size / capital_height, width = 0;
    DrawList strokes;
    for (; *text; text = g_utf8_find_next_char(text, NULL)) {
        trace_glyph(&strokes, (unsigned char)*text);
        /* Stems that start on the middle of a pixel are the crispest. */
        if (image)
            draw_glyph(image, &strokes, (Vec2){round(at.x + width) + 0.5, round(at.y) - 0.5}, unit,
                       colour);
        width += round((strokes.width + letter_gap) * unit);
    }
    return MAX(0, width - letter_gap * unit);
}

double font_measure(const char *text, double size) {
    return set_text(NULL, text, (Vec2){0}, size, 0);
}

void font_draw(Image *image, const char *text, double x, double y, double size, Colour colour) {
    set_text(image, text, (Vec2){x, y}, size, colour);
}
