#include "formats/convert/cluster.h"

#include "formats/convert/oklab_search.h"

#include <math.h>

enum { ROUNDS = 30, CUT_STEPS = 64 };

/* Enough about some samples to give their mean. */
typedef struct Mass {
    double weight, sum[OKLAB_AXES];
} Mass;

static inline void mass_add_sample(Mass *mass, const Sample *sample) {
    mass->weight += sample->weight;
    for (int axis = 0; axis < OKLAB_AXES; axis++) {
        mass->sum[axis] += (double)sample->weight * sample->point.axis[axis];
    }
}

static void mass_add(Mass *mass, const Mass *other, double sign) {
    mass->weight += sign * other->weight;
    for (int axis = 0; axis < OKLAB_AXES; axis++) {
        mass->sum[axis] += sign * other->sum[axis];
    }
}

static Oklab mass_mean(const Mass *mass) {
    Oklab mean;
    for (int axis = 0; axis < OKLAB_AXES; axis++) {
        mean.axis[axis] = (float)(mass->sum[axis] / mass->weight);
    }
    return mean;
}

/* Equal steps along one axis. */
typedef struct Ruler {
    int axis;
    float low, high;
} Ruler;

static inline int ruler_step(Ruler ruler, const Sample *sample) {
    float part = (sample->point.axis[ruler.axis] - ruler.low) / (ruler.high - ruler.low);
    return MIN((int)(part * CUT_STEPS), CUT_STEPS - 1);
}

/* A run of samples, and the best place to cut it in two. */
typedef struct Cell {
    Sample *samples;
    int count;
    Mass mass;
    double gain; /* the squared error that the cut removes; 0 if there is no cut */
    Ruler ruler;
    int last_step; /* of the first half */
} Cell;

static void try_cuts(Cell *cell, Ruler ruler) {
    Mass steps[CUT_STEPS] = {0}, below = {0};
    for (int index = 0; index < cell->count; index++) {
        mass_add_sample(&steps[ruler_step(ruler, &cell->samples[index])], &cell->samples[index]);
    }
    for (int step = 0; step < CUT_STEPS - 1; step++) {
        mass_add(&below, &steps[step], 1);
        Mass above = cell->mass;
        mass_add(&above, &below, -1);
        double gain = below.weight * above.weight / cell->mass.weight *
                      oklab_distance_squared(mass_mean(&below), mass_mean(&above));
        if (gain > cell->gain) {
            cell->gain = gain;
            cell->ruler = ruler;
            cell->last_step = step;
        }
    }
}

static Cell cell_new(Sample *samples, int count) {
    Cell cell = {.samples = samples, .count = count};
    for (int index = 0; index < count; index++) {
        mass_add_sample(&cell.mass, &samples[index]);
    }
    for (int axis = 0; axis < OKLAB_AXES; axis++) {
        Ruler ruler = {axis, INFINITY, -INFINITY};
        for (int index = 0; index < count; index++) {
            ruler.low = MIN(ruler.low, samples[index].point.axis[axis]);
            ruler.high = MAX(ruler.high, samples[index].point.axis[axis]);
        }
        if (ruler.high > ruler.low) {
            try_cuts(&cell, ruler);
        }
    }
    return cell;
}

/* Leaves the first half in `cell`, and returns the second. */
static Cell cell_cut(Cell *cell) {
    Sample *samples = cell->samples;
    int count = cell->count, below = 0;
    for (int index = 0; index < count; index++) {
        Sample sample = samples[index];
        if (ruler_step(cell->ruler, &sample) <= cell->last_step) {
            samples[index] = samples[below];
            samples[below++] = sample;
        }
    }
    *cell = cell_new(samples, below);
    return cell_new(samples + below, count - below);
}

/* A first guess: makes the cut that removes most error, again and again. */
static int split_by_variance(Sample *samples, int count, Oklab *centres, int most) {
    g_autofree Cell *cells = g_new(Cell, most);
    int cell_count = 1;
    cells[0] = cell_new(samples, count);
    while (cell_count < most) {
        Cell *best = cells;
        for (Cell *cell = cells; cell < cells + cell_count; cell++) {
            best = cell->gain > best->gain ? cell : best;
        }
        if (best->gain == 0) {
            break;
        }
        cells[cell_count++] = cell_cut(best);
    }
    for (int index = 0; index < cell_count; index++) {
        centres[index] = mass_mean(&cells[index].mass);
    }
    return cell_count;
}

/* One round of k-means. A centre that serves nothing moves to the sample that is worst served. */
static void move_centres(const Sample *samples, int count, Oklab *centres, int fixed, int total) {
    OklabSearch search;
    oklab_search_init(&search, centres, total);
    Mass masses[PALETTE_MOST_COLOURS] = {0};
    const Sample *worst = NULL;
    float worst_error = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        float distance_squared;
        int nearest = oklab_search_nearest(&search, sample->point, &distance_squared);
        mass_add_sample(&masses[nearest], sample);
        if (distance_squared * sample->weight > worst_error) {
            worst_error = distance_squared * sample->weight;
            worst = sample;
        }
    }
    for (int index = fixed; index < total; index++) {
        if (masses[index].weight > 0) {
            centres[index] = mass_mean(&masses[index]);
        } else if (worst) {
            centres[index] = worst->point;
            worst = NULL;
        }
    }
}

/* Moves to the front the samples that no fixed centre lies on, and counts them. */
static int gather_unserved(Sample *samples, int count, const Oklab *centres, int fixed) {
    if (fixed == 0) {
        return count;
    }
    OklabSearch search;
    oklab_search_init(&search, centres, fixed);
    int unserved = 0;
    for (int index = 0; index < count; index++) {
        Sample sample = samples[index];
        float distance_squared;
        oklab_search_nearest(&search, sample.point, &distance_squared);
        if (distance_squared > 0) {
            samples[index] = samples[unserved];
            samples[unserved++] = sample;
        }
    }
    return unserved;
}

int cluster_samples(Sample *samples, int count, Oklab *centres, int fixed, int most) {
    count = gather_unserved(samples, count, centres, fixed);
    if (count == 0 || fixed >= most) {
        return fixed;
    }
    int total = fixed + split_by_variance(samples, count, centres + fixed, most - fixed);
    for (int round = 0; round < ROUNDS; round++) {
        move_centres(samples, count, centres, fixed, total);
    }
    return total;
}
