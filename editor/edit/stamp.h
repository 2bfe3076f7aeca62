/* Presses an area into the plan: it cuts the rooms that it covers, and fills the void between. */
#pragma once

#include "editor/edit/site.h"
#include "formats/carve/area.h"
#include "formats/map/draft.h"

typedef enum {
    STAMP_SPARES,  /* rooms stay as they are, and only the void is filled */
    STAMP_ALTERS,  /* what is cut out stays in its room */
    STAMP_ANNEXES, /* what is cut out joins the new room, and keeps its heights and surfaces */
    STAMP_REMOVES, /* what is cut out becomes solid */
    STAMP_IGNORES, /* all of the area is void, and may overlap rooms */
} StampEffect;

typedef struct Stamp {
    Site site;
    StampEffect effect;
    const char *room;        /* the new room's name */
    const Sector *model;     /* what fills the void, with one wall for all; NULL leaves it void */
    const Selection *spared; /* sectors that are passed over as if they were void, or NULL */
    const GPtrArray *only;   /* the Sectors that may be cut; NULL for any */
    /* Alters the floor and ceiling of what is made, if it is not NULL. */
    void (*adjust)(Shape *shape, bool was_void, const void *data);
    const void *data;
} Stamp;

/* Of spaces that overlap, it cuts the site's first. The sectors that are made within the area,
 * which must be tidy, are added to `made`. After a refusal the draft is as it was. */
bool edit_stamp(Draft *draft, const Area *area, const Stamp *stamp, Selection *made,
                GError **error);

/* A model for the void with the surfaces and light of `like`, and level at its heights at `place`.
 * With `like` NULL, it is as a map's first room is. */
Sector *stamp_model_new(const Map *map, const Sector *like, Vec2 place);
