#include "editor/kit/textures/paint/noise.h"

#include <stdint.h>

double noise_hash(int x, int y, int seed) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x7f4a7c15U;
    bits += (uint32_t)seed * 0x632be5abU + 1;
    for (int round = 0; round < 2; round++)
        bits = (bits ^ bits >> 15) * 0x6d2b79f5U;
    return (bits ^ bits >> 16) / 4294967296.0;
}

static int wrap(int index, int period) {
    int rest = index % period;
    return rest < 0 ? rest + period : rest;
}

static double ease(double share) {
    return share * share * (3 - 2 * share);
}

static double noise_smooth(Vec2 uv, int across, int down, int seed) {
    double x = floor(uv.x * across), y = floor(uv.y * down);
    double share_x = ease(uv.x * across - x), share_y = ease(uv.y * down - y);
    int left = wrap((int)x, across), right = left + 1 == across ? 0 : left + 1;
    int top = wrap((int)y, down), bottom = top + 1 == down ? 0 : top + 1;
    Vec2 sides = vec2_between(
        (Vec2){noise_hash(left, top, seed), noise_hash(right, top, seed)},
        (Vec2){noise_hash(left, bottom, seed), noise_hash(right, bottom, seed)}, share_y);
    return (sides.x + (sides.y - sides.x) * share_x) * 2 - 1;
}

double noise_fractal(Vec2 uv, int across, int down, int octaves, int seed) {
    double sum = 0, weight = 0.75;
    for (int octave = 0; octave < octaves; octave++) {
        /* Shifted, or the octaves' lattices would line up and show as a grid. */
        Vec2 shifted = {uv.x + 0.37 * octave, uv.y + 0.61 * octave};
        sum += weight * noise_smooth(shifted, across << octave, down << octave, seed + octave * 97);
        weight *= 0.55;
    }
    return sum;
}

NoiseCell noise_cell(Vec2 uv, int across, int down, int seed) {
    Vec2 at = {uv.x * across, uv.y * down}, offsets[9];
    double picks[9];
    int nearest = 0;
    for (int i = 0; i < 9; i++) {
        int x = (int)floor(at.x) + i % 3 - 1, y = (int)floor(at.y) + i / 3 - 1;
        int column = wrap(x, across), row = wrap(y, down);
        offsets[i] = (Vec2){at.x - x - 0.12 - 0.76 * noise_hash(column, row, seed),
                            at.y - y - 0.12 - 0.76 * noise_hash(column, row, seed + 1)};
        picks[i] = noise_hash(column, row, seed + 2);
        if (vec2_dot(offsets[i], offsets[i]) < vec2_dot(offsets[nearest], offsets[nearest]))
            nearest = i;
    }
    NoiseCell cell = {.pick = picks[nearest], .edge = 1, .from_hub = offsets[nearest]};
    for (int i = 0; i < 9; i++) {
        if (i != nearest) {
            Vec2 across_border = vec2_unit(vec2_subtract(offsets[i], cell.from_hub));
            Vec2 middle = vec2_between(offsets[i], cell.from_hub, 0.5);
            cell.edge = MIN(cell.edge, vec2_dot(middle, across_border));
        }
    }
    return cell;
}
