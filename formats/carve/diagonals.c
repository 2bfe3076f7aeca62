/* Chooses the diagonals that make loops convex.
 *
 * Every reflex corner needs a diagonal, and each diagonal makes one more piece. So the best are
 * those that resolve the corners at both of their ends; they go in first, shortest first. The
 * corners that are left take the best that they can see, and diagonals that have become needless
 * go. A hole needs no handling of its own: its corners are reflex, and resolving them joins it to
 * the rest. */
#include "formats/carve/loops.h"

#include "formats/base/error.h"
#include "formats/geometry/segment.h"
#include "formats/geometry/tolerance.h"

/* The sine of a bend that stays within the format's tolerance across the widest map. */
#define STRAIGHT_SINE 1e-9

/* A corner looks for a diagonal among this many of the nearest sides, so that the work grows with
 * the outline and not with its square. It looks further only if it has not resolved the corner. */
enum { NEAR_SIDES = 64, FAR_SIDES = 512 };

typedef enum { RESOLVES_BOTH, RESOLVES_NEAR_END, RESOLVES_FAR_END, RESOLVES_NEITHER } DiagonalRank;

typedef struct Diagonal {
    LoopCorner *from, *to; /* `to` is NULL for none */
    DiagonalRank rank;
    double length;
} Diagonal;

typedef struct DiagonalSearch {
    Loops *loops;
    GPtrArray *sides;
    GArray *choices; /* of Diagonal */
} DiagonalSearch;

/* Whether the wedge at `apex`, counter-clockwise from `first` to `last`, is over half a turn. */
static bool wedge_is_reflex(Vec2 apex, Vec2 first, Vec2 last) {
    Vec2 a = vec2_subtract(first, apex);
    Vec2 b = vec2_subtract(last, apex);
    double cross = vec2_cross(a, b);
    return cross < 0 && -cross > STRAIGHT_SINE * vec2_length(a) * vec2_length(b);
}

static bool is_reflex(const LoopCorner *corner) {
    return corner->next && wedge_is_reflex(corner->point, corner->end, corner->previous->point);
}

static bool faces(const LoopCorner *corner, Vec2 target) {
    Vec2 out = vec2_subtract(corner->end, corner->point);
    Vec2 back = vec2_subtract(corner->previous->point, corner->point);
    Vec2 way = vec2_subtract(target, corner->point);
    bool after_out = vec2_cross(out, way) > 0;
    bool before_back = vec2_cross(way, back) > 0;
    return vec2_cross(out, back) > 0 ? after_out && before_back : after_out || before_back;
}

static bool is_resolved_by(const LoopCorner *corner, Vec2 target) {
    return is_reflex(corner) && !wedge_is_reflex(corner->point, corner->end, target) &&
           !wedge_is_reflex(corner->point, target, corner->previous->point);
}

static Diagonal weigh_diagonal(LoopCorner *from, LoopCorner *to) {
    bool resolves_far_end = is_resolved_by(to, from->point);
    DiagonalRank rank = resolves_far_end ? RESOLVES_FAR_END : RESOLVES_NEITHER;
    if (is_resolved_by(from, to->point))
        rank = resolves_far_end ? RESOLVES_BOTH : RESOLVES_NEAR_END;
    return (Diagonal){from, to, rank, vec2_distance(from->point, to->point)};
}

static int compare_numbers(double a, double b) {
    return (a > b) - (a < b);
}

/* Ties go by place, so that the pieces do not depend on the order that the index gives. */
static int compare_diagonals(gconstpointer a, gconstpointer b) {
    const Diagonal *first = a;
    const Diagonal *second = b;
    int order = compare_numbers(first->rank, second->rank);
    order = order ? order : compare_numbers(first->length, second->length);
    order = order ? order : compare_numbers(first->to->point.x, second->to->point.x);
    return order ? order : compare_numbers(first->to->point.y, second->to->point.y);
}

static bool side_blocks(const LoopCorner *side, Vec2 start, Vec2 end, double clearance) {
    if (vec2_equal(side->point, start) || vec2_equal(side->point, end))
        return vec2_equal(side->end, start) || vec2_equal(side->end, end);
    return segments_cross(side->point, side->end, start, end) ||
           vec2_distance(side->point, vec2_nearest_on_segment(side->point, start, end)) <=
               clearance;
}

static bool is_clear(GPtrArray *sides, const Diagonal *diagonal, double clearance) {
    for (guint i = 0; i < sides->len; i++) {
        LoopCorner *side = sides->pdata[i];
        if (side_blocks(side, diagonal->from->point, diagonal->to->point, clearance)) {
            /* What hides one corner often hides the next, so it moves up the list. */
            sides->pdata[i] = sides->pdata[i / 8];
            sides->pdata[i / 8] = side;
            return false;
        }
    }
    return true;
}

