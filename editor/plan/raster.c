#include "editor/plan/raster.h"

enum { ONE = 1 << 16 };

typedef struct Range {
    int first, end;
} Range;

static inline Vec2 to_device(const PlanRaster *raster, Vec2 point) {
    return (Vec2){(point.x - raster->corner.x) * raster->zoom,
                  (raster->corner.y - point.y) * raster->zoom};
}

/* The nearest edge between pixels, from 0 to `most`. */
static inline int pixel_edge(double place, int most) {
    return (int)(MIN(MAX(place, 0.0), (double)most) + 0.5);
}

static inline Colour *row_of(const PlanRaster *raster, int y) {
    return raster->pixels + (gsize)y * raster->stride;
}

static inline void fill_span(Colour *row, Range span, Colour colour, unsigned share) {
    if (share == 256)
        for (int x = span.first; x < span.end; x++)
            row[x] = colour;
    else
        for (int x = span.first; x < span.end; x++)
            row[x] = colour_mix(row[x], colour, share);
}

/* Each side is worked out from its top, so that two outlines that share it agree exactly. */
static Range scan_outline(const PlanRaster *raster, const Outline *outline) {
    Range rows = {raster->height, 0};
    Vec2 last = outline->count > 0 ? to_device(raster, outline_point(outline, -1)) : (Vec2){0, 0};
    for (int i = 0; i < outline->count; i++) {
        Vec2 next = to_device(raster, outline->items[i]);
        bool rises = next.y < last.y;
        Vec2 top = rises ? next : last;
        Vec2 bottom = rises ? last : next;
        last = next;
        Range own = {pixel_edge(top.y, raster->height), pixel_edge(bottom.y, raster->height)};
        if (own.first < own.end) {
            double slope = (bottom.x - top.x) / (bottom.y - top.y);
            for (int y = own.first; y < own.end; y++)
                raster->sides[rises][y] = top.x + (y + 0.5 - top.y) * slope;
            rows = (Range){MIN(rows.first, own.first), MAX(rows.end, own.end)};
        }
    }
    return rows;
}

static inline Range span_of(const PlanRaster *raster, int y) {
    int a = pixel_edge(raster->sides[0][y], raster->width);
    int b = pixel_edge(raster->sides[1][y], raster->width);
    return (Range){MIN(a, b), MAX(a, b)};
}

void raster_fill(const PlanRaster *raster, const Outline *outline, Colour colour, double alpha) {
    Range rows = scan_outline(raster, outline);
    for (int y = rows.first; y < rows.end; y++)
        fill_span(row_of(raster, y), span_of(raster, y), colour, (unsigned)(alpha * 256));
}

/* In 65,536ths of a texel. It may wrap, since every texture's side divides 65,536. */
static inline guint32 fixed_texel(double texel) {
    return (guint32)(gint64)(CLAMP(texel, -1e13, 1e13) * 65536);
}

void raster_tile(const PlanRaster *raster, const Outline *outline, const RasterTiling *tiling,
                 Colour wash, double wash_alpha) {
    Range rows = scan_outline(raster, outline);
    double pixel = 1 / raster->zoom;
    guint32 step_u = fixed_texel(tiling->across.x * pixel);
    guint32 step_v = fixed_texel(tiling->down.x * pixel);
    guint32 width = (guint32)tiling->width;
    guint32 height = (guint32)tiling->height;
    unsigned share = (unsigned)(wash_alpha * 256);
    for (int y = rows.first; y < rows.end; y++) {
        Range span = span_of(raster, y);
        Vec2 point = {raster->corner.x + (span.first + 0.5) * pixel,
                      raster->corner.y - (y + 0.5) * pixel};
        guint32 u = fixed_texel(vec2_dot(tiling->across, point) + tiling->offset.x);
        guint32 v = fixed_texel(vec2_dot(tiling->down, point) + tiling->offset.y);
        Colour *row = row_of(raster, y);
        for (int x = span.first; x < span.end; x++, u += step_u, v += step_v) {
            Colour texel =
                tiling->texels[(v >> 16 & (height - 1)) * width + (u >> 16 & (width - 1))];
            row[x] = colour_mix(texel, wash, share);
        }
    }
}

static inline Range cover(double low, double high, int most) {
    if (high - low < 1) {
        high = (low + high + 1) / 2;
        low = high - 1;
    }
    return (Range){pixel_edge(low, most), pixel_edge(high, most)};
}

