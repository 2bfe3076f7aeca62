/* Groups that are inside themselves or nested too deeply, and prefabs that hold themselves. */
#include "formats/check/check_context.h"
#include "formats/map/limits.h"

static bool take_out(const ProblemDetails *details, Draft *draft, G_GNUC_UNUSED GError **error) {
    g_autoptr(Record) group = record_copy(details->record, NULL);
    record_set_text(&group->group, NULL);
    draft_put(draft, group);
    return true;
}

static bool unlink_copy(const ProblemDetails *details, Draft *draft, G_GNUC_UNUSED GError **error) {
    g_autoptr(Group) group = record_copy(details->record, NULL);
    record_set_text(&group->prefab, NULL);
    draft_put(draft, group);
    return true;
}

static const Fix fix_take_out = {N_("Take Out"), false, take_out};
static const Fix fix_unlink = {N_("Unlink"), false, unlink_copy};

static void check_group(CheckContext *context, const void *record) {
    const Group *group = record;
    const Group *outer = map_group(context->map, group->record.group);
    const Group *same_prefab = NULL;
    for (int depth = 1; outer && outer != group && depth < LIMIT_NESTING; depth++) {
        if (group->prefab && g_strcmp0(outer->prefab, group->prefab) == 0)
            same_prefab = outer;
        outer = map_group(context->map, outer->record.group);
    }
    if (outer == group) {
        problem_offer_fix(check_report(context, "group-loop", group,
                                       "is inside itself; take it out of its group"),
                          &fix_take_out, NULL);
    } else if (outer) {
        problem_offer_fix(check_report(context, "group-loop", group,
                                       "is nested past the limit of %d groups; take it out of its "
                                       "group",
                                       LIMIT_NESTING),
                          &fix_take_out, NULL);
    } else if (same_prefab) {
        problem_offer_fix(check_report(context, "prefab-loop", group,
                                       "is inside \"%s\", a copy of the same prefab, which would "
                                       "hold itself; unlink one of them",
                                       same_prefab->record.id),
                          &fix_unlink, NULL);
    }
}

const Check group_loop_check = {
    {"group-loop", "prefab-loop"},
    SEVERITY_ERROR,
    .check_record = {[TABLE_GROUPS] = check_group},
};
