/* Runs the checks over a whole space. */
#include "formats/check/check_context.h"
#include "formats/check/neighbours.h"
#include "formats/check/portal_graph.h"

void checks_run_on_record(CheckContext *context, Table table, const void *record) {
    if (table == TABLE_SECTORS)
        context->cell = space_cell(context->space, ((const Record *)record)->id);
    for (const Check *const *check = check_table; *check; check++) {
        context->check = *check;
        if (record && (*check)->check_any_record)
            (*check)->check_any_record(context, record);
        if ((*check)->check_record[table])
            (*check)->check_record[table](context, record);
    }
}

void checks_run_on_all_records(const Space *space, GPtrArray *problems) {
    g_autoptr(Neighbours) neighbours = neighbours_new(space, true);
    CheckContext context = {space, space_map(space), .problems = problems,
                            .neighbours = neighbours};
    /* In the order of the cells, neighbours are mostly near in memory too. */
    for (guint i = 0; i < space_cell_capacity(space); i++)
        if (space_cell_at(space, i))
            checks_run_on_record(&context, TABLE_SECTORS, space_cell_at(space, i)->sector);
    for (Table table = TABLE_SECTORS + 1; table < TABLE_COUNT; table++) {
        MapCursor cursor = map_cursor(context.map, table);
        for (const Record *record; (record = map_cursor_next(&cursor));)
            checks_run_on_record(&context, table, record);
    }
    checks_run_on_record(&context, TABLE_COUNT, NULL);
}

void checks_run_on_whole_map(const Space *space, GPtrArray *problems) {
    g_autoptr(PortalGraph) graph = portal_graph_new(space);
    CheckContext context = {space, space_map(space), .problems = problems, .graph = graph};
    for (const Check *const *check = check_table; *check; check++) {
        context.check = *check;
        if ((*check)->check_whole_map)
            (*check)->check_whole_map(&context);
    }
}

GPtrArray *check_space(const Space *space) {
    GPtrArray *problems = problem_array_new();
    checks_run_on_all_records(space, problems);
    checks_run_on_whole_map(space, problems);
    problems_sort_and_filter(problems, space_map(space));
    return problems;
}

GPtrArray *check_snapshot(Map *snapshot) {
    g_autoptr(Space) space = space_new(snapshot);
    GPtrArray *problems = problem_array_new();
    checks_run_on_whole_map(space, problems);
    return problems;
}
