/* The far sides of the selected non-Euclidean portals, as ghosts behind their openings. */
#include "editor/plan/paint.h"
#include "editor/sight/unfold.h"

enum { MOST_PORTALS = 8 };

static void path_add_outlines(const PlanCanvas *canvas, const GArray *outlines) {
    for (guint i = 0; i < outlines->len; i++)
        path_add_outline(canvas, &g_array_index(outlines, Outline, i));
}

static void paint_far_side(const PlanCanvas *canvas, const Opening *opening) {
    if (!opening ||
        !filter_shows(document_filter(canvas->scene->document), canvas->map, opening->cell->sector))
        return;
    g_autoptr(Unfolding) unfolding = unfolding_new(opening);
    /* A wash first, so that the ghost reads clearly over real rooms. */
    path_add_outlines(canvas, unfolding->floors);
    paint_fill(canvas, ROLE_FLOOR, 0.65);
    path_add_outlines(canvas, unfolding->floors);
    paint_fill(canvas, ROLE_NON_EUCLIDEAN, 0.14);
    path_add_outlines(canvas, unfolding->objects);
    paint_stroke(canvas, ROLE_NON_EUCLIDEAN, 0.35, 1, 0);
    path_add_lines(canvas, unfolding->doorways);
    paint_stroke(canvas, ROLE_NON_EUCLIDEAN, 0.5, 1, 3);
    path_add_lines(canvas, unfolding->walls);
    paint_stroke(canvas, ROLE_NON_EUCLIDEAN, 0.75, 2, 0);
}

static void draw(const PlanCanvas *canvas) {
    const Selection *selection = document_selection(canvas->scene->document);
    guint count = selection_count(selection);
    for (guint i = 0; count <= MOST_PORTALS && i < count; i++) {
        Item item = selection_item(selection, i);
        const Passage *passage =
            item.kind == ITEM_PORTAL ? space_passage(canvas->space, item.id) : NULL;
        if (passage && passage->portal->kind == PORTAL_NON_EUCLIDEAN) {
            paint_far_side(canvas, passage->back);
            paint_far_side(canvas, passage->forward);
        }
    }
}

const PlanLayer unfold_layer = {.draw = draw};
