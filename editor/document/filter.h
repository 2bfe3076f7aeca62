/* Which parts of a map the plan shows, and which of those can be picked, so that overlapping space
 * stays workable. It belongs to the view: it is not saved, and is no undo step. */
#pragma once

#include "editor/document/selection.h"

typedef struct Filter Filter;

/* Shows the sectors that reach into a range of heights. */
typedef struct Slice {
    bool is_on;
    double low, high;
} Slice;

Filter *filter_new(void);
void filter_free(Filter *filter);

/* These take any kind of record, and a NULL filter lets everything through. What stands in a sector
 * is hidden or locked with it, and a portal with both its ends. */
bool filter_shows(const Filter *filter, const Map *map, const void *record);
bool filter_can_pick(const Filter *filter, const Map *map, const void *record);

/* The same for an item. A room can be picked if any piece of it can. */
bool filter_can_pick_item(const Filter *filter, const Map *map, Item item);

/* Whether it hides or locks anything. */
bool filter_is_active(const Filter *filter);

/* Differs after each of the calls below, but for filter_follow_change(). */
guint filter_revision(const Filter *filter);

Slice filter_slice(const Filter *filter);
void filter_set_slice(Filter *filter, Slice slice);

/* Shows only what is within that many portals of `here`, whichever way they lead. The seams of a
 * room do not count. A NULL `here` keeps the last one. */
void filter_set_reach(Filter *filter, const Map *map, const Selection *here, int portal_count);
void filter_clear_reach(Filter *filter);
bool filter_has_reach(const Filter *filter);

/* A wall, a corner or a portal stands for its sector. */
void filter_hide(Filter *filter, const Map *map, const Selection *items);
void filter_lock(Filter *filter, const Map *map, const Selection *items);
guint filter_hidden_count(const Filter *filter);
guint filter_locked_count(const Filter *filter);
void filter_unhide_all(Filter *filter);
void filter_unlock_all(Filter *filter);

/* Lets everything through again. */
void filter_reset(Filter *filter);

/* A sector that is made or edited in view stays in view until the slice or the reach is next set,
 * so that nothing vanishes under the pointer. `inverse` is that of a change just made. */
void filter_follow_change(Filter *filter, const Change *inverse);
