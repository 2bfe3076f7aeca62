/* Fit, Align and the other commands that place a picture, for a face that is pointed at or for what
 * is selected. */
#pragma once

#include "editor/document/filter.h"
#include "editor/edit/textures/flood.h"
#include "formats/map/draft.h"

typedef enum {
    ALIGN_FIT,       /* the whole picture once, the right way round */
    ALIGN_FIT_TILES, /* the nearest whole number of repeats */
    ALIGN_RUN_ON,    /* on over all that is joined */
    ALIGN_LEFT,
    ALIGN_RIGHT,
    ALIGN_TOP,
    ALIGN_BOTTOM,
    ALIGN_CENTRE,
    ALIGN_FLIP_ACROSS,
    ALIGN_FLIP_DOWN,
    ALIGN_TURN, /* a quarter, counter-clockwise */
    ALIGN_RESET,
} AlignCommand;

typedef struct AlignTarget {
    const Facet *facet;
    Vec3 right, up; /* the ways along it that look so; both zero if it is not being looked at */
} AlignTarget;

/* Appends to an array of AlignTargets what the command means by each item: a wall, a veil, an
 * object's faces, and a room's floor, but for ALIGN_RUN_ON its walls. Of a wall's bands, the other
 * commands take the one like the first target's, or else the largest. */
void align_targets_add_selection(GArray *targets, FacetCache *cache, const Selection *items,
                                 AlignCommand command);

/* Keeps a flood out of what the filter hides or locks. `scope` must outlive the limit. */
typedef struct FloodScope {
    const Map *map;
    const ViewFilter *filter;
} FloodScope;

FloodLimit flood_scope_limit(const FloodScope *scope);

/* Refuses if no target shows a picture. */
bool edit_align_targets(Draft *draft, FacetCache *cache, const GArray *targets,
                        AlignCommand command, const ViewFilter *filter, GError **error);

/* Translated, for the history. */
const char *align_command_label(AlignCommand command);
