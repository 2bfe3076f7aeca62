#include "editor/edit/records/lighting.h"

#include "editor/document/item.h"

enum { FULL_LIGHT = 255, LEAST_RADIUS = 16, MOST_RADIUS = 16384, MOST_BRIGHTNESS = 16 };

/* Full light counts as 256, so that steps down from it fall on round numbers. */
static double step_light(double light, double by) {
    double from = light == FULL_LIGHT && by < -1 ? FULL_LIGHT + 1 : light;
    return CLAMP(from + by, 0, FULL_LIGHT);
}

double edit_step_room_light(Draft *draft, const Sector *sector, double by) {
    double light = step_light(sector->light, by);
    g_autoptr(GPtrArray) pieces = item_list_sectors(item_of_room(sector), draft_map(draft));
    for (guint i = 0; i < pieces->len; i++) {
        g_autoptr(Sector) copy = record_copy(pieces->pdata[i], NULL);
        copy->light = step_light(copy->light, by);
        draft_put(draft, copy);
    }
    return light;
}

/* Goes along a ladder with eight rungs to each doubling, and none closer than `least_step`. The way
 * down meets the same values as the way up. */
static double climb(double value, int notches, double least_step) {
    for (int i = 0; i < abs(notches); i++) {
        double within = notches > 0 ? value : nextafter(value, 0);
        double step = fmax(least_step, ldexp(1, ilogb(fmax(within, least_step)) - 3));
        value = step * (notches > 0 ? floor(value / step) + 1 : ceil(value / step) - 1);
    }
    return value;
}

double edit_step_brightness(Draft *draft, const Light *light, int notches) {
    const double least = 0.125;
    g_autoptr(Light) copy = record_copy(light, NULL);
    double wanted = climb(light->brightness, notches, least);
    copy->brightness = CLAMP(wanted, fmin(least, light->brightness), MOST_BRIGHTNESS);
    draft_put(draft, copy);
    return copy->brightness;
}

double edit_step_radius(Draft *draft, const Light *light, int notches) {
    g_autoptr(Light) copy = record_copy(light, NULL);
    double wanted = climb(light->radius, notches, LEAST_RADIUS);
    copy->radius = CLAMP(wanted, fmin(LEAST_RADIUS, light->radius), MOST_RADIUS);
    draft_put(draft, copy);
    return copy->radius;
}
