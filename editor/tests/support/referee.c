#include "editor/tests/support/referee.h"

#include "formats/3dm/read.h"
#include "formats/map/difference.h"
#include "formats/tests/support/fixtures.h"

struct Referee {
    Document *document;
    GPtrArray *maps; /* as each was after that many undo steps */
    guint depth;     /* how many of those are done */
    GPtrArray *errors;
    guint32 seed;
    int step;
    char *name;
    StepKind kind;
    bool has_edited, has_met_guard; /* in this step */
    int steps, edits, guard_refusals, other_refusals;
    GHashTable *refusals; /* from a step's name and the reason to a count */
};

static void require(const Referee *referee, bool holds, const char *failure) {
    if (!holds)
        g_error("Round %u, step %d, %s: %s", referee->seed, referee->step, referee->name, failure);
}

/* An empty map has nowhere for a start, and is no worse than a new one. */
static GPtrArray *describe_errors(const GPtrArray *problems, const Map *map) {
    GPtrArray *errors = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        if (problem->severity == SEVERITY_ERROR &&
            (problem->id || map_count(map, TABLE_SECTORS) > 0))
            g_ptr_array_add(errors, g_strjoin(" ", problem->code, problem->id, NULL));
    }
    return errors;
}

static GPtrArray *validate(const Map *map) {
    g_autoptr(Map) copy = map_copy(map);
    g_autoptr(Space) space = space_new(copy);
    g_autoptr(GPtrArray) problems = check_space(space);
    return describe_errors(problems, copy);
}

static const char *first_missing(const GPtrArray *texts, GPtrArray *from) {
    for (guint i = 0; i < texts->len; i++)
        if (!g_ptr_array_find_with_equal_func(from, texts->pdata[i], g_str_equal, NULL))
            return texts->pdata[i];
    return NULL;
}

static void check_errors(Referee *referee, bool may_grow) {
    const Map *map = document_map(referee->document);
    g_autoptr(GPtrArray) before = referee->errors;
    GPtrArray *after = referee->errors = validate(map);
    /* Mending one error may bring to light others that it hid. */
    require(referee, may_grow || after->len <= before->len || first_missing(before, after),
            first_missing(after, before));
    g_autoptr(GPtrArray) listed = describe_errors(document_problems(referee->document), map);
    require(referee, !first_missing(listed, after) && !first_missing(after, listed),
            "the editor's list of errors is out of date");
}

static void check_restored(const Referee *referee) {
    g_autoptr(Change) difference =
        map_difference(referee->maps->pdata[referee->depth], document_map(referee->document));
    require(referee, change_is_empty(difference), "the map is not as it was");
}

static void remember_map(Referee *referee) {
    g_ptr_array_set_size(referee->maps, (int)referee->depth);
    g_ptr_array_add(referee->maps, map_copy(document_map(referee->document)));
}

static void on_document(DocumentEvent event, const Change *change, void *data) {
    Referee *referee = data;
    referee->has_met_guard |= event == DOCUMENT_CHANGED && change_is_empty(change);
    if (event != DOCUMENT_EDITED && event != DOCUMENT_REPLACED)
        return;
    guint depth = history_done_count(document_history(referee->document));
    bool restores =
        event == DOCUMENT_EDITED && (depth < referee->depth || referee->kind == STEP_REDO);
    referee->depth = depth;
    if (restores) {
        check_restored(referee);
    } else {
        remember_map(referee);
        referee->has_edited = true;
    }
    check_errors(referee,
                 restores || event == DOCUMENT_REPLACED || referee->kind == STEP_UNGUARDED);
}

Referee *referee_new(Document *document) {
    Referee *referee = g_new(Referee, 1);
    *referee = (Referee){document, g_ptr_array_new_with_free_func((GDestroyNotify)map_free),
                         .errors = validate(document_map(document)), .name = g_strdup(""),
                         .refusals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    remember_map(referee);
    document_listen(document, on_document, referee);
    return referee;
}

void referee_free(Referee *referee) {
    document_stop_listening(referee->document, on_document, referee);
    g_ptr_array_unref(referee->maps);
    g_ptr_array_unref(referee->errors);
    g_hash_table_unref(referee->refusals);
    g_free(referee->name);
    g_free(referee);
}

void referee_set_place(Referee *referee, guint32 seed, int step) {
    referee->seed = seed;
    referee->step = step;
    referee_begin(referee, "", STEP_GUARDED);
}

void referee_begin(Referee *referee, const char *name, StepKind kind) {
    record_set_text(&referee->name, name);
    referee->kind = kind;
    referee->has_edited = referee->has_met_guard = false;
    if (g_test_verbose() && *name)
        g_test_message("Round %u, step %d: %s", referee->seed, referee->step, name);
}

static guint count_of(GHashTable *counts, const char *key) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
}

void referee_end(Referee *referee, const GError *refusal) {
    referee->steps++;
    require(referee, !refusal || *refusal->message, "a refusal gives no reason");
    if (referee->has_edited) {
        referee->edits++;
    } else if (refusal) {
        char *key = g_strconcat(referee->has_met_guard ? "guard, " : "", referee->name, ": ",
                                refusal->message, NULL);
        guint count = count_of(referee->refusals, key);
        g_hash_table_insert(referee->refusals, key, GUINT_TO_POINTER(count + 1));
        referee->guard_refusals += referee->has_met_guard;
        referee->other_refusals += !referee->has_met_guard;
    }
}

bool referee_sees_errors(const Referee *referee) {
    return referee->errors->len > 0;
}

void referee_review(Referee *referee) {
    Document *document = referee->document;
    referee_begin(referee, "undoing and redoing all", STEP_GUARDED);
    check_restored(referee);
    g_autofree char *text = fixture_map_text(document_map(document));
    g_autoptr(GError) error = NULL;
    g_autoptr(Map) read = map_parse(text, strlen(text), "the map", &error);
    require(referee, read, error ? error->message : NULL);
    /* Each of these maps has been validated already. */
    document_stop_listening(document, on_document, referee);
    guint last = referee->depth;
    for (guint i = 0; i < 2 * last; i++) {
        (i < last ? document_undo : document_redo)(document);
        referee->depth = history_done_count(document_history(document));
        check_restored(referee);
    }
    document_listen(document, on_document, referee);
    g_autofree char *redone = fixture_map_text(document_map(document));
    require(referee, g_str_equal(redone, text), "the map would be saved otherwise");
}

static int compare_commonest_first(gconstpointer a, gconstpointer b, gpointer counts) {
    return (int)count_of(counts, b) - (int)count_of(counts, a);
}

double referee_report(const Referee *referee) {
    g_test_message("%d steps: %d made an edit, the guard refused %d, and %d only gave a message",
                   referee->steps, referee->edits, referee->guard_refusals,
                   referee->other_refusals);
    g_autoptr(GList) keys = g_list_sort_with_data(g_hash_table_get_keys(referee->refusals),
                                                  compare_commonest_first, referee->refusals);
    for (const GList *key = keys; key; key = key->next)
        g_test_message("%6u %s", count_of(referee->refusals, key->data), (const char *)key->data);
    return (double)referee->guard_refusals / (referee->edits + referee->guard_refusals);
}
