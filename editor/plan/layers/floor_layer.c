/* The inside of every sector, plain or textured, and darker where its light is low. */
#include "editor/plan/paint.h"

/* Past so many, they are too small for their order to show. */
enum { MOST_SORTED = 20000 };

/* As they are picked: the highest floor is on top, and of level ones the smallest. */
static int compare_figures(const void *a, const void *b) {
    const Figure *first = *(const Figure *const *)a;
    const Figure *second = *(const Figure *const *)b;
    double gap = first->floor_z != second->floor_z
                     ? first->floor_z - second->floor_z
                     : vec2_distance(second->bounds.low, second->bounds.high) -
                           vec2_distance(first->bounds.low, first->bounds.high);
    return (gap > 0) - (gap < 0);
}

typedef struct FloorInks {
    Colour background, floor, wall;
} FloorInks;

static void paint_floor(const Canvas *canvas, const Figure *figure, const FloorInks *inks) {
    double light = figure->is_locked ? 0.25 : 0.45 + 0.55 * figure->light;
    Colour plain = colour_mix(inks->background, inks->floor, (unsigned)(256 * light));
    /* A texture is washed with the plain colour, so that walls and signs stand out from it. */
    double wash = figure->is_locked ? 0.75 : 0.3;
    Swatch *swatch = canvas->scene->shows_textures ? figure->swatch : NULL;
    Outline outline = figure_outline(figure);
    Tiling tiling;
    if (canvas_is_speck(canvas, figure)) {
        Colour mean;
        if (swatch && swatch_mean(swatch, canvas->map, &mean)) {
            plain = colour_mix(mean, plain, (unsigned)(256 * wash));
        }
        raster_fill_box(&canvas->raster, figure->bounds,
                        colour_mix(plain, inks->wall, (unsigned)(110 * figure->wall_share)), 1);
    } else if (figure->is_faulty) {
        return; /* it may not be convex; the layer of problems fills it */
    } else if (swatch && swatch_tiling(swatch, canvas->map,
                                       surface_texel_mapping(
                                           &figure->cell->sector->shape.floor.items[0].surface,
                                           FACE_FLOOR, VEC3_UP),
                                       canvas->raster.zoom, &tiling)) {
        raster_tile(&canvas->raster, &outline, &tiling, plain, wash);
    } else {
        raster_fill(&canvas->raster, &outline, plain, 1);
    }
}

static void draw(const Canvas *canvas) {
    if (canvas->scene->shows_textures && canvas->figures->len <= MOST_SORTED) {
        g_ptr_array_sort(canvas->figures, compare_figures);
    }
    FloorInks inks = {ink_colour(canvas, INK_BACKGROUND), ink_colour(canvas, INK_FLOOR),
                      ink_colour(canvas, INK_WALL)};
    for (guint i = 0; i < canvas->figures->len; i++) {
        paint_floor(canvas, canvas->figures->pdata[i], &inks);
    }
}

const PlanLayer floor_layer = {draw};
