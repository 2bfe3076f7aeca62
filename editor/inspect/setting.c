#include "editor/inspect/setting.h"

const char *const PARTS_XY[] = {N_("X"), N_("Y"), NULL};
const char *const PARTS_XYZ[] = {N_("X"), N_("Y"), N_("Z"), NULL};
const char *const PARTS_ACROSS_DOWN[] = {N_("across"), N_("down"), NULL};

int setting_count_parts(const Setting *setting) {
    return setting->parts ? (int)g_strv_length((char **)setting->parts) : 1;
}

const char *subject_keep_text(const Subject *subject, char *text) {
    const char *kept = g_string_chunk_insert_const(subject->output->texts, text);
    g_free(text);
    return kept;
}

static Choice keep_choice(const Subject *subject, const char *key, const char *label) {
    GStringChunk *texts = subject->output->texts;
    return (Choice){g_string_chunk_insert_const(texts, key),
                    g_string_chunk_insert_const(texts, label)};
}

bool choices_have(const GArray *choices, const char *key) {
    bool found = false;
    for (guint i = 0; i < choices->len && !found; i++) {
        found = g_strcmp0(g_array_index(choices, Choice, i).key, key) == 0;
    }
    return found;
}

void choices_add(const Subject *subject, GArray *choices, const char *key, const char *label) {
    if (!choices_have(choices, key)) {
        Choice choice = keep_choice(subject, key, label);
        g_array_append_val(choices, choice);
    }
}

void choices_add_ids(const Subject *subject, GArray *choices) {
    if (choices->len > 0) {
        return; /* They are the same for every item. */
    }
    g_autoptr(GPtrArray) records = map_list(subject->map, subject->setting->variant);
    for (guint i = 0; i < records->len; i++) {
        const char *id = ((const Record *)records->pdata[i])->id;
        Choice choice = keep_choice(subject, id, id);
        g_array_append_val(choices, choice);
    }
}

void subject_select_after(const Subject *subject, Selection *selection) {
    g_clear_pointer(&subject->output->next_selection, selection_free);
    subject->output->next_selection = selection;
}

void subject_focus_after(const Subject *subject, const char *focus) {
    record_set_text(&subject->output->next_focus, focus);
}
