/* The undo steps. Each holds one change: its inverse while it is done, and itself while undone. */
#pragma once

#include "formats/map/change.h"

typedef struct HistoryStep {
    char *label;
    Change *change; /* whoever applies it puts the inverse in its place */
} HistoryStep;

typedef struct History History;

History *history_new(void);
void history_free(History *history);

/* Takes `inverse`, and drops the undone steps. Edits in a row with one `merge_key`, if it is not
 * NULL, make one step. */
void history_add(History *history, const char *label, const char *merge_key, Change *inverse);

/* Makes the next edit a step of its own, whatever its key. */
void history_end_merging(History *history);

/* The steps from the first on: those that are done, and then those that are undone. */
guint history_count(const History *history);
guint history_done_count(const History *history);
const HistoryStep *history_step(const History *history, guint index);

/* The step that undo, or redo, would apply; NULL if there is none. */
const HistoryStep *history_last_done(const History *history);
const HistoryStep *history_next_undone(const History *history);

/* These move over that step and return it, for the caller to apply. */
HistoryStep *history_go_back(History *history);
HistoryStep *history_go_forward(History *history);

void history_mark_saved(History *history);
bool history_is_at_saved(const History *history);
bool history_is_saved_after(const History *history, guint step_count);

/* No state is the saved one, until the next is marked. */
void history_mark_unsaved(History *history);
