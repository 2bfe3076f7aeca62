/* Channels for the back ends of simd.h whose multiplications keep the low half of a product. A
 * channel is its byte and a zero. */
#pragma once

INLINE Ubytes channels_index(Shorts which) {
    return (Ubytes)(which | INT16_MIN);
}

INLINE Shorts channels_scale(Ubytes channels, Shorts factors) {
    Ushorts product = (Ushorts)channels * (Ushorts)factors;
    return (Shorts)((product + (product >> 8)) >> 8);
}

INLINE Shorts channels_boost(Ubytes channels, Shorts factors) {
    Ushorts low = (Ushorts)channels * ((Ushorts)factors & 0xff);
    Ushorts high = (Ushorts)channels * ((Ushorts)factors >> 8);
    return (Shorts)(high + ((low + high + (low >> 8)) >> 8));
}

INLINE Shorts bytes_dot(Ubytes a, Ubytes b) {
    return (Shorts)(((Ushorts)a & 0xff) * ((Ushorts)b & 0xff) +
                    ((Ushorts)a >> 8) * ((Ushorts)b >> 8));
}