void raster_fill_box(const PlanRaster *raster, Box2 box, Colour colour, double alpha) {
    Vec2 low = to_device(raster, box.low);
    Vec2 high = to_device(raster, box.high);
    Range rows = cover(high.y, low.y, raster->height);
    Range span = cover(low.x, high.x, raster->width);
    for (int y = rows.first; y < rows.end; y++)
        fill_span(row_of(raster, y), span, colour, (unsigned)(alpha * 256));
}

void raster_rule_columns(const PlanRaster *raster, double spacing, Colour colour, double alpha) {
    g_autofree int *columns = g_new(int, raster->width);
    int count = 0;
    for (gint64 i = (gint64)ceil(raster->corner.x / spacing);; i++) {
        double left = ((double)i * spacing - raster->corner.x) * raster->zoom;
        Range span = cover(left, left + raster->scale, raster->width);
        for (int x = span.first; x < span.end && count < raster->width; x++)
            columns[count++] = x;
        if (left >= raster->width)
            break;
    }
    for (int y = 0; y < raster->height; y++) {
        Colour *row = row_of(raster, y);
        for (int i = 0; i < count; i++)
            row[columns[i]] = colour_mix(row[columns[i]], colour, (unsigned)(alpha * 256));
    }
}

/* A line turned so that it runs along X more than along Y, and forwards. */
typedef struct Run {
    Vec2 start, end;
    int length, breadth;  /* of the raster, each way */
    int step, cross_step; /* from one pixel to the next, each way */
} Run;

/* Each column of pixels is covered over the line's thickness, and in part at its two edges. */
static void draw_run(const PlanRaster *raster, const Run *run, const RasterPen *pen, double width) {
    double slope =
        run->end.x > run->start.x ? (run->end.y - run->start.y) / (run->end.x - run->start.x) : 0;
    double stretch = slope == 0 ? 1 : sqrt(1 + slope * slope);
    double cap = pen->dash > 0 ? 0 : width / 2 / stretch;
    double half = width * stretch / 2;
    Range columns = {pixel_edge(run->start.x - cap, run->length),
                     pixel_edge(run->end.x + cap, run->length)};
    double along = columns.first + 0.5 - run->start.x;
    double dashes_a_pixel = pen->dash > 0 ? stretch / (pen->dash * raster->scale) : 0;
    /* All in 65,536ths of a pixel, or of a dash. */
    gint64 top = (gint64)((run->start.y + along * slope - half) * ONE);
    gint64 dashes = (gint64)(along * dashes_a_pixel * ONE);
    const gint64 rise = (gint64)(slope * ONE), dash_step = (gint64)(dashes_a_pixel * ONE);
    const gint64 thickness = (gint64)(2 * half * ONE), limit = (gint64)run->breadth * ONE;
    const gint64 strength = (gint64)(pen->alpha * 256);
    const Colour colour = pen->colour;
    const gsize step = (gsize)run->step, cross_step = (gsize)run->cross_step;
    Colour *column = raster->pixels + (gsize)columns.first * step;
    for (int x = columns.first; x < columns.end;
         x++, top += rise, dashes += dash_step, column += step) {
        gint64 high = dashes & ONE ? 0 : MIN(top + thickness, limit);
        for (gint64 low = MAX(top, 0), next; low < high; low = next) {
            next = MIN((low | (ONE - 1)) + 1, high);
            Colour *pixel = column + (gsize)low / ONE * cross_step;
            *pixel =
                colour_mix(*pixel, colour, (unsigned)((guint64)((next - low) * strength) / ONE));
        }
    }
}

/* To where a level or upright line covers whole pixels, and so is sharp. */
static inline double sharpen(double place, double bias) {
    const gint64 beyond = (gint64)1 << 40; /* keeps it positive, so that the cast rounds down */
    return (double)((gint64)(place + (0.5 - bias) + (double)beyond) - beyond) + bias;
}

void raster_line(const PlanRaster *raster, Vec2 start, Vec2 end, const RasterPen *pen) {
    double width = pen->width * raster->scale;
    double bias = (int)width % 2 == 1 ? 0.5 : 0;
    Vec2 a = to_device(raster, start);
    Vec2 b = to_device(raster, end);
    a = (Vec2){sharpen(a.x, bias), sharpen(a.y, bias)};
    b = (Vec2){sharpen(b.x, bias), sharpen(b.y, bias)};
    Run run = fabs(b.x - a.x) >= fabs(b.y - a.y)
                  ? (Run){a, b, raster->width, raster->height, 1, raster->stride}
                  : (Run){{a.y, a.x}, {b.y, b.x}, raster->height, raster->width, raster->stride, 1};
    if (run.end.x < run.start.x) {
        Vec2 first = run.end;
        run.end = run.start;
        run.start = first;
    }
    draw_run(raster, &run, pen, width);
}
