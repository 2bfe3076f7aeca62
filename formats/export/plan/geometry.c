#include "formats/export/plan/layers.h"

#include "formats/export/plan/symbols.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/limits.h"

/* Cairo slows down on a path of very many lines. */
enum { LINES_A_PATH = 500 };

typedef struct PlanLine {
    Vec2 from, to; /* on the sheet */
} PlanLine;

/* Along a wall, from its first point. */
typedef struct WallInterval {
    double start, end;
} WallInterval;

typedef struct PlanLines {
    PlanSheet *sheet;
    GArray *strokes[SYMBOL_COUNT];
} PlanLines;

static void add_stroke(PlanLines *lines, PlanSymbol symbol, Vec2 from, Vec2 to) {
    PlanLine stroke = {sheet_place(lines->sheet, from), sheet_place(lines->sheet, to)};
    if (symbol != SYMBOL_COUNT && vec2_distance(from, to) > TOLERANCE_NARROW)
        g_array_append_val(lines->strokes[symbol], stroke);
}

static void paint_strokes(const PlanLines *lines, PlanSymbol symbol) {
    const GArray *strokes = lines->strokes[symbol];
    for (guint i = 0; i < strokes->len; i++) {
        const PlanLine *stroke = &g_array_index(strokes, PlanLine, i);
        sheet_add_line(lines->sheet, stroke->from, stroke->to);
        if (i % LINES_A_PATH == LINES_A_PATH - 1 || i == strokes->len - 1)
            symbol_paint(lines->sheet, symbol);
    }
}

/* SYMBOL_COUNT for a seam, or for a side that is drawn from the other sector. */
static PlanSymbol opening_symbol(const PlanSheet *sheet, const Opening *opening) {
    static const PlanSymbol by_kind[] = {[PORTAL_NON_EUCLIDEAN] = SYMBOL_NON_EUCLIDEAN,
                                         [PORTAL_MIRROR] = SYMBOL_MIRROR,
                                         [PORTAL_TELEPORTER] = SYMBOL_TELEPORTER};
    const Portal *portal = opening->portal;
    const Sector *near = opening->cell->sector, *far = opening->target->sector;
    if (portal->kind != PORTAL_NORMAL)
        return by_kind[portal->kind];
    if (opening->is_back && sheet_shows(sheet, opening->target))
        return SYMBOL_COUNT;
    bool is_one_room = near->room && g_strcmp0(near->room, far->room) == 0;
    if (portal->from.face.part != FACE_WALL)
        return is_one_room ? SYMBOL_COUNT : SYMBOL_HATCH;
    if (portal->solid)
        return SYMBOL_BARRIER;
    Vec2 middle = vec3_to_plan(polygon_centre(&opening->polygon));
    double near_z = shape_floor_height(&near->shape, middle);
    double far_z = shape_floor_height(&far->shape, middle);
    if (fabs(near_z - far_z) >= 1 || polygon_bounds(&opening->polygon).low.z >= near_z + 1)
        return SYMBOL_STEP;
    return is_one_room ? SYMBOL_COUNT : SYMBOL_ROOM_EDGE;
}

static WallInterval interval_of(const Polygon *polygon, Vec2 origin, Vec2 along) {
    WallInterval interval = {INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        double distance = vec2_dot(vec2_subtract(vec3_to_plan(polygon->points[i]), origin), along);
        interval = (WallInterval){MIN(interval.start, distance), MAX(interval.end, distance)};
    }
    return interval;
}

static int compare_intervals(const void *a, const void *b) {
    const WallInterval *first = a, *second = b;
    return (first->start > second->start) - (first->start < second->start);
}

/* A wall is drawn wherever it has no opening at any height. */
static void trace_wall(PlanLines *lines, const Cell *cell, int wall, const Opening *const *openings,
                       int count) {
    const Outline *outline = &cell->sector->shape.outline;
    Vec2 origin = outline->items[wall],
         side = vec2_subtract(outline_point(outline, wall + 1), origin);
    Vec2 along = vec2_unit(side);
    g_autofree WallInterval *gaps = g_new(WallInterval, count + 1);
    for (int i = 0; i < count; i++) {
        gaps[i] = interval_of(&openings[i]->polygon, origin, along);
        add_stroke(lines, opening_symbol(lines->sheet, openings[i]),
                   vec2_add(origin, vec2_scale(along, gaps[i].start)),
                   vec2_add(origin, vec2_scale(along, gaps[i].end)));
    }
    qsort(gaps, (size_t)count, sizeof *gaps, compare_intervals);
    gaps[count] = (WallInterval){vec2_length(side), INFINITY};
    double reached = 0;
    for (int i = 0; i <= count; i++) {
        if (gaps[i].start > reached)
            add_stroke(lines, SYMBOL_WALL, vec2_add(origin, vec2_scale(along, reached)),
                       vec2_add(origin, vec2_scale(along, gaps[i].start)));
        reached = MAX(reached, gaps[i].end);
    }
}

static void trace_cell(PlanLines *lines, const Cell *cell) {
    int next = 0;
    for (int wall = 0; wall < cell->sector->shape.outline.count; wall++) {
        int first = next;
        while (next < cell->opening_count && cell->openings[next]->face == wall)
            next++;
        trace_wall(lines, cell, wall, next > first ? &cell->openings[first] : NULL, next - first);
    }
    for (; next < cell->opening_count; next++) {
        const Polygon *polygon = &cell->openings[next]->polygon;
        for (int i = 0; i < polygon->count; i++)
            add_stroke(lines, opening_symbol(lines->sheet, cell->openings[next]),
                       vec3_to_plan(polygon->points[i]),
                       vec3_to_plan(polygon->points[(i + 1) % polygon->count]));
    }
}

