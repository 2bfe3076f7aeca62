#include "editor/kit/textures/paint/ramps.h"

#include "editor/kit/textures/paint/noise.h"
#include "formats/convert/histogram.h"
#include "formats/convert/oklab.h"

enum { HUE_WEIGHT = 2 };

/* Of lightness. It breaks up contours, and is less than any ramp's step, so flat paint stays flat.
 */
#define GRAIN 0.014

static Oklab weighted(const OklabTable *table, Colour colour) {
    Oklab point = oklab_from_colour(table, colour);
    point.axis[1] *= HUE_WEIGHT;
    point.axis[2] *= HUE_WEIGHT;
    return point;
}

static int find_nearest(const Oklab *points, int count, Oklab wanted) {
    int nearest = 0;
    float least = G_MAXFLOAT;
    for (int i = 0; i < count; i++) {
        float distance = oklab_distance_squared(points[i], wanted);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

IndexedImage *ramps_remap(const Image *image, const Palette *palette) {
    OklabTable table;
    oklab_table_init(&table, 1);
    Oklab points[PALETTE_MOST_COLOURS];
    for (int i = 0; i < palette->count; i++)
        points[i] = weighted(&table, palette->colours[i]);
    IndexedImage *indexed = indexed_image_new(image->width, image->height);
    int count = image->width * image->height;
    for (int i = 0; i < count; i++) {
        if (pixel_is_clear(image->pixels[i])) {
            indexed->clear = indexed->clear ? indexed->clear : g_malloc0(count);
            indexed->clear[i] = 1;
        } else {
            Oklab wanted = weighted(&table, pixel_colour(image->pixels[i]));
            wanted.axis[0] += (float)(GRAIN * (noise_hash(i, 0, 1) - 0.5));
            indexed->indices[i] = (uint8_t)find_nearest(points, palette->count, wanted);
        }
    }
    return indexed;
}
