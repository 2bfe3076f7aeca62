/* Lights that are not in their sectors. */
#include "formats/check/occupant.h"

static void inspect_light(Inspection *inspection, const void *light) {
    if (occupant_is_outside(inspection->space, light))
        occupant_offer_fix(inspection->space,
                           report(inspection, "light-outside", light,
                                  "is outside its sector \"%s\", so it cannot shine as meant; move "
                                  "it in, or name the sector that it is in",
                                  record_sector(light)));
}

const Check light_outside_check = {
    {"light-outside"},
    SEVERITY_WARNING,
    .inspect = {[TABLE_LIGHTS] = inspect_light},
};
