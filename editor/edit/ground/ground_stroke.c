#include "editor/edit/ground/ground_stroke.h"

#include "editor/edit/ground/riders.h"
#include "editor/edit/ground/room_ground.h"

enum {
    MOST_REACH_CELLS = 12, /* of the brush's radius, which bounds the objects that a dab makes */
    MOST_DABS = 256,       /* in one move of the pointer */
    MOST_PASSES = 64,
};

struct GroundStroke {
    RoomGround ground;
    GroundBrush brush;
    Heightfield *weights; /* the most of the brush that each point has had, from 0 to 1 */
    GArray *riders;
    Vec2 last;
    guint32 seed;
};

static const LatticePoint NEIGHBOURS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static LatticePoint beside(LatticePoint point, LatticePoint way) {
    return (LatticePoint){point.x + way.x, point.y + way.y};
}

static bool dab(GroundStroke *stroke, Vec2 place) {
    const Lattice *lattice = &stroke->ground.lattice;
    int reach = (int)ceil(stroke->brush.radius / lattice_spacing(lattice));
    LatticePoint middle = lattice_find_cell(lattice, place);
    bool does_more = false;
    for (int y = -reach; y <= reach + 1; y++) {
        for (int x = -reach; x <= reach + 1; x++) {
            LatticePoint point = beside(middle, (LatticePoint){x, y});
            double share =
                vec2_distance(lattice_place(lattice, point), place) / stroke->brush.radius;
            double weight = share < 1 ? (1 - share * share) * (1 - share * share) : 0;
            if (weight > heightfield_get(stroke->weights, point) + 1.0 / 64 &&
                room_ground_limit(&stroke->ground, point) >= 0) {
                heightfield_set(stroke->weights, point, weight);
                does_more = true;
            }
        }
    }
    return does_more;
}

GroundStroke *ground_stroke_new(const Space *space, const Sector *sector, GroundBrush brush,
                                Vec2 place) {
    GroundStroke *stroke = g_new(GroundStroke, 1);
    *stroke = (GroundStroke){room_ground_read(space, sector, brush.cell_size), brush,
                             heightfield_new(), .last = place};
    double spacing = lattice_spacing(&stroke->ground.lattice);
    stroke->brush.radius = CLAMP(brush.radius, spacing, MOST_REACH_CELLS * spacing);
    stroke->riders = riders_find(space_map(space), stroke->ground.sectors);
    stroke->seed = g_double_hash(&place.x) * 31 + g_double_hash(&place.y);
    dab(stroke, place);
    return stroke;
}

void ground_stroke_free(GroundStroke *stroke) {
    room_ground_clear(&stroke->ground);
    g_hash_table_unref(stroke->weights);
    g_array_unref(stroke->riders);
    g_free(stroke);
}

bool ground_stroke_extend(GroundStroke *stroke, Vec2 place) {
    double gap = stroke->brush.radius / 8;
    int count = (int)fmin(MOST_DABS, ceil(vec2_distance(stroke->last, place) / gap));
    bool does_more = false;
    for (int i = 1; i <= count; i++)
        does_more |= dab(stroke, vec2_between(stroke->last, place, (double)i / count));
    stroke->last = place;
    return does_more;
}

/* From 0 to 1, and the same for a point throughout the stroke. */
static double noise_at(const GroundStroke *stroke, LatticePoint point) {
    guint32 bits = stroke->seed ^ (guint32)point.x * 0x9e3779b1U ^ (guint32)point.y * 0x85ebca77U;
    for (int i = 0; i < 2; i++)
        bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return bits / (double)G_MAXUINT32;
}

static double mean_round(GroundStroke *stroke, LatticePoint point) {
    double sum = heightfield_get(stroke->ground.heights, point);
    int count = 1;
    for (int i = 0; i < 4; i++) {
        LatticePoint other = beside(point, NEIGHBOURS[i]);
        if (room_ground_limit(&stroke->ground, other) >= 0) {
            sum += heightfield_get(stroke->ground.heights, other);
            count++;
        }
    }
    return sum / count;
}

static double wanted_height(GroundStroke *stroke, LatticePoint point) {
    double was = heightfield_get(stroke->ground.heights, point);
    double rise = stroke->brush.height;
    if (stroke->brush.effect == GROUND_LOWER)
        rise = -rise;
    else if (stroke->brush.effect == GROUND_SMOOTH)
        rise = mean_round(stroke, point) - was;
    else if (stroke->brush.effect == GROUND_ROUGHEN) /* near the floor it can only go up */
        rise = rise * noise_at(stroke, point) - fmin(was, rise / 2);
    double height = was + round(rise * heightfield_get(stroke->weights, point));
    return CLAMP(height, 0, fmax(was, floor(room_ground_limit(&stroke->ground, point))));
}

static double height_now(const GroundStroke *stroke, const Heightfield *changed,
                         LatticePoint point) {
    return heightfield_get(heightfield_has(changed, point) ? changed : stroke->ground.heights,
                           point);
}

/* Takes a point as near to its wanted height as its neighbours allow. Returns whether it moved. */
static bool approach(GroundStroke *stroke, Heightfield *changed, LatticePoint point) {
    double step = room_ground_most_step(&stroke->ground);
    double now = height_now(stroke, changed, point);
    double height = wanted_height(stroke, point);
    for (int i = 0; i < 4; i++) {
        LatticePoint other = beside(point, NEIGHBOURS[i]);
        double level = height_now(stroke, changed, other);
        if (room_ground_limit(&stroke->ground, other) >= 0)
            height = CLAMP(height, fmin(now, level - step), fmax(now, level + step));
    }
    if (height != now)
        heightfield_set(changed, point, height);
    return height != now;
}

bool edit_apply_ground_stroke(Draft *draft, GroundStroke *stroke) {
    g_autoptr(GArray) points = heightfield_list_points(stroke->weights);
    g_autoptr(Heightfield) changed = heightfield_new();
    bool has_moved = true;
    for (int pass = 0; has_moved && pass < MOST_PASSES; pass++) {
        has_moved = false;
        for (guint i = 0; i < points->len; i++)
            has_moved |= approach(stroke, changed, g_array_index(points, LatticePoint, i));
    }
    if (g_hash_table_size(changed) == 0)
        return false;
    edit_write_ground(draft, &stroke->ground, changed);
    edit_carry_riders(draft, stroke->riders);
    return true;
}
