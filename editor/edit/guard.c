#include "editor/edit/guard.h"

#include "formats/base/error.h"

#include <glib/gi18n.h>

/* Those of the whole map come and go with no edit. */
static bool counts(const Problem *problem) {
    return problem->severity == SEVERITY_ERROR && problem->id;
}

guint guard_count_errors(Document *document) {
    const GPtrArray *problems = document_problems(document);
    guint count = 0;
    for (guint i = 0; i < problems->len; i++) {
        count += counts(problems->pdata[i]);
    }
    return count;
}

static const Problem *find_new_error(Document *document) {
    const GPtrArray *problems = document_problems(document);
    const Problem *found = NULL;
    for (guint i = problems->len; i-- > 0;) {
        const Problem *problem = problems->pdata[i];
        if (counts(problem) &&
            (!found || g_hash_table_contains(
                           space_touched(document_space(document), problem->table), problem->id))) {
            found = problem;
        }
    }
    return found;
}

static const char *explain(const Problem *problem) {
    static const char *const REASONS[][2] = {
        {"self-intersecting", N_("Walls would cross.")},
        {"not-convex", N_("Walls would cross.")},
        {"clockwise", N_("The room would be inside out.")},
        {"degenerate", N_("A room would have no width.")},
        {"no-volume", N_("The floor would reach the ceiling.")},
        {"empty-opening", N_("A portal would be left with no opening. Move or delete it first.")},
        {"overlapping-openings", N_("Two portals would overlap. Move or delete one first.")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(REASONS); i++) {
        if (g_str_equal(REASONS[i][0], problem->code)) {
            return _(REASONS[i][1]);
        }
    }
    return problem->message;
}

bool guard_keep(Document *document, guint errors_before, const char *label, GError **error) {
    if (guard_count_errors(document) <= errors_before) {
        document_keep(document, label);
        return true;
    }
    error_set(error, ENFILADE_ERROR_REFUSED, _("Nothing was changed. %s"),
              explain(find_new_error(document)));
    document_take_back(document);
    return false;
}
