#include "formats/convert/cluster.h"

#include "formats/convert/oklab_search.h"

#include <math.h>

enum { ROUNDS = 30, CUT_STEPS = 64 };

/* The sums over some samples that give their weighted mean. */
typedef struct Moments {
    double weight, sum[OKLAB_AXES];
} Moments;

static inline void moments_add_sample(Moments *moments, const ClusterSample *sample) {
    moments->weight += sample->weight;
    for (int axis = 0; axis < OKLAB_AXES; axis++)
        moments->sum[axis] += (double)sample->weight * sample->point.axis[axis];
}

static void moments_add(Moments *moments, const Moments *other, double sign) {
    moments->weight += sign * other->weight;
    for (int axis = 0; axis < OKLAB_AXES; axis++)
        moments->sum[axis] += sign * other->sum[axis];
}

static Oklab moments_mean(const Moments *moments) {
    Oklab mean;
    for (int axis = 0; axis < OKLAB_AXES; axis++)
        mean.axis[axis] = (float)(moments->sum[axis] / moments->weight);
    return mean;
}

/* Divides one axis into equal bins. */
typedef struct AxisBins {
    int axis;
    float low, high;
} AxisBins;

static inline int axis_bins_step(AxisBins axis_bins, const ClusterSample *sample) {
    float part =
        (sample->point.axis[axis_bins.axis] - axis_bins.low) / (axis_bins.high - axis_bins.low);
    return MIN((int)(part * CUT_STEPS), CUT_STEPS - 1);
}

/* A run of samples, and the best place to cut it in two. */
typedef struct ColourBox {
    ClusterSample *samples;
    int count;
    Moments moments;
    double gain; /* the squared error that the cut removes; 0 if there is no cut */
    AxisBins axis_bins;
    int last_step; /* of the first half */
} ColourBox;

static void try_cuts(ColourBox *box, AxisBins axis_bins) {
    Moments steps[CUT_STEPS] = {0}, below = {0};
    for (int index = 0; index < box->count; index++) {
        moments_add_sample(&steps[axis_bins_step(axis_bins, &box->samples[index])],
                           &box->samples[index]);
    }
    for (int step = 0; step < CUT_STEPS - 1; step++) {
        moments_add(&below, &steps[step], 1);
        Moments above = box->moments;
        moments_add(&above, &below, -1);
        double gain = below.weight * above.weight / box->moments.weight *
                      oklab_distance_squared(moments_mean(&below), moments_mean(&above));
        if (gain > box->gain) {
            box->gain = gain;
            box->axis_bins = axis_bins;
            box->last_step = step;
        }
    }
}

static ColourBox box_new(ClusterSample *samples, int count) {
    ColourBox box = {.samples = samples, .count = count};
    for (int index = 0; index < count; index++)
        moments_add_sample(&box.moments, &samples[index]);
    for (int axis = 0; axis < OKLAB_AXES; axis++) {
        AxisBins axis_bins = {axis, INFINITY, -INFINITY};
        for (int index = 0; index < count; index++) {
            axis_bins.low = MIN(axis_bins.low, samples[index].point.axis[axis]);
            axis_bins.high = MAX(axis_bins.high, samples[index].point.axis[axis]);
        }
        if (axis_bins.high > axis_bins.low)
            try_cuts(&box, axis_bins);
    }
    return box;
}

/* Leaves the first half in `box`, and returns the second. */
static ColourBox box_cut(ColourBox *box) {
    ClusterSample *samples = box->samples;
    int count = box->count, below = 0;
    for (int index = 0; index < count; index++) {
        ClusterSample sample = samples[index];
        if (axis_bins_step(box->axis_bins, &sample) <= box->last_step) {
            samples[index] = samples[below];
            samples[below++] = sample;
        }
    }
    *box = box_new(samples, below);
    return box_new(samples + below, count - below);
}

/* A first guess: makes the cut that removes most error, again and again. */
static int split_by_variance(ClusterSample *samples, int count, Oklab *centres, int most) {
    g_autofree ColourBox *boxes = g_new(ColourBox, most);
    int box_count = 1;
    boxes[0] = box_new(samples, count);
    while (box_count < most) {
        ColourBox *best = boxes;
        for (ColourBox *box = boxes; box < boxes + box_count; box++)
            best = box->gain > best->gain ? box : best;
        if (best->gain == 0)
            break;
        boxes[box_count++] = box_cut(best);
    }
    for (int index = 0; index < box_count; index++)
        centres[index] = moments_mean(&boxes[index].moments);
    return box_count;
}

/* One round of k-means. A centre that serves nothing moves to the sample that is worst served. */
static void move_centres(const ClusterSample *samples, int count, Oklab *centres, int fixed,
                         int total) {
    OklabSearch search;
    oklab_search_init(&search, centres, total);
    Moments masses[PALETTE_MOST_COLOURS] = {0};
    const ClusterSample *worst = NULL;
    float worst_error = 0;
    for (const ClusterSample *sample = samples; sample < samples + count; sample++) {
        float distance_squared;
        int nearest = oklab_search_nearest(&search, sample->point, &distance_squared);
        moments_add_sample(&masses[nearest], sample);
        if (distance_squared * sample->weight > worst_error) {
            worst_error = distance_squared * sample->weight;
            worst = sample;
        }
    }
    for (int index = fixed; index < total; index++) {
        if (masses[index].weight > 0) {
            centres[index] = moments_mean(&masses[index]);
        } else if (worst) {
            centres[index] = worst->point;
            worst = NULL;
        }
    }
}

/* Moves to the front the samples that no fixed centre lies on, and counts them. */
static int gather_unserved(ClusterSample *samples, int count, const Oklab *centres, int fixed) {
    if (fixed == 0)
        return count;
    OklabSearch search;
    oklab_search_init(&search, centres, fixed);
    int unserved = 0;
    for (int index = 0; index < count; index++) {
        ClusterSample sample = samples[index];
        float distance_squared;
        oklab_search_nearest(&search, sample.point, &distance_squared);
        if (distance_squared > 0) {
            samples[index] = samples[unserved];
            samples[unserved++] = sample;
        }
    }
    return unserved;
}

int cluster_samples(ClusterSample *samples, int count, Oklab *centres, int fixed, int most) {
    count = gather_unserved(samples, count, centres, fixed);
    if (count == 0 || fixed >= most)
        return fixed;
    int total = fixed + split_by_variance(samples, count, centres + fixed, most - fixed);
    for (int round = 0; round < ROUNDS; round++)
        move_centres(samples, count, centres, fixed, total);
    return total;
}