/* Chooses among the corners in `view`. Whatever could be in their way is among the sides found. */
static Diagonal choose_in_view(DiagonalSearch *search, LoopCorner *from, Box2 view,
                               DiagonalRank worst, double clearance) {
    g_array_set_size(search->choices, 0);
    for (guint i = 0; i < search->sides->len; i++) {
        LoopCorner *to = search->sides->pdata[i];
        if (box2_meets(view, (Box2){to->point, to->point}) && faces(from, to->point) &&
            faces(to, from->point)) {
            Diagonal choice = weigh_diagonal(from, to);
            if (choice.rank <= worst)
                g_array_append_val(search->choices, choice);
        }
    }
    g_array_sort(search->choices, compare_diagonals);
    for (guint i = 0; i < search->choices->len; i++) {
        const Diagonal *choice = &g_array_index(search->choices, Diagonal, i);
        if (is_clear(search->sides, choice, clearance))
            return *choice;
    }
    return (Diagonal){from, NULL, RESOLVES_NEITHER, 0};
}

static Diagonal choose_diagonal(DiagonalSearch *search, LoopCorner *from, DiagonalRank worst,
                                double clearance) {
    const Loops *loops = search->loops;
    double whole = vec2_distance(loops->bounds.low, loops->bounds.high);
    double reach =
        loops->corners->len <= NEAR_SIDES * 2 ? whole : vec2_distance(from->point, from->end);
    for (;; reach *= 2) {
        Box2 view = box2_grow((Box2){from->point, from->point}, reach);
        g_ptr_array_set_size(search->sides, 0);
        box_index_find(loops->sides, box2_grow(view, clearance), search->sides);
        guint count = search->sides->len;
        if (count < NEAR_SIDES && reach < whole)
            continue;
        Diagonal best = choose_in_view(search, from, view, worst, clearance);
        if (reach >= whole || worst == RESOLVES_BOTH || best.rank <= RESOLVES_NEAR_END ||
            (best.to && count >= FAR_SIDES))
            return best;
    }
}

static void resolve_pairs(DiagonalSearch *search) {
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Diagonal));
    for (guint i = 0; i < search->loops->corners->len; i++) {
        LoopCorner *corner = search->loops->corners->pdata[i];
        if (is_reflex(corner)) {
            Diagonal pair = choose_diagonal(search, corner, RESOLVES_BOTH, TOLERANCE_ON);
            g_array_append_vals(pairs, &pair, pair.to ? 1 : 0);
        }
    }
    g_array_sort(pairs, compare_diagonals);
    for (guint i = 0; i < pairs->len; i++) {
        LoopCorner *corner = g_array_index(pairs, Diagonal, i).from;
        if (is_reflex(corner)) {
            /* The diagonals before it may have taken its partner, or come in its way. */
            Diagonal pair = choose_diagonal(search, corner, RESOLVES_BOTH, TOLERANCE_ON);
            if (pair.to)
                loops_add_diagonal(search->loops, corner, pair.to);
        }
    }
}

/* The list grows meanwhile, so the loop also meets the corners that diagonals leave reflex. */
static bool resolve_singly(DiagonalSearch *search, GError **error) {
    for (guint i = 0; i < search->loops->corners->len; i++) {
        LoopCorner *corner = search->loops->corners->pdata[i];
        while (is_reflex(corner)) {
            Diagonal best = choose_diagonal(search, corner, RESOLVES_NEITHER, TOLERANCE_ON);
            if (!best.to) {
                /* In a part that is hardly wider than the tolerance, a sliver has to do. */
                best = choose_diagonal(search, corner, RESOLVES_NEITHER, TOLERANCE_ROUNDING);
            }
            if (!best.to) {
                return error_set(error, ENFILADE_ERROR_REFUSED,
                                 "The hole at (%g, %g) is outside the outline or inside another "
                                 "hole; move it or remove it",
                                 corner->point.x, corner->point.y);
            }
            loops_add_diagonal(search->loops, corner, best.to);
        }
    }
    return true;
}

static bool is_needed_at_start(const LoopCorner *diagonal) {
    return wedge_is_reflex(diagonal->point, diagonal->twin->next->end, diagonal->previous->point);
}

static void unchain_start(LoopCorner *diagonal) {
    diagonal->previous->next = diagonal->twin->next;
    diagonal->twin->next->previous = diagonal->previous;
}

static void remove_needless_diagonals(Loops *loops) {
    for (guint i = 0; i < loops->corners->len; i++) {
        LoopCorner *corner = loops->corners->pdata[i];
        if (corner->next && corner->twin && !is_needed_at_start(corner) &&
            !is_needed_at_start(corner->twin)) {
            unchain_start(corner);
            unchain_start(corner->twin);
            corner->next = corner->twin->next = NULL;
        }
    }
}

bool loops_make_convex(Loops *loops, GError **error) {
    g_autoptr(GPtrArray) sides = g_ptr_array_new();
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(Diagonal));
    DiagonalSearch search = {loops, sides, choices};
    resolve_pairs(&search);
    if (!resolve_singly(&search, error))
        return false;
    remove_needless_diagonals(loops);
    return true;
}
