/* A line of sight leaves a convex cell by whichever plane it reaches first. Upright planes through
 * the eye and the outline's corners cut the region into a wedge for each wall; in a wedge, the
 * floor and the ceiling then take the pixels that reach them before the wall. */
#include "engine/render/visibility/visibility.h"

#include "formats/geometry/tolerance.h"
#include "formats/map/limits.h"

/* A face that the eye is in front of. */
typedef struct CandidateFace {
    const CachedFace *face;
    Line retreat; /* at each pixel, how fast the line of sight draws away from the plane */
    double gap;
} CandidateFace;

typedef struct Divider {
    Visibility *visibility;
    const CellVisit *visit;
    const CachedCell *cached;
    Vec3 eye;
    bool is_surrounded; /* by the walls; otherwise those that face it span a half turn at most */
    int first_wall, last_wall; /* of those that face the eye */
    int cap_count;
    CandidateFace caps[2 * LIMIT_PLANES];
} Divider;

static double wall_gap(const Divider *divider, int wall) {
    const Plane *plane = &divider->cached->faces[wall].plane;
    return plane->normal.x * divider->eye.x + plane->normal.y * divider->eye.y + plane->offset;
}

static Line line_on_plan(const Viewpoint *viewpoint, Vec2 normal) {
    return (Line){vec2_dot(normal, vec3_to_plan(viewpoint->across)),
                  vec2_dot(normal, vec3_to_plan(viewpoint->down)),
                  vec2_dot(normal, vec3_to_plan(viewpoint->corner))};
}

static Vec2 toward_corner(const Divider *divider, int corner) {
    return vec2_subtract(divider->cached->corners[corner], vec3_to_plan(divider->eye));
}

/* Inside are the pixels that look past the corner, going counter-clockwise. */
static Halves cut_at_corner(const Divider *divider, SpanSet *spans, int corner) {
    Line line = line_on_plan(divider->visit->viewpoint, vec2_left(toward_corner(divider, corner)));
    return spans_cut(&divider->visibility->store, spans, line);
}

/* The pixels that reach `a` before `b`. */
static Line line_of_first_arrival(const CandidateFace *a, const CandidateFace *b) {
    return (Line){b->retreat.x * a->gap - a->retreat.x * b->gap,
                  b->retreat.y * a->gap - a->retreat.y * b->gap,
                  b->retreat.constant * a->gap - a->retreat.constant * b->gap};
}

/* Lets each cap from `next` on take pixels from the face that leads so far. */
static void settle(const Divider *divider, SpanSet *spans, const CandidateFace *leader, int next) {
    for (; spans && next < divider->cap_count; next++) {
        const CandidateFace *cap = &divider->caps[next];
        Halves halves =
            spans_cut(&divider->visibility->store, spans, line_of_first_arrival(cap, leader));
        if (halves.inside && divider->cached->is_slab)
            visibility_divide_face(divider->visibility, divider->visit, cap->face, halves.inside);
        else if (halves.inside)
            settle(divider, halves.inside, cap, next + 1);
        spans = halves.outside;
    }
    if (spans)
        visibility_divide_face(divider->visibility, divider->visit, leader->face, spans);
}

static void divide_wedge(const Divider *divider, SpanSet *spans, int wall) {
    if (!spans)
        return;
    const CachedFace *face = &divider->cached->faces[wall];
    CandidateFace leader = {
        face, line_on_plan(divider->visit->viewpoint, vec3_to_plan(face->plane.normal)),
        wall_gap(divider, wall)};
    settle(divider, spans, &leader, 0);
}

static int wall_after(const Divider *divider, int wall) {
    return wall + 1 == divider->cached->wall_count ? 0 : wall + 1;
}

