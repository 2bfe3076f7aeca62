#include "engine/render/edges.h"

/* An owner is the face's, the cell's and the number of warps' low bits, from the bottom up. */
enum { FACE_BITS = 12, CELL_BITS = 14 };

static uint32_t owner_of(const Stroke *stroke) {
    uint32_t cell = stroke->coat->cell_index % (1 << CELL_BITS),
             face = stroke->coat->face % (1 << FACE_BITS);
    return ((uint32_t)stroke->viewpoint->warps << CELL_BITS | cell) << FACE_BITS | face;
}

static void mark_patch(Frame *owners, const Patch *patch, uint32_t owner) {
    for (int row = patch->box.top; row < patch->box.bottom; row++) {
        const RowGroup *group = patch_group(patch, row);
        for (int column = group->left[row % ROWS_IN_A_GROUP];
             column < group->right[row % ROWS_IN_A_GROUP]; column++)
            owners->pixels[row * owners->stride + column] = owner;
    }
}

void edges_mark(Frame *owners, const Strokes *strokes) {
    for (const Stroke *stroke = strokes->solid; stroke; stroke = stroke->next) {
        for (const Patch *patch = stroke->window; patch; patch = patch->next)
            mark_patch(owners, patch, owner_of(stroke));
    }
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
