#include "editor/plan/face_picture.h"

#include "editor/edit/stretch.h"
#include "editor/plan/paint.h"
#include "editor/tools/measure.h"
#include "formats/map/limits.h"

typedef struct Sitting {
    const Canvas *canvas;
    const Flat *flat;
    GHashTable *swatches;
} Sitting;

static void paint_surface(const Sitting *sitting, const Polygon *polygon, const Surface *surface) {
    const Canvas *canvas = sitting->canvas;
    const Transform *to_world = &sitting->flat->to_world;
    g_auto(Outline) outline = flat_outline_of(sitting->flat, polygon);
    TexelMapping world = surface_texel_mapping(surface, flat_name(sitting->flat).part, to_world->z);
    TexelMapping mapping = {{vec3_dot(world.across, to_world->x), vec3_dot(world.across, to_world->y), 0},
                            {vec3_dot(world.down, to_world->x), vec3_dot(world.down, to_world->y), 0},
                            vec2_add(world.offset, (Vec2){vec3_dot(world.across, to_world->origin),
                                                          vec3_dot(world.down, to_world->origin)})};
    Tiling tiling;
    if (outline.count == 0) {
        return;
    }
    if (swatch_tiling(swatch_find(sitting->swatches, surface->texture), canvas->map, mapping,
                      canvas->raster.zoom, &tiling)) {
        raster_tile(&canvas->raster, &outline, &tiling, 0, 0);
    } else {
        raster_fill(&canvas->raster, &outline, ink_colour(canvas, INK_FLOOR), 1);
    }
}

/* Each band covers the one before it from its height up. */
static void paint_bands(const Sitting *sitting, const Polygon *polygon, const Surface *surface) {
    paint_surface(sitting, polygon, surface);
    g_auto(Polygon) rest = polygon_copy(polygon);
    for (int i = 0; flat_is_wall(sitting->flat) && i < surface->bands.count; i++) {
        const Band *band = &surface->bands.items[i];
        polygon_clip(&rest, plane_through((Vec3){0, 0, band->above}, VEC3_UP));
        paint_surface(sitting, &rest, &band->surface);
        if (rest.count > 0) {
            g_auto(Outline) outline = flat_outline_of(sitting->flat, &rest);
            Box2 box = outline_bounds(&outline);
            raster_line(&sitting->canvas->raster, box.low, (Vec2){box.high.x, box.low.y},
                        &(Pen){ink_colour(sitting->canvas, INK_FLOOR), 0.9, 1, 4});
        }
    }
}

static void paint_size(const Canvas *canvas, Ink ink, Vec2 place, Box2 box) {
    bool in_metres = canvas->scene->grid.in_metres;
    g_autofree char *width = measure_format_length(box2_size(box).x, in_metres);
    g_autofree char *height = measure_format_length(box2_size(box).y, in_metres);
    g_autofree char *text = g_strdup_printf("%s × %s", width, height);
    paint_label(canvas, ink, place, text);
}

static void paint_opening(const Sitting *sitting, const Opening *opening) {
    const Canvas *canvas = sitting->canvas;
    Ink ink = opening_is_seam(opening) ? INK_MARKER : (Ink)opening->portal->kind;
    g_auto(Outline) outline = flat_outline_of(sitting->flat, &opening->polygon);
    trace_outline(canvas, &outline);
    paint_fill(canvas, INK_BACKGROUND, opening->veil ? 0.85 : 1);
    trace_outline(canvas, &outline);
    paint_fill(canvas, ink, 0.2);
    trace_outline(canvas, &outline);
    paint_stroke(canvas, ink, 1, 2, 0);
    Box2 box = outline_bounds(&outline);
    if (selection_contains(document_selection(canvas->scene->document),
                           (Item){ITEM_PORTAL, opening->portal->record.id, 0})) {
        paint_size(canvas, ink, (Vec2){box2_middle(box).x, box.high.y}, box);
    }
}

static void paint_height(const Canvas *canvas, Vec2 place) {
    enum { ASIDE_PIXELS = 34, LIFT_PIXELS = 22 };
    g_autofree char *text = measure_format_length(place.y, canvas->scene->grid.in_metres);
    Vec2 shift = vec2_scale((Vec2){-ASIDE_PIXELS, -LIFT_PIXELS}, 1 / canvas->viewport->zoom);
    paint_label(canvas, INK_MARKER, vec2_add(place, shift), text);
}

/* The player stands to the right of a wall, for scale. */
static void paint_player(const Canvas *canvas, Vec2 feet) {
    double zoom = canvas->viewport->zoom;
    const PlayerSettings *player = map_player(space_map(canvas->space));
    Vec2 stretch = {player->radius / PLAYER_RADIUS, player->height / PLAYER_HEIGHT};
    double head = 6 * stretch.y;
    Vec2 shoulders[] = {{-6, 0}, {6, 0}, {10, 42}, {-10, 42}};
    for (gsize i = 0; i < G_N_ELEMENTS(shoulders); i++) {
        shoulders[i] =
            vec2_add(feet, (Vec2){shoulders[i].x * stretch.x, shoulders[i].y * stretch.y});
    }
    trace_outline(canvas, &(Outline){shoulders, G_N_ELEMENTS(shoulders)});
    trace_circle(canvas, (Vec2){feet.x, feet.y + player->height - head}, head * zoom);
    paint_fill(canvas, INK_MARKER, 0.5);
}

static void paint_face(const Sitting *sitting) {
    const Canvas *canvas = sitting->canvas;
    const Flat *flat = sitting->flat;
    const Cell *cell = space_cell(canvas->space, flat->sector->record.id);
    paint_bands(sitting, &cell->solid->faces[flat->face].polygon,
                shape_face_surface(&flat->sector->shape, flat->face));
    cairo_surface_mark_dirty(canvas->cache->surface);
    g_auto(Outline) outline = flat_face_outline(flat);
    trace_outline(canvas, &outline);
    paint_stroke(canvas, INK_WALL, 1, 2, 0);
    Box2 box = outline_bounds(&outline);
    if (flat_is_wall(flat)) {
        paint_height(canvas, (Vec2){box.low.x, flat_level(flat, FACE_FLOOR, box.low.x)});
        paint_height(canvas, (Vec2){box.low.x, flat_level(flat, FACE_CEILING, box.low.x)});
        paint_player(canvas, (Vec2){box.high.x + 1.5 * map_player(space_map(canvas->space))->radius,
                                    flat_level(flat, FACE_FLOOR, box.high.x)});
    }
    for (int i = 0; i < cell->opening_count; i++) {
        if (cell->openings[i]->face == flat->face) {
            paint_opening(sitting, cell->openings[i]);
        }
    }
}

void face_picture_draw(cairo_t *cairo, const PlanScene *scene, const Flat *flat,
                       GHashTable *swatches) {
    Canvas canvas = canvas_begin(cairo, scene, scene->cache);
    paint_background(&canvas);
    if (flat->sector) {
        paint_face(&(Sitting){&canvas, flat, swatches});
        overlay_layer.draw(&canvas);
    }
    canvas_finish(&canvas, cairo);
}
