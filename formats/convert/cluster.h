/* Places a few centres among many weighted points, so that each point has one near it. */
#pragma once

#include "formats/convert/oklab.h"

typedef struct ClusterSample {
    Oklab point;
    float weight; /* above 0 */
} ClusterSample;

/* The first `fixed` of `centres` are given and stay where they are. Adds more, up to `most` in all,
 * and returns how many there are. Reorders the samples. */
int cluster_samples(ClusterSample *samples, int count, Oklab *centres, int fixed, int most);
