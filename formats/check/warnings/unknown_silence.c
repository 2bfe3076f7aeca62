/* A `silence` that silences nothing, most likely through a slip in typing. */
#include "formats/check/check_context.h"

static bool is_warning_code(const char *code) {
    for (const Check *const *check = check_table; *check; check++) {
        for (int i = 0; (*check)->severity == SEVERITY_WARNING && i < CHECK_MOST_CODES; i++)
            if (g_strcmp0((*check)->codes[i], code) == 0)
                return true;
    }
    return false;
}

static bool drop_unknown(const ProblemDetails *details, Draft *draft,
                         G_GNUC_UNUSED GError **error) {
    g_autoptr(Record) copy = record_copy(details->record, NULL);
    TextList *silence = &copy->silence;
    int kept = 0;
    for (int i = 0; i < silence->count; i++)
        if (is_warning_code(silence->items[i]))
            silence->items[kept++] = silence->items[i];
        else
            g_free(silence->items[i]);
    silence->count = kept;
    draft_put(draft, copy);
    return true;
}

static const Fix fix_drop_unknown = {N_("Drop Code"), false, drop_unknown};

static void check_silence(CheckContext *context, const void *record) {
    const TextList *silence = &((const Record *)record)->silence;
    for (int i = 0; i < silence->count; i++) {
        if (is_warning_code(silence->items[i]))
            continue;
        problem_offer_fix(
            check_report(context, "unknown-silence", record,
                         "silences \"%s\", which is not the code of a warning; correct or "
                         "remove it",
                         silence->items[i]),
            &fix_drop_unknown, NULL);
        return;
    }
}

const Check unknown_silence_check = {
    {"unknown-silence"},
    SEVERITY_WARNING,
    .check_any_record = check_silence,
};
