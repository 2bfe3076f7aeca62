#include "editor/document/history.h"

/* The saved state was among steps that have been dropped. */
#define NOWHERE G_MAXUINT

struct History {
    GPtrArray *steps;
    guint done_count, saved_count;
    char *merge_key; /* of the last step, while more may join it */
};

static void step_free(gpointer data) {
    HistoryStep *step = data;
    g_free(step->label);
    change_free(step->change);
    g_free(step);
}

History *history_new(void) {
    History *history = g_new0(History, 1);
    history->steps = g_ptr_array_new_with_free_func(step_free);
    return history;
}

void history_free(History *history) {
    g_ptr_array_unref(history->steps);
    g_free(history->merge_key);
    g_free(history);
}

void history_add(History *history, const char *label, const char *merge_key, Change *inverse) {
    if (merge_key && g_strcmp0(merge_key, history->merge_key) == 0) {
        HistoryStep *last = history->steps->pdata[history->done_count - 1];
        change_append(inverse, last->change);
        change_free(last->change);
        last->change = inverse;
        return;
    }
    if (history->saved_count > history->done_count)
        history->saved_count = NOWHERE;
    g_ptr_array_set_size(history->steps, (int)history->done_count++);
    HistoryStep *step = g_new(HistoryStep, 1);
    *step = (HistoryStep){g_strdup(label), inverse};
    g_ptr_array_add(history->steps, step);
    record_set_text(&history->merge_key, merge_key);
}

void history_end_merging(History *history) {
    g_clear_pointer(&history->merge_key, g_free);
}

guint history_count(const History *history) {
    return history->steps->len;
}

guint history_done_count(const History *history) {
    return history->done_count;
}

const HistoryStep *history_step(const History *history, guint index) {
    return history->steps->pdata[index];
}

const HistoryStep *history_last_done(const History *history) {
    return history->done_count > 0 ? history->steps->pdata[history->done_count - 1] : NULL;
}

const HistoryStep *history_next_undone(const History *history) {
    return history->done_count < history->steps->len ? history->steps->pdata[history->done_count]
                                                     : NULL;
}

HistoryStep *history_go_back(History *history) {
    history_end_merging(history);
    return history_last_done(history) ? history->steps->pdata[--history->done_count] : NULL;
}

HistoryStep *history_go_forward(History *history) {
    history_end_merging(history);
    return history_next_undone(history) ? history->steps->pdata[history->done_count++] : NULL;
}

void history_mark_saved(History *history) {
    history_end_merging(history);
    history->saved_count = history->done_count;
}

bool history_is_at_saved(const History *history) {
    return history->saved_count == history->done_count;
}

bool history_is_saved_after(const History *history, guint step_count) {
    return history->saved_count == step_count;
}

void history_mark_unsaved(History *history) {
    history->saved_count = NOWHERE;
}
