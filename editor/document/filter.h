/* Which parts of a map the plan shows, and which of those can be picked, so that overlapping space
 * stays workable. It belongs to the view: it is not saved, and is no undo step. */
#pragma once

#include "editor/document/selection.h"

typedef struct ViewFilter ViewFilter;

/* Shows the sectors that reach into a range of heights. */
typedef struct HeightSlice {
    bool is_on;
    double low, high;
} HeightSlice;

ViewFilter *filter_new(void);
void filter_free(ViewFilter *filter);

/* These take any kind of record, and a NULL filter lets everything through. What stands in a sector
 * is hidden or locked with it, and a portal with both its ends. */
bool filter_shows(const ViewFilter *filter, const Map *map, const void *record);
bool filter_can_pick(const ViewFilter *filter, const Map *map, const void *record);

/* Whether it could be picked if no group were open: a floor to stand a new part on, for one. */
bool filter_can_build_on(const ViewFilter *filter, const Map *map, const void *record);

/* As filter_can_pick(), for an item. A room can be picked if any piece of it can. */
bool filter_can_pick_item(const ViewFilter *filter, const Map *map, Item item);

/* Whether it hides or locks anything. */
bool filter_is_active(const ViewFilter *filter);

/* Differs after each of the calls below, but for filter_follow_change(). */
guint filter_revision(const ViewFilter *filter);

HeightSlice filter_slice(const ViewFilter *filter);
void filter_set_slice(ViewFilter *filter, HeightSlice slice);

/* Shows only what is within that many portals of `here`, whichever way they lead. The seams of a
 * room do not count. A NULL `here` keeps the last one. */
void filter_set_reach(ViewFilter *filter, const Map *map, const Selection *here, int portal_count);
void filter_clear_reach(ViewFilter *filter);
bool filter_has_reach(const ViewFilter *filter);

/* A wall, a corner or a portal stands for its sector. */
void filter_hide(ViewFilter *filter, const Map *map, const Selection *items);
void filter_lock(ViewFilter *filter, const Map *map, const Selection *items);
guint filter_hidden_count(const ViewFilter *filter);
guint filter_locked_count(const ViewFilter *filter);
void filter_unhide_all(ViewFilter *filter);
void filter_unlock_all(ViewFilter *filter);

/* The id of the group that is open for editing, or NULL. Only what is in it can be picked. */
const char *filter_open_group(const ViewFilter *filter);
void filter_set_open_group(ViewFilter *filter, const char *id);

/* Lets everything through again. */
void filter_reset(ViewFilter *filter);

/* A sector that is made or edited in view stays in view until the slice or the reach is next set,
 * so that nothing vanishes under the pointer. `inverse` is that of a change just made. */
void filter_follow_change(ViewFilter *filter, const Change *inverse);
