/* Groups with no members, which a script may leave behind and nothing can select. */
#include "formats/check/fix.h"

static void check_group(CheckContext *context, const void *record) {
    g_autoptr(GPtrArray) members =
        map_list_dependents(context->map, TABLE_GROUPS, ((const Record *)record)->id);
    if (members->len == 0) {
        problem_offer_fix(check_report(context, "empty-group", record, "has no members; remove it"),
                          &fix_remove, NULL);
    }
}

const Check empty_group_check = {
    {"empty-group"},
    SEVERITY_WARNING,
    .check_record = {[TABLE_GROUPS] = check_group},
};
