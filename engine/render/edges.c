#include "engine/render/edges.h"

/* An owner is the face's, the cell's and the recursion depth's low bits, from the bottom up. */
enum { FACE_BITS = 12, CELL_BITS = 14 };

static uint32_t owner_of(const VisibleSurface *visible) {
    uint32_t cell = visible->surface->cell_index % (1 << CELL_BITS),
             face = visible->surface->face % (1 << FACE_BITS);
    return ((uint32_t)visible->viewpoint->recursion << CELL_BITS | cell) << FACE_BITS | face;
}

static void mark_spans(Frame *owners, const SpanSet *spans, uint32_t owner) {
    for (int row = spans->box.top; row < spans->box.bottom; row++) {
        const RowGroup *group = spans_group(spans, row);
        for (int column = group->left[row % ROWS_IN_A_GROUP];
             column < group->right[row % ROWS_IN_A_GROUP]; column++)
            owners->pixels[row * owners->stride + column] = owner;
    }
}

void edges_mark(Frame *owners, const DrawList *draw_list) {
    for (const VisibleSurface *visible = draw_list->solid; visible; visible = visible->next)
        for (const SpanSet *spans = visible->region; spans; spans = spans->next)
            mark_spans(owners, spans, owner_of(visible));
}

void edges_draw(Frame *frame, const Frame *owners, const Palette *palette) {
    Colour colours[] = {0xffffff, 0xffd23c, 0xff50dc};
    for (size_t i = 0; palette && i < G_N_ELEMENTS(colours); i++)
        colours[i] = palette->colours[palette_nearest(palette, colours[i])];
    for (int row = 1; row < frame->height; row++) {
        const uint32_t *line = owners->pixels + row * owners->stride;
        for (int column = 1; column < frame->width; column++) {
            uint32_t differs =
                (line[column] ^ line[column - 1]) | (line[column] ^ line[column - owners->stride]);
            if (differs)
                frame->pixels[row * frame->stride + column] =
                    colours[(differs >> FACE_BITS > 0) + (differs >> (FACE_BITS + CELL_BITS) > 0)];
        }
    }
}
