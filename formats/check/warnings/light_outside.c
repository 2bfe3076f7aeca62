/* Lights that are not in their sectors. */
#include "formats/check/placement.h"

static void check_light(CheckContext *context, const void *light) {
    if (!placement_is_outside(context->space, light))
        return;
    g_autofree char *home = sector_mention(context->map, record_sector(light));

    placement_offer_fix(context->space,
                        check_report(context, "light-outside", light,
                                     "is outside %s, so it cannot shine as meant; move "
                                     "it in, or name the sector that it is in",
                                     home));
}

const Check light_outside_check = {
    {"light-outside"},
    SEVERITY_WARNING,
    .check_record = {[TABLE_LIGHTS] = check_light},
};
