#include "editor/plan/chart.h"

#include "editor/edit/stretch.h"

/* The map's index finds a few sectors faster, and a plain pass many. */
static const double MOST_SHARE_FOR_INDEX = 1.0 / 40;

struct Chart {
    Document *document;
    GPtrArray *figures; /* by Cell.index; one whose cell has gone stays until its place is used */
    GHashTable *swatches;
    Box2 extent; /* holds every figure */
    GArray *stretches;
    guint selection_stamp;
    bool knows_selection;
};

static Edge edge_of(const Opening *opening) {
    if (!opening || opening->portal->kind != PORTAL_NORMAL) {
        return (Edge){EDGE_WALL, false};
    }
    return (Edge){opening_is_seam(opening) ? EDGE_SEAM : EDGE_DOORWAY, opening->is_back};
}

static void trace_stretches(Figure *figure, const Stretch *stretches) {
    Edge *edges = (Edge *)(figure->points + figure->count);
    double solid = 0;
    double whole = 0;
    for (int i = 0; i < figure->count; i++) {
        figure->points[i] = stretch_start(&stretches[i]);
        edges[i] = edge_of(stretches[i].opening);
        whole += stretches[i].to - stretches[i].from;
        solid += edges[i].kind == EDGE_WALL ? stretches[i].to - stretches[i].from : 0;
    }
    figure->wall_share = whole > 0 ? (float)(solid / whole) : 1;
}

/* Where openings stand one over another, the first one along the wall is drawn. */
static void drop_overlaps(GArray *stretches) {
    for (guint i = 1; i < stretches->len; i++) {
        const Stretch *last = &g_array_index(stretches, Stretch, i - 1);
        Stretch *stretch = &g_array_index(stretches, Stretch, i);
        if (stretch->wall.index == last->wall.index && stretch->from < last->to) {
            stretch->from = last->to;
            stretch->to = fmax(stretch->to, last->to);
        }
    }
}

static void renew_figure(Chart *chart, const Cell *cell) {
    const Shape *shape = &cell->sector->shape;
    g_array_set_size(chart->stretches, 0);
    cell_find_stretches(cell, chart->stretches);
    drop_overlaps(chart->stretches);
    guint count = chart->stretches->len;
    Figure *figure = g_malloc(sizeof *figure + count * (sizeof(Vec2) + sizeof(Edge)));
    *figure = (Figure){
        .bounds = outline_bounds(&shape->outline),
        .cell = cell,
        .swatch = swatch_find(chart->swatches, shape->floor.items[0].surface.texture),
        .floor_z =
            count > 0 ? (float)shape_floor_height(shape, outline_centre(&shape->outline)) : 0,
        .light = (float)(cell->sector->light / 255),
        .is_faulty = !cell->solid,
        .count = (int)count,
    };
    trace_stretches(figure, (const Stretch *)(void *)chart->stretches->data);
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        figure->has_signs |= opening->portal->kind != PORTAL_NORMAL ||
                             (opening->face >= shape->outline.count && !opening_is_seam(opening));
    }
    const Figure *old = chart->figures->pdata[cell->index];
    figure->selection_stamp = old ? old->selection_stamp : 0;
    g_free(chart->figures->pdata[cell->index]);
    chart->figures->pdata[cell->index] = figure;
    chart->extent = box2_union(chart->extent, figure->bounds);
}

static void renew_all(Chart *chart) {
    const Space *space = document_space(chart->document);
    g_ptr_array_set_size(chart->figures, 0);
    g_ptr_array_set_size(chart->figures, (int)space_cell_capacity(space));
    g_hash_table_remove_all(chart->swatches);
    chart->extent = BOX2_EMPTY;
    for (guint i = 0; i < chart->figures->len; i++) {
        if (space_cell_at(space, i)) {
            renew_figure(chart, space_cell_at(space, i));
        }
    }
}

static void renew_touched(Chart *chart) {
    const Space *space = document_space(chart->document);
    g_ptr_array_set_size(chart->figures, (int)space_cell_capacity(space));
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, space_touched(space, TABLE_SECTORS));
    for (gpointer id; g_hash_table_iter_next(&cursor, &id, NULL);) {
        if (space_cell(space, id)) {
            renew_figure(chart, space_cell(space, id));
        }
    }
}

