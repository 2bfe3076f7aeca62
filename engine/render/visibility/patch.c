#include "engine/render/visibility/patch.h"

/* Neighbours arrive one after another, so looking further back seldom finds one. */
enum { JOIN_ATTEMPTS = 4 };

/* A level line is tilted by this much, so that it too has a column in each row. */
#define LEAST_TILT 1e-7

static int count_groups(PixelBox box) {
    return pixel_box_end_group(box) - pixel_box_first_group(box);
}

static Patch *patch_new(PatchStore *store, PixelBox box, RowGroup *groups) {
    Patch *patch = ARENA_NEW(&store->patches, Patch, 1);
    *patch = (Patch){NULL, groups, box};
    return patch;
}

static void blank_groups(RowGroup *groups, int count) {
    for (int group = 0; group < count; group++) {
        for (int row = 0; row < ROWS_IN_A_GROUP; row++) {
            groups[group].left[row] = NO_LEFT;
            groups[group].right[row] = NO_RIGHT;
        }
    }
}

Patch *patch_new_box(PatchStore *store, PixelBox box) {
    Patch *patch = patch_new(store, box, ARENA_NEW(&store->groups, RowGroup, count_groups(box)));
    blank_groups(patch->groups, count_groups(box));
    for (int row = box.top; row < box.bottom; row++) {
        patch_group(patch, row)->left[row % ROWS_IN_A_GROUP] = box.left;
        patch_group(patch, row)->right[row % ROWS_IN_A_GROUP] = box.right;
    }
    return patch;
}

Patch *patch_copy(PatchStore *store, const Patch *patch) {
    RowGroup *groups = ARENA_NEW(&store->groups, RowGroup, count_groups(patch->box));
    memcpy(groups, patch->groups, sizeof *groups * (size_t)count_groups(patch->box));
    return patch_new(store, patch->box, groups);
}

Halves patch_cut_rows(PatchStore *store, Patch *patch, Line line) {
    double x = copysign(MAX(fabs(line.x), fabs(line.y) * LEAST_TILT), line.x);
    double reciprocal = -1 / x;
    int first = pixel_box_first_group(patch->box), count = count_groups(patch->box);
    RowGroup *fresh = ARENA_NEW(&store->groups, RowGroup, count);
    PixelBox boxes[2];
    store->kernels->cut(patch->groups, first * ROWS_IN_A_GROUP, count, (float)(line.y * reciprocal),
                        (float)(line.constant * reciprocal), patch->groups, fresh, boxes);

    Patch *before = NULL, *after = NULL;
    if (boxes[1].left < boxes[1].right) {
        after = patch_new(store, boxes[1], fresh + pixel_box_first_group(boxes[1]) - first);
        fresh += pixel_box_end_group(boxes[1]) - first;
    }
    arena_give_back(&store->groups, fresh);
    if (boxes[0].left < boxes[0].right) {
        before = patch;
        *before = (Patch){NULL, patch->groups + pixel_box_first_group(boxes[0]) - first, boxes[0]};
    }
    return x > 0 ? (Halves){after, before} : (Halves){before, after};
}

static bool can_join(const PatchStore *store, const Patch *a, const Patch *b) {
    if ((a->box.left > b->box.right) | (b->box.left > a->box.right) | (a->box.top > b->box.bottom) |
        (b->box.top > a->box.bottom))
        return false;
    int top = MAX(a->box.top, b->box.top), bottom = MIN(a->box.bottom, b->box.bottom);
    int count = count_groups((PixelBox){.top = (int16_t)top, .bottom = (int16_t)bottom});
    return store->kernels->abut(patch_group(a, top), patch_group(b, top), count);
}

static void join(PatchStore *store, Patch *into, const Patch *other) {
    PixelBox box = {MIN(into->box.left, other->box.left), MAX(into->box.right, other->box.right),
                    MIN(into->box.top, other->box.top), MAX(into->box.bottom, other->box.bottom)};
    /* The rows go into whichever patch has room for both, and only otherwise into new ones. */
    Patch host = *into, guest = *other;
    if (count_groups(other->box) > count_groups(into->box)) {
        host = *other;
        guest = *into;
    }
    Patch whole = {into->next, host.groups, box};
    if (count_groups(host.box) < count_groups(box)) {
        whole.groups = ARENA_NEW(&store->groups, RowGroup, count_groups(box));
        blank_groups(whole.groups, count_groups(box));
        store->kernels->unite(patch_group(&whole, host.box.top), host.groups,
                              count_groups(host.box));
    }
    store->kernels->unite(patch_group(&whole, guest.box.top), guest.groups,
                          count_groups(guest.box));
    *into = whole;
}

void window_add(PatchStore *store, Patch **window, Patch *patch) {
    /* A patch may fill the gap between two others, so the search goes on after a join. */
    Patch **link = window;
    for (int attempt = 0; *link && attempt < JOIN_ATTEMPTS; attempt++) {
        if (can_join(store, patch, *link))
            join(store, patch, patch_pop(link));
        else
            link = &(*link)->next;
    }
    patch_push(window, patch);
}

static bool is_outside_any(const Line *lines, int line_count, PixelBox box) {
    for (int i = 0; i < line_count; i++) {
        if (line_find_side(lines[i], box) == BOX_OUTSIDE)
            return true;
    }
    return false;
}

Patch *window_take(PatchStore *store, Patch **window, const Line *lines, int line_count) {
    Patch *taken = NULL, *left = NULL;
    for (Patch *patch; (patch = patch_pop(window));) {
        if (is_outside_any(lines, line_count, patch->box)) {
            patch_push(&left, patch);
            continue;
        }
        for (int i = 0; patch && i < line_count; i++) {
            Halves halves = patch_cut(store, patch, lines[i]);
            patch_push(&left, halves.outside);
            patch = halves.inside;
        }
        patch_push(&taken, patch);
    }
    *window = left;
    return taken;
}
