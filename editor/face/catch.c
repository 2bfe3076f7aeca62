#include "editor/face/catch.h"

#include "editor/edit/stretch.h"
#include "editor/tools/frame.h"
#include "editor/tools/pick.h"

static const Vec2 HANDLES[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1},
                               {0, -1},  {1, 0},  {0, 1}, {-1, 0}};

static Catch catch_of_opening(const Flat *flat, const Opening *opening) {
    g_auto(Outline) outline = flat_outline_of(flat, &opening->polygon);
    return (Catch){CATCH_OPENING, .portal = opening->portal, .is_far = opening->is_back,
                   .box = outline_bounds(&outline)};
}

static Vec2 handle_place(Box2 box, Vec2 side) {
    Vec2 half = vec2_scale(box2_size(box), 0.5);
    return vec2_add(box2_middle(box), (Vec2){side.x * half.x, side.y * half.y});
}

Catch catch_find_opening(const Facing *facing, const Document *document, Vec2 point) {
    Flat flat = facing_flat(facing, document_map(document));
    const Cell *cell = flat.sector ? space_cell(document_space(document), facing->sector) : NULL;
    for (int i = 0; cell && i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        g_auto(Outline) outline = flat_outline_of(&flat, &opening->polygon);
        if (opening->face == flat.face && !opening_is_seam(opening) &&
            outline_contains(&outline, point)) {
            return catch_of_opening(&flat, opening);
        }
    }
    return (Catch){0};
}

static Catch find_line(const Flat *wall, Vec2 point, double reach) {
    Box2 bounds = flat_bounds(wall);
    if (point.x < bounds.low.x - reach || point.x > bounds.high.x + reach) {
        return (Catch){0};
    }
    const BandList *bands = &shape_face_surface(&wall->sector->shape, wall->face)->bands;
    Catch best = {0};
    for (int i = -2; i < bands->count; i++) {
        Catch line = i == -2 ? (Catch){CATCH_FLOOR, .height = flat_level(wall, FACE_FLOOR, point.x)}
                     : i == -1
                         ? (Catch){CATCH_CEILING, .height = flat_level(wall, FACE_CEILING, point.x)}
                         : (Catch){CATCH_BAND, .height = bands->items[i].above};
        if (fabs(line.height - point.y) < reach) {
            reach = fabs(line.height - point.y);
            best = line;
        }
    }
    return best;
}

Catch catch_find(const Facing *facing, const Document *document, const Pointer *pointer) {
    Flat flat = facing_flat(facing, document_map(document));
    if (!flat.sector) {
        return (Catch){0};
    }
    double reach = PICK_REACH_PIXELS * pointer->pixel_size;
    const Opening *selected = facing_selected_opening(facing, document);
    for (gsize i = 0; selected && i < G_N_ELEMENTS(HANDLES); i++) {
        Catch handle = catch_of_opening(&flat, selected);
        handle.side = HANDLES[i];
        if (vec2_distance(handle_place(handle.box, handle.side), pointer->at) < reach) {
            return handle;
        }
    }
    Catch line = flat_is_wall(&flat) ? find_line(&flat, pointer->at, reach) : (Catch){0};
    Catch opening = catch_find_opening(facing, document, pointer->at);
    /* A band is not seen where it crosses an opening. */
    return line.kind == CATCH_NONE || (line.kind == CATCH_BAND && opening.portal) ? opening : line;
}

static double line_height(const Flat *wall, Catch line, double across) {
    return line.kind == CATCH_BAND
               ? line.height
               : flat_level(wall, line.kind == CATCH_FLOOR ? FACE_FLOOR : FACE_CEILING, across);
}

void catch_show(const Facing *facing, const Document *document, Catch caught, GArray *overlay) {
    Flat flat = facing_flat(facing, document_map(document));
    if (!flat.sector) {
        return;
    }
    Box2 bounds = flat_bounds(&flat);
    if (caught.kind == CATCH_OPENING) {
        overlay_add_box(overlay, caught.box, PLACEMENT_NONE);
    } else if (caught.kind != CATCH_NONE) {
        overlay_add(overlay,
                    (Mark){MARK_BAR,
                           INK_ACCENT,
                           {bounds.low.x, line_height(&flat, caught, bounds.low.x)},
                           .end = {bounds.high.x, line_height(&flat, caught, bounds.high.x)}});
    }
    const Opening *selected = facing_selected_opening(facing, document);
    for (gsize i = 0; selected && i < G_N_ELEMENTS(HANDLES); i++) {
        Vec2 place = handle_place(catch_of_opening(&flat, selected).box, HANDLES[i]);
        overlay_add(overlay, (Mark){MARK_HANDLE, INK_ACCENT, .start = place});
    }
}