static void on_document(DocumentEvent event, const Change *change, void *data) {
    Chart *chart = data;
    if (event == DOCUMENT_REPLACED) {
        renew_all(chart);
    } else if (event == DOCUMENT_CHANGED) {
        swatches_follow_change(chart->swatches, change);
        renew_touched(chart);
    }
    chart->knows_selection &= event != DOCUMENT_SELECTED && event != DOCUMENT_EDITED;
}

Chart *chart_new(Document *document) {
    Chart *chart = g_new(Chart, 1);
    *chart = (Chart){document, g_ptr_array_new_with_free_func(g_free), swatches_new(),
                     .stretches = g_array_new(false, false, sizeof(Stretch)), .selection_stamp = 1};
    renew_all(chart);
    document_listen(document, on_document, chart);
    return chart;
}

void chart_free(Chart *chart) {
    document_stop_listening(chart->document, on_document, chart);
    g_ptr_array_unref(chart->figures);
    g_hash_table_unref(chart->swatches);
    g_array_unref(chart->stretches);
    g_free(chart);
}

static Figure *figure_of(const Chart *chart, const char *sector_id) {
    const Cell *cell = space_cell(document_space(chart->document), sector_id);
    return cell ? chart->figures->pdata[cell->index] : NULL;
}

const Figure *chart_figure(const Chart *chart, const char *sector_id) {
    return figure_of(chart, sector_id);
}

static void stamp_selection(Chart *chart) {
    const Selection *selection = document_selection(chart->document);
    chart->selection_stamp++;
    chart->knows_selection = true;
    for (guint i = 0; i < selection_count(selection); i++) {
        g_autoptr(GPtrArray) sectors =
            item_list_sectors(selection_item(selection, i), document_map(chart->document));
        for (guint j = 0; j < sectors->len; j++) {
            figure_of(chart, ((const Record *)sectors->pdata[j])->id)->selection_stamp =
                chart->selection_stamp;
        }
    }
}

bool chart_is_selected(const Chart *chart, const Figure *figure) {
    return figure->selection_stamp == chart->selection_stamp;
}

static double box_area(Box2 box) {
    return (box.high.x - box.low.x) * (box.high.y - box.low.y);
}

static void gather(const Chart *chart, Box2 box, GPtrArray *figures) {
    const Space *space = document_space(chart->document);
    if (box_area(box) < MOST_SHARE_FOR_INDEX * box_area(chart->extent)) {
        guint first = figures->len;
        map_find_in_box(space_map(space), TABLE_SECTORS, box, figures);
        for (guint i = first; i < figures->len; i++) {
            figures->pdata[i] = figure_of(chart, ((const Record *)figures->pdata[i])->id);
        }
        return;
    }
    for (guint i = 0; i < chart->figures->len; i++) {
        Figure *figure = chart->figures->pdata[i];
        if (space_cell_at(space, i) && box2_meets(figure->bounds, box)) {
            g_ptr_array_add(figures, figure);
        }
    }
}

void chart_find(Chart *chart, Box2 box, GPtrArray *figures) {
    if (!chart->knows_selection) {
        stamp_selection(chart);
    }
    guint kept = figures->len;
    gather(chart, box, figures);
    const Map *map = document_map(chart->document);
    const Filter *filter = document_filter(chart->document);
    guint revision = filter_revision(filter);
    bool is_active = filter_is_active(filter);
    for (guint i = kept; i < figures->len; i++) {
        Figure *figure = figures->pdata[i];
        if (figure->filter_stamp != revision) {
            figure->filter_stamp = revision;
            figure->is_shown = !is_active || filter_shows(filter, map, figure->cell->sector);
            figure->is_locked = is_active && !filter_can_pick(filter, map, figure->cell->sector);
        }
        if (figure->is_shown) {
            figures->pdata[kept++] = figure;
        }
    }
    g_ptr_array_set_size(figures, (int)kept);
}