static int compare_floors(const void *a, const void *b) {
    double first = (*(const Cell *const *)a)->solid->bounds.low.z;
    double second = (*(const Cell *const *)b)->solid->bounds.low.z;
    return (first > second) - (first < second);
}

/* The highest last. A hairline round each hides the seams that smoothing would leave. */
static void fill_floors(const PlanSheet *sheet, GPtrArray *cells) {
    g_ptr_array_sort(cells, compare_floors);
    cairo_set_line_width(sheet->cairo, 0.3 * sheet->weight);
    for (guint i = 0; i < cells->len; i++) {
        const Cell *cell = cells->pdata[i];
        sheet_add_outline(sheet, &cell->sector->shape.outline);
        if (i + 1 < cells->len && (i + 1) % LINES_A_PATH != 0 &&
            compare_floors(&cells->pdata[i], &cells->pdata[i + 1]) == 0)
            continue;
        sheet_set_colour(sheet, sheet_floor_colour(sheet, cell->solid->bounds.low.z));
        cairo_fill_preserve(sheet->cairo);
        cairo_stroke(sheet->cairo);
    }
}

static int compare_tops(const void *a, const void *b) {
    double first = (*(const Body *const *)a)->solid->bounds.high.z;
    double second = (*(const Body *const *)b)->solid->bounds.high.z;
    return (first > second) - (first < second);
}

/* A plan shows nothing that is overhead, such as a lamp or a roof. */
static bool is_in_view(const PlanSheet *sheet, const Body *body) {
    const Cell *home = space_cell(sheet->space, body->object->sector);
    if (!body->solid || !sheet_shows(sheet, home))
        return false;
    double ground = shape_floor_height(&home->sector->shape, vec3_to_plan(body->solid->centre));
    return body->object->motion ||
           body->solid->bounds.low.z < ground + map_player(space_map(sheet->space))->height;
}

static bool is_within(const Outline *outline, const Outline *room) {
    for (int i = 0; i < outline->count; i++)
        if (!outline_contains(room, outline->items[i]))
            return false;
    return true;
}

/* Walls cut an object off, so a mound in a garden does not spill over the house. */
static void draw_object(PlanSheet *sheet, const Body *body) {
    const Object *object = body->object;
    const Cell *home = space_cell(sheet->space, object->sector);
    cairo_save(sheet->cairo);
    if (!is_within(&object->shape.outline, &home->sector->shape.outline)) {
        for (guint i = 0; i < body->cells->len; i++) {
            const Cell *cell = body->cells->pdata[i];
            if (sheet_shows(sheet, cell))
                sheet_add_outline(sheet, &cell->sector->shape.outline);
        }
        cairo_clip(sheet->cairo);
    }
    sheet_add_outline(sheet, &object->shape.outline);
    symbol_paint(sheet, object->motion ? SYMBOL_MOVER : SYMBOL_OBJECT);
    cairo_restore(sheet->cairo);
}

static void draw_objects(PlanSheet *sheet) {
    const Space *space = sheet->space;
    g_autoptr(GPtrArray) objects = map_list(space_map(space), TABLE_OBJECTS);
    g_autoptr(GPtrArray) bodies = g_ptr_array_new();
    for (guint i = 0; i < objects->len; i++) {
        const Body *body = space_body(space, ((const Record *)objects->pdata[i])->id);
        if (is_in_view(sheet, body))
            g_ptr_array_add(bodies, (void *)body);
    }
    g_ptr_array_sort(bodies, compare_tops);
    for (guint i = 0; i < bodies->len; i++)
        draw_object(sheet, bodies->pdata[i]);
}

void plan_draw_geometry(PlanSheet *sheet) {
    const GPtrArray *rooms = sheet_drawing(sheet)->rooms;
    PlanLines lines = {.sheet = sheet};
    for (PlanSymbol symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        lines.strokes[symbol] = g_array_new(false, false, sizeof(PlanLine));
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint i = 0; i < rooms->len; i++)
        g_ptr_array_extend(cells, ((const ExportRoom *)rooms->pdata[i])->cells, NULL, NULL);
    for (guint i = 0; i < cells->len; i++)
        trace_cell(&lines, cells->pdata[i]);
    /* The floors cover the inner half of each wall, so that rooms measure true. Walls with floor on
     * both sides would vanish, so all are drawn once more, thinly. */
    paint_strokes(&lines, SYMBOL_WALL);
    fill_floors(sheet, cells);
    paint_strokes(&lines, SYMBOL_ROOM_EDGE);
    paint_strokes(&lines, SYMBOL_STEP);
    draw_objects(sheet);
    double weight = sheet->weight;
    sheet->weight = weight / 4;
    paint_strokes(&lines, SYMBOL_WALL);
    sheet->weight = weight;
    for (PlanSymbol symbol = SYMBOL_BARRIER; symbol <= SYMBOL_TELEPORTER; symbol++)
        paint_strokes(&lines, symbol);
    for (PlanSymbol symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        g_array_unref(lines.strokes[symbol]);
}
