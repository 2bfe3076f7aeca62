/* What the AVX2 kernels share. Only files named *_avx2.c may include this. */
#pragma once

#include "engine/render/fill/blocks.h"

#include <immintrin.h>

/* A kernel is written as small steps, and must compile to one loop with everything in registers. */
#define INLINE static inline __attribute__((always_inline))

INLINE __m256i load(const void *aligned) {
    return _mm256_load_si256(aligned);
}

INLINE void store(void *aligned, __m256i values) {
    _mm256_store_si256(aligned, values);
}

/* Sixteen bytes from each place, into the low and the high half. */
INLINE __m256i load_two(const void *low, const void *high) {
    return _mm256_loadu2_m128i(high, low);
}