/* The span set spans no more than a half turn, from wall `first` to wall `last`. */
static void divide_among_walls(const Divider *divider, SpanSet *spans, int first, int last) {
    for (int wall = first; spans && wall != last; wall = wall_after(divider, wall)) {
        /* An outline may be convex only within the tolerance. */
        if (wall_gap(divider, wall) <= 0)
            continue;
        Halves halves = cut_at_corner(divider, spans, wall + 1);
        divide_wedge(divider, halves.outside, wall);
        spans = halves.inside;
    }
    divide_wedge(divider, spans, last);
}

/* A line through the eye tells only which half turn a pixel is in, so a whole turn is halved first.
 */
static void divide_all_round(const Divider *divider, SpanSet *spans) {
    int opposite = 0, last = divider->cached->wall_count - 1;
    while (opposite < last &&
           vec2_cross(toward_corner(divider, 0), toward_corner(divider, opposite + 1)) > 0)
        opposite++;
    Halves halves = cut_at_corner(divider, spans, 0);
    divide_among_walls(divider, halves.inside, 0, opposite);
    divide_among_walls(divider, halves.outside, opposite, last);
}

static void find_walls(Divider *divider) {
    const CachedCell *cached = divider->cached;
    int most_averted = 0;
    double least = INFINITY;
    for (int wall = 0; wall < cached->wall_count; wall++) {
        double gap = wall_gap(divider, wall);
        most_averted = gap < least ? wall : most_averted;
        least = MIN(gap, least);
    }
    /* An eye on the outline counts as inside it, as the format's tolerance has it. */
    divider->is_surrounded = least >= -2 * TOLERANCE_ON;
    if (divider->is_surrounded) {
        divider->eye = visibility_nudge_inside(cached, cached->wall_count, divider->eye);
        return;
    }
    divider->first_wall = wall_after(divider, most_averted);
    divider->last_wall = most_averted;
    while (divider->last_wall != divider->first_wall && wall_gap(divider, divider->last_wall) <= 0)
        divider->last_wall =
            (divider->last_wall == 0 ? cached->wall_count : divider->last_wall) - 1;
}

static void find_caps(Divider *divider) {
    const CachedCell *cached = divider->cached;
    divider->cap_count = 0;
    for (const CachedFace *face = cached->faces + cached->wall_count;
         face < cached->faces + cached->face_count; face++) {
        double gap = plane_distance(face->plane, divider->eye);
        if (gap >= -2 * TOLERANCE_ON)
            divider->caps[divider->cap_count++] =
                (CandidateFace){face, viewpoint_line(divider->visit->viewpoint, face->plane.normal),
                                MAX(gap, EYE_CLEARANCE)};
    }
}

void visibility_divide_cell(Visibility *visibility, CellVisit *visit) {
    /* Set member by member, since clearing all the caps would cost more than most visits do. */
    Divider divider;
    divider.visibility = visibility;
    divider.visit = visit;
    divider.cached = visit->cached;
    divider.eye = visit->viewpoint->eye;
    find_walls(&divider);
    find_caps(&divider);
    for (SpanSet *spans; (spans = spans_pop(&visit->region));)
        if (divider.is_surrounded)
            divide_all_round(&divider, spans);
        else
            divide_among_walls(&divider, spans, divider.first_wall, divider.last_wall);
}

Vec3 visibility_nudge_inside(const CachedCell *cached, int face_count, Vec3 eye) {
    /* Straight off each plane moves the eye least, but in a sharp corner it never settles. */
    for (int face = 0; face < face_count; face++) {
        Plane plane = cached->faces[face].plane;
        eye =
            vec3_add_scaled(eye, plane.normal, MAX(EYE_CLEARANCE - plane_distance(plane, eye), 0));
    }
    double share = 0;
    for (int face = 0; face < face_count; face++) {
        double gap = plane_distance(cached->faces[face].plane, eye);
        if (gap < EYE_CLEARANCE / 2)
            share =
                MAX(share, (EYE_CLEARANCE - gap) /
                               (plane_distance(cached->faces[face].plane, cached->centre) - gap));
    }
    return vec3_between(eye, cached->centre, MIN(share, 1));
}
