#include "formats/convert/oklab.h"

#include <math.h>

void oklab_table_init(OklabTable *table, double brightness) {
    for (int byte = 0; byte < 256; byte++) {
        double value = byte * brightness / 255;
        table->linear[byte] =
            (float)(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
}

Oklab oklab_from_colour(const OklabTable *table, Colour colour) {
    float red = table->linear[colour_red(colour)];
    float green = table->linear[colour_green(colour)];
    float blue = table->linear[colour_blue(colour)];
    float l = cbrtf(0.4122214708f * red + 0.5363325363f * green + 0.0514459929f * blue);
    float m = cbrtf(0.2119034982f * red + 0.6806995451f * green + 0.1073969566f * blue);
    float s = cbrtf(0.0883024619f * red + 0.2817188376f * green + 0.6299787005f * blue);
    return (Oklab){{0.2104542553f * l + 0.7936177850f * m - 0.0040720468f * s,
                    1.9779984951f * l - 2.4285922050f * m + 0.4505937099f * s,
                    0.0259040371f * l + 0.7827717662f * m - 0.8086757660f * s}};
}

static int byte_from_linear(double linear) {
    double value = linear <= 0.0031308 ? linear * 12.92 : 1.055 * pow(linear, 1 / 2.4) - 0.055;
    return (int)lround(255 * CLAMP(value, 0, 1));
}

Colour oklab_to_colour(Oklab point) {
    const float *axis = point.axis;
    double l = pow(axis[0] + 0.3963377774 * axis[1] + 0.2158037573 * axis[2], 3);
    double m = pow(axis[0] - 0.1055613458 * axis[1] - 0.0638541728 * axis[2], 3);
    double s = pow(axis[0] - 0.0894841775 * axis[1] - 1.2914855480 * axis[2], 3);
    return colour_from_channels(
        byte_from_linear(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
        byte_from_linear(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
        byte_from_linear(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}
