/* Markers and objects that are not in their sectors, and anything that stands in no sector. */
#include "formats/check/occupant.h"

static void inspect_home(Inspection *inspection, const void *record) {
    if (!map_sector(inspection->map, record_sector(record)))
        occupant_offer_fix(inspection->space,
                           report(inspection, "dangling-link", record,
                                  "names the sector \"%s\", which does not exist; give it another "
                                  "or remove it",
                                  record_sector(record)));
}

static void inspect_marker(Inspection *inspection, const void *record) {
    const Marker *marker = record;
    inspect_home(inspection, marker);
    if (occupant_is_outside(inspection->space, marker))
        occupant_offer_fix(inspection->space,
                           report(inspection, "marker-outside", marker,
                                  "at (%.7g, %.7g, %.7g) is outside its sector \"%s\"; move it in, "
                                  "or name the sector that it is in",
                                  marker->at.x, marker->at.y, marker->at.z, marker->sector));
}

static void inspect_object(Inspection *inspection, const void *object) {
    inspect_home(inspection, object);
    if (occupant_is_outside(inspection->space, object))
        occupant_offer_fix(inspection->space,
                           report(inspection, "object-outside", object,
                                  "neither overlaps nor touches its sector \"%s\"; move it in, or "
                                  "name the sector that it is in",
                                  record_sector(object)));
}

const Check outside_check = {
    {"marker-outside", "object-outside"},
    SEVERITY_ERROR,
    .inspect = {[TABLE_OBJECTS] = inspect_object,
                [TABLE_LIGHTS] = inspect_home,
                [TABLE_MARKERS] = inspect_marker},
};
