/* Fills and lines written straight to the plan's pixels. Cairo takes microseconds over each shape,
 * and a whole map has hundreds of thousands. Points are on the plan; widths are logical pixels. */
#pragma once

#include "editor/plan/viewport.h"
#include "formats/map/shape.h"

typedef struct PlanRaster {
    Colour *pixels;
    int width, height, stride; /* in device pixels */
    double scale;              /* device pixels to a logical one */
    double zoom;               /* device pixels a unit */
    Vec2 corner;               /* the point of the plan at the top left */
    double *sides[2];          /* for each row, where the shape being filled starts and ends */
} PlanRaster;

typedef struct RasterPen {
    Colour colour;
    double alpha, width;
    double dash; /* 0 is solid */
} RasterPen;

/* A repeating picture whose sides are powers of two, laid on the plan. */
typedef struct RasterTiling {
    const Colour *texels;
    int width, height;
    Vec2 across, down, offset; /* a point P has the texel (across . P, down . P) + offset */
} RasterTiling;

/* `share` is how much of `over` shows, from 0 to 256. */
static inline Colour colour_mix(Colour under, Colour over, unsigned share) {
    Colour red_blue = (under & 0xff00ff) * (256 - share) + (over & 0xff00ff) * share;
    Colour green = (under & 0xff00) * (256 - share) + (over & 0xff00) * share;
    return ((red_blue & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

/* The outline must be convex. Outlines that share a side leave no gap, and do not overlap. */
void raster_fill(const PlanRaster *raster, const Outline *outline, Colour colour, double alpha);

/* The same with a picture, over which `wash` is laid. */
void raster_tile(const PlanRaster *raster, const Outline *outline, const RasterTiling *tiling,
                 Colour wash, double wash_alpha);

/* Covers one pixel at least. */
void raster_fill_box(const PlanRaster *raster, Box2 box, Colour colour, double alpha);

/* An upright hairline at each multiple of `spacing`. It goes row by row, as the memory does. */
void raster_rule_columns(const PlanRaster *raster, double spacing, Colour colour, double alpha);

void raster_line(const PlanRaster *raster, Vec2 start, Vec2 end, const RasterPen *pen);
